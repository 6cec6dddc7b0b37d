/** Hexadecimal digits, two for each byte. `crypto.randomUUID` is missing on a site served over plain HTTP. */
export function randomId(bytes: number): string {
  const drawn = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(drawn, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
