import { expect, test } from 'vitest';
import { stepOf } from '../../../src/teacher/ui/dashboard/spread';

test.each([
  [-5000, 0, 0],
  [990, 0, 3],
  [1000, 1, 0],
  [1240, 1, 2],
  [1990, 2, 3],
  [2160, 3, 1],
  [9000, 3, 3],
])('$%d with %d stars is in quarter %d of its band, on any scale of dollars', (score, stars, step) => {
  expect(stepOf({ won: true, score, stars }, [1000, 1400, 2000])).toBe(step);
  expect(stepOf({ won: true, score: 7 * score - 300, stars }, [6700, 9500, 13_700])).toBe(step);
});

test('stars at one price leave a band with no width, which still takes a score', () => {
  expect(stepOf({ won: true, score: 5, stars: 3 }, [5, 5, 5])).toBe(0);
});
