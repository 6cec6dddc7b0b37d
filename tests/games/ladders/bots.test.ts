import { expect, test } from 'vitest';
import { BOT_LEVELS } from '../../../src/games/ladders/model/bots';
import { tournament } from './players';

/** The benchmark plays 10,000. A share of this many is within 3 points of the truth, 19 times in 20. */
const GAMES = 1000;

test('the best bot wins at least 85% against a random chooser, and 60% against the furthest landing', () => {
  expect(tournament(GAMES, ['best', 'random']).bySeat[0]).toBeGreaterThanOrEqual(0.85);
  expect(tournament(GAMES, ['best', 'furthest']).bySeat[0]).toBeGreaterThanOrEqual(0.6);
});

test.each([1, 2, 3])('bot %i beats the one below it', (level) => {
  expect(tournament(GAMES, [BOT_LEVELS[level], BOT_LEVELS[level - 1]]).bySeat[0]).toBeGreaterThan(0.55);
});

test.each(['tactics', 'shifting', 'classic'] as const)('in even games of %s, neither seat wins 58 in 100', (mode) => {
  expect(Math.max(...tournament(GAMES, ['best', 'best'], { mode }).byPlace)).toBeLessThan(0.58);
});
