/** The codes of classes and tables: making one, and reading one as people type and paste it. */
import { randomSeed } from '../kit/random-id';
import { CODE_CHARACTERS, CODE_LENGTH } from './classes/documents';

/** Characters. A mail filter's wrapping can make a link long. */
const LONGEST_LINK = 4000;

export interface CodeKind {
  /** Captures the code in a link. A mail filter may have escaped its slashes. */
  link: RegExp;
  /** Such as "class". */
  of: string;
  /** Such as "your teacher". */
  giver: string;
}

export function newCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_CHARACTERS[randomSeed() % CODE_CHARACTERS.length]).join('');
}

/** Throws, with a sentence, for what cannot be a code. */
export function codeIn(typed: string, { link, of, giver }: CodeKind): string {
  if (typed.length > LONGEST_LINK) throw new Error(`That is too long to be a ${of}’s code or link.`);
  const plain = typed.normalize('NFKC').replaceAll(/[\s\p{Cf}]|%20/gu, '');
  const code = (link.exec(plain)?.[1] ?? plain).replaceAll(/[\p{Pd}−]/gu, '').toUpperCase();
  if (code === '') throw new Error(`Type the code that ${giver} gave you.`);
  if (code.length !== CODE_LENGTH) {
    throw new Error(`A ${of}’s code has ${CODE_LENGTH} letters and digits. Check it with ${giver}’s.`);
  }
  const stray = Array.from(code).find((character) => !CODE_CHARACTERS.includes(character));
  if (stray) throw new Error(`A ${of}’s code never has “${stray}” in it. Check it with ${giver}’s.`);
  return code;
}
