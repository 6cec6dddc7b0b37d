import { GLOSSARY, type Term } from './glossary';

export interface Piece {
  text: string;
  term?: Term;
}

const BY_SPELLING = new Map(
  GLOSSARY.flatMap((term) => {
    const { name, also = [], ambiguous } = term;
    return (ambiguous ? also : [name, ...also]).map((spelling) => [spelling.toLowerCase(), term] as const);
  }),
);

/** Longest first, so that "critical WIP" is not taken for "WIP". */
const SPELLINGS = [...BY_SPELLING.keys()].sort((a, b) => b.length - a.length).join('|');
const ANY_TERM = new RegExp(`(?<![\\p{L}\\d])(${SPELLINGS})s?(?![\\p{L}\\d])`, 'giu');

/** The text in pieces, with each term marked where it first appears. */
export function findTerms(text: string): Piece[] {
  const pieces: Piece[] = [];
  let done = 0;
  const met = new Set<Term>();
  for (const { 0: words, 1: spelling, index } of text.matchAll(ANY_TERM)) {
    const term = BY_SPELLING.get(spelling.toLowerCase());
    if (!term || met.has(term)) continue;
    met.add(term);
    pieces.push({ text: text.slice(done, index) }, { text: words, term });
    done = index + words.length;
  }
  return [...pieces, { text: text.slice(done) }].filter((piece) => piece.text !== '');
}
