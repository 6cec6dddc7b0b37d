/** The model's parts against answers from outside it. Whole plants are in `validity.test.ts`. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { interval } from '../../../../src/games/factory/analysis/replications';
import { draw, type Dist } from '../../../../src/games/factory/model/dist';
import { meanOf, survival } from '../../../../src/games/factory/model/dist-shape';
import { blockedTiles, planRoutes } from '../../../../src/games/factory/model/routes';
import { openStream } from '../../../../src/kit/random';
import { aFactory } from '../builders';

/** Within 3%. */
const near = (actual: number, exact: number) => expect(Math.abs(actual / exact - 1)).toBeLessThan(0.03);

test.each<[Dist, number, number]>([
  [{ uniform: [2, 8] }, 5, 1.7321],
  [{ exponential: 3 }, 3, 3],
  [{ normal: [10, 2] }, 10, 2],
  [{ normal: [1, 1] }, 1.2876, 0.7935],
  [{ lognormal: [10, 4] }, 10, 4],
  [{ triangular: [1, 2, 6] }, 3, 1.0801],
  [{ weibull: [2, 10] }, 8.8623, 4.6325],
])('%j has mean %d and standard deviation %d', (dist, mean, sd) => {
  const stream = openStream(1, 'test');
  const draws = Array.from({ length: 50_000 }, () => draw(dist, stream));
  const average = (values: number[]) => values.reduce((total, value) => total + value) / values.length;
  near(average(draws), mean);
  near(Math.sqrt(average(draws.map((value) => (value - mean) ** 2))), sd);
  expect(draws.every((value) => value >= 0)).toBe(true);
  expect(meanOf(dist)).toBeCloseTo(mean, 3);
  for (const x of [mean / 2, mean, mean + sd]) {
    expect(Math.abs(survival(dist, x) - average(draws.map((value) => Number(value > x))))).toBeLessThan(0.01);
  }
});

test('the 95% interval uses the t of the tables', () => {
  const { mean, low, high } = interval([1, 2, 3, 4, 5]);
  expect([mean, low, high]).toEqual([
    3,
    expect.closeTo(3 - 2.7764 * Math.SQRT1_2, 3),
    expect.closeTo(3 + 2.7764 * Math.SQRT1_2, 3),
  ]);
  expect(interval([7.1])).toEqual({ mean: 7.1, low: 7.1, high: 7.1 });
});

test('paths are as short as a flood fill finds, and keep to free tiles', () => {
  const { level } = aFactory().plant;
  const tile = fc.tuple(fc.nat(13), fc.nat(11));
  fc.assert(
    fc.property(fc.array(tile, { minLength: 30, maxLength: 55 }), tile, (blocks, door) => {
      const walls = blocks.map((at) => ({ at, size: [1, 1] as [number, number] }));
      const maze = {
        ...level,
        floor: { ...level.floor, height: 12, walls },
        stations: [{ ...level.stations[0], door }],
      };
      const grid = blockedTiles(maze);
      const steps = new Map([['0,2', 0]]);
      for (const [key, far] of steps) {
        const [x, y] = key.split(',').map(Number);
        for (const next of [
          [x + 1, y],
          [x - 1, y],
          [x, y + 1],
          [x, y - 1],
        ]) {
          if (grid[next[1]]?.[next[0]] === 0 && !steps.has(String(next))) steps.set(String(next), far + 1);
        }
      }
      fc.pre(grid[2][0] === 0 && steps.has(String(door)));
      const routes = planRoutes(maze);
      expect([routes.distance(0, 1), routes.distance(1, 0)]).toEqual([
        steps.get(String(door)),
        steps.get(String(door)),
      ]);
      const path = routes.path(0, 1);
      expect(path.length - 1).toBe(steps.get(String(door)));
      expect([path[0], path.at(-1)]).toEqual([[0, 2], door]);
      expect(
        path
          .slice(1)
          .every(
            ([x, y], index) => grid[y][x] === 0 && Math.abs(x - path[index][0]) + Math.abs(y - path[index][1]) === 1,
          ),
      ).toBe(true);
    }),
    { seed: 3, numRuns: 300 },
  );
});
