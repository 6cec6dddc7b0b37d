/** A class's code, as people type and paste it. It needs none of Firebase's code. */
import { codeIn } from '../../codes';

const IN_LINK = /homework(?:\/|%2F)join(?:\/|%2F)([a-z\d-]*)/i;

/** Throws, with a sentence, for what cannot be a code. */
export function readCode(typed: string): string {
  if (typed.replaceAll(/[\s\p{Cf}]|%20/gu, '').includes('homework/add/')) {
    throw new Error('That is an assignment’s link, not a class’s. Paste it where assignments are added.');
  }
  return codeIn(typed, { link: IN_LINK, of: 'class', giver: 'your teacher' });
}
