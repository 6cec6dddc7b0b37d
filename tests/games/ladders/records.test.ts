import { expect, test } from 'vitest';
import { readResult, readSave, resultOf, standings } from '../../../src/games/ladders/model/records';
import { replay } from '../../../src/games/ladders/model/rules';
import { named } from '../../../src/games/ladders/ui/seating';
import result from './samples/result-1.json' with { type: 'json' };
import save from './samples/save-1.json' with { type: 'json' };

test('the samples of format 1 open whole, and the save’s moves still lead to the result', () => {
  expect([readSave(save), readResult(result)]).toEqual([save, result]);
  const { setup, moves, players } = readSave(save);
  const { match } = replay(setup, moves);
  expect(match.counters.map(({ square }) => square)).toEqual([24, 30, 30]);
  expect(resultOf(match, players, match.winner!)).toEqual(result);
});

test.each([
  ['newer version', { ...save, format: 2 }],
  ['damaged', { ...save, moves: save.moves.slice(1) }],
  ['damaged', { ...save, players: save.players.slice(1) }],
  ['damaged', { ...save, setup: { ...save.setup, first: 3 } }],
  ['damaged', null],
])('a save that cannot be used says why: %s', (reason, data) => {
  expect(() => readSave(data)).toThrow(reason);
});

test('a result with no such winner is damaged', () => {
  expect(() => readResult({ ...result, winner: 3 })).toThrow('The result is damaged.');
});

test('the record of wins goes by name, with the most wins first', () => {
  const results = [2, 0, 2].map((winner) => ({ ...readResult(result), winner }));
  expect(standings(results)).toEqual([
    { name: 'Dash', played: 3, won: 2 },
    { name: 'Ada', played: 3, won: 1 },
    { name: 'Markov', played: 3, won: 0 },
  ]);
});

test('every player has a name of their own', () => {
  const players = named([
    { name: ' Markov ', bot: null },
    { name: ' ', bot: null },
    { name: '', bot: 'best' },
    { name: 'Old', bot: 'best' },
  ]);
  expect(players.map(({ name }) => name)).toEqual(['Markov', 'Player 2', 'Markov 2', 'Markov 3']);
});
