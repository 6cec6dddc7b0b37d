import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CLASSIC_LAYOUTS, canBeFinished, cellOf, isLadder, type Layout } from '../../../src/games/ladders/model/board';
import { layoutOf } from '../../../src/games/ladders/model/layouts';
import { expectedTurns } from '../../../src/games/ladders/model/markov';
import { openMatch } from '../../../src/games/ladders/model/match';
import { SIZES } from '../../../src/games/ladders/model/options';
import { between } from '../../../src/kit/chance';
import { openStream } from '../../../src/kit/random';
import { aRoll, aSetup, after } from './players';

/** By a search of its own, from the start: wherever a counter can get to, some rolls lead on to the last square exactly. */
function hasNoTrap(size: number, layout: Layout) {
  const ends = new Map(layout.map(({ from, to }) => [from, to]));
  const reach = (start: number) => {
    const seen = new Set([start]);
    for (const square of seen)
      for (let next = square + 1; next <= Math.min(size, square + 6); next++) seen.add(ends.get(next) ?? next);
    return seen;
  };
  return [...reach(0)].every((square) => reach(square).has(size));
}

test('the numbers run back and forth, six to a row on the small board and ten on the large', () => {
  const cells = (size: 30 | 100, ...squares: number[]) =>
    squares.map((square) => Object.values(cellOf(size, square)).join());
  expect(cells(30, 1, 6, 7, 12, 13, 30)).toEqual(['0,0', '5,0', '5,1', '0,1', '0,2', '5,4']);
  expect(cells(100, 10, 11, 100)).toEqual(['9,0', '9,1', '0,9']);
});

test('every generated board can be finished, no jump lands on another, and none touches the last square', () => {
  const property = fc.property(
    fc.constantFrom(...SIZES),
    fc.nat(),
    fc.nat(4),
    fc.nat(300),
    (size, seed, game, round) => {
      const layout = layoutOf(aSetup({ size }, { seed }), game, round);
      const ends = layout.flatMap(({ from, to }) => [from, to]);
      expect(new Set(ends).size).toBe(ends.length);
      expect(ends.filter((square) => square < 1 || square >= size)).toEqual([]);
      expect(layout.map((jump) => (isLadder(jump) ? 'L' : 'S')).join('')).toBe(size === 30 ? 'LLSSSS' : 'LLLLLSSSSSSS');
      expect(hasNoTrap(size, layout)).toBe(true);
    },
  );
  fc.assert(property, { seed: 8, numRuns: 300 });
});

test.each(SIZES)('the classic board of %i can be finished, and no jump lands on another', (size) => {
  const layout = CLASSIC_LAYOUTS[size];
  expect(layout.filter(({ to }) => layout.some(({ from }) => from === to))).toEqual([]);
  expect(hasNoTrap(size, layout)).toBe(true);
});

test('six snakes in a row cannot be passed, unless a ladder leads over them', () => {
  const wall = [20, 21, 22, 23, 24, 25].map((from) => ({ from, to: from - 18 }));
  expect(canBeFinished(30, wall)).toBe(false);
  expect(canBeFinished(30, wall.slice(1))).toBe(true);
  expect(canBeFinished(30, [...wall, { from: 15, to: 27 }])).toBe(true);
});

test('a board depends on the seed, the game and the round, and Classic on none', () => {
  const boards = (mode: 'shifting' | 'classic') =>
    [
      [1, 0, 0],
      [1, 0, 0],
      [2, 0, 0],
      [1, 1, 0],
      [1, 0, 1],
    ].map(([seed, game, round]) => JSON.stringify(layoutOf(aSetup({ mode }, { seed }), game, round)));
  expect(new Set(boards('shifting')).size).toBe(4);
  expect(new Set(boards('classic')).size).toBe(1);
});

test('Chutes and Ladders takes 39.2251 turns, or 35.8349 if an overshoot wins (Althoen and others, 1993)', () => {
  const fromStart = (exact: boolean) => expectedTurns({ size: 100, exact }, CLASSIC_LAYOUTS[100], 1)[0].toFixed(4);
  expect([fromStart(true), fromStart(false)]).toEqual(['39.2251', '35.8349']);
});

test('one short of home, an exact roll takes 6 turns with one die, and 36/11 with the better of two', () => {
  expect(expectedTurns({ size: 30, exact: true }, [], 1)[29]).toBeCloseTo(6, 6);
  expect(expectedTurns({ size: 30, exact: true }, [], 2)[29]).toBeCloseTo(36 / 11, 6);
});

test('the rules, played out, take as many turns as the chain expects', () => {
  const luck = openStream(1, 'solitaire');
  const games = 1500;
  let turns = 0;
  for (let game = 0; game < games; game++) {
    let match = openMatch(aSetup({ mode: 'classic', exact: true }));
    while (match.winner === undefined) {
      turns += Number(match.turn === 0);
      match = after(match, match.turn === 0 ? aRoll(0, between(luck, 1, 6)) : { kind: 'skip', seat: 1 });
    }
  }
  // Three standard errors.
  expect(Math.abs(turns / games - expectedTurns({ size: 30, exact: true }, CLASSIC_LAYOUTS[30], 1)[0])).toBeLessThan(
    0.7,
  );
});
