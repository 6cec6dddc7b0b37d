/** Checks that need no request. Each throws a sentence, or returns what is to be sent. */

export const SHORTEST_PASSWORD = 8;
/** Firebase's own limits. */
const LONGEST_PASSWORD = 4096;
const LONGEST_EMAIL = 254;

export function acceptEmail(typed: string): string {
  const email = typed.trim().toLowerCase();
  if (email === '') throw new Error('Type your email address.');
  if (email.length > LONGEST_EMAIL || !/^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(email)) {
    throw new Error('That is not an email address. Check it for typing mistakes.');
  }
  return email;
}

export function acceptPassword(typed: string): string {
  if (typed === '') throw new Error('Type your password.');
  if (typed.length > LONGEST_PASSWORD) throw new Error(`A password can have at most ${LONGEST_PASSWORD} characters.`);
  return typed;
}

export function acceptNewPassword(typed: string): string {
  if (typed.length < SHORTEST_PASSWORD)
    throw new Error(`Choose a password of at least ${SHORTEST_PASSWORD} characters.`);
  return acceptPassword(typed);
}
