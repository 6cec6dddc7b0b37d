import { expect, test } from 'vitest';
import { times } from '../../../../src/kit/art/solids';
import { overlaps } from '../../../../src/kit/iso';
import { settle, type Placed } from '../../../../src/games/factory/scene/captions/placing';
import { wrapWords } from '../../../../src/games/factory/scene/captions/wrap';

const VIEW = { width: 400, height: 300 };
const byLetters = (word: string): number => word.length;

function settled(count: number, x: number, y: number): Placed[] {
  const pills = times(count, () => ({ x, y, width: 80, height: 20, shown: false }));
  for (const pill of pills) settle(pill, pills, 1, VIEW);
  return pills;
}

test('pills for one spot stack downwards in order', () => {
  expect(settled(3, 100, 100).map(({ y }) => y)).toEqual([100, 120, 140]);
});

test('pills at the corner of the view stay inside it', () => {
  expect(settled(2, 390, 295).map(({ x, y }) => [x, y])).toEqual([
    [320, 280],
    [320, 260],
  ]);
});

test('in a crowd, pills are hidden before they overlap', () => {
  const shown = settled(40, 100, 100).filter((pill) => pill.shown);
  expect(shown.length).toBeGreaterThan(4);
  for (const pill of shown) expect(shown.filter((other) => overlaps(pill, other))).toEqual([pill]);
});

test('a sentence wraps between words, and a detail stays in one piece', () => {
  const words = wrapWords('No room for wheels', '21 / 30', 12, byLetters);
  expect(words.map(({ text, line }) => [text, line])).toEqual([
    ['No', 0],
    ['room', 0],
    ['for', 0],
    ['wheels', 1],
    ['21 / 30', 2],
  ]);
});

test('an endless name is cut short', () => {
  expect(wrapWords('word '.repeat(500), '', 12, byLetters).at(-1)).toMatchObject({ text: '…', line: 2 });
  expect(wrapWords('x'.repeat(500), '', 12, byLetters)[0].width).toBeLessThan(30);
});
