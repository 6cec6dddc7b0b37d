import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findTerms } from '../../../../src/games/factory/ui/terms/find-terms';
import { GLOSSARY } from '../../../../src/games/factory/ui/terms/glossary';

const marked = (text: string) =>
  findTerms(text).flatMap(({ text: words, term }) => (term ? `${words}: ${term.name}` : []));

test('a term is marked once, in any case or number, by its longest name', () => {
  expect(marked('Unit loads, the critical WIP and WIP; then a unit load.')).toEqual([
    'Unit loads: Unit load',
    'critical WIP: Critical WIP',
    'WIP: Work in process',
  ]);
});

test('a word within another, or in its everyday sense, is left alone', () => {
  expect(marked('The capstone’s default setup is a handicap.')).toEqual([]);
});

test('every spelling leads to its own entry', () => {
  for (const term of GLOSSARY) {
    for (const spelling of [...(term.ambiguous ? [] : [term.name]), ...(term.also ?? [])])
      expect(findTerms(spelling)).toEqual([{ text: spelling, term }]);
  }
});

test('marking never changes the text', () => {
  const words = fc.oneof(fc.string({ unit: 'grapheme' }), fc.constantFrom(' ', ...GLOSSARY.map(({ name }) => name)));
  fc.assert(
    fc.property(fc.array(words), (parts) => {
      const pieces = findTerms(parts.join(''));
      expect(pieces.map(({ text }) => text).join('')).toBe(parts.join(''));
    }),
    { seed: 1 },
  );
});
