/** Two authors may give their levels one id, so a level from a file, a link or a class goes by its hash. */
export function importedKey(hash: string): string {
  return `file-${hash.slice(0, 16)}`;
}
