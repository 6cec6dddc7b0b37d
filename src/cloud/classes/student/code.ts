/** A class's code, as people type and paste it. It needs none of Firebase's code. */
import { CODE_CHARACTERS, CODE_LENGTH } from '../documents';

/** Characters. A mail filter's wrapping can make a link long. */
const LONGEST_LINK = 4000;
/** Such a filter also escapes the slashes. */
const IN_LINK = /homework(?:\/|%2F)join(?:\/|%2F)([a-z\d-]*)/i;

/** Throws, with a sentence, for what cannot be a code. */
export function readCode(typed: string): string {
  if (typed.length > LONGEST_LINK) throw new Error('That is too long to be a class’s code or link.');
  const plain = typed.normalize('NFKC').replaceAll(/[\s\p{Cf}]|%20/gu, '');
  if (plain.includes('homework/add/')) {
    throw new Error('That is an assignment’s link, not a class’s. Paste it where assignments are added.');
  }
  const code = (IN_LINK.exec(plain)?.[1] ?? plain).replaceAll(/[\p{Pd}−]/gu, '').toUpperCase();
  if (code === '') throw new Error('Type the code that your teacher gave you.');
  if (code.length !== CODE_LENGTH) {
    throw new Error(`A class’s code has ${CODE_LENGTH} letters and digits. Check it with your teacher’s.`);
  }
  const stray = Array.from(code).find((character) => !CODE_CHARACTERS.includes(character));
  if (stray) throw new Error(`A class’s code never has “${stray}” in it. Check it with your teacher’s.`);
  return code;
}
