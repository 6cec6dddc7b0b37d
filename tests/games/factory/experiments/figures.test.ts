import { expect, test } from 'vitest';
import { compareRuns } from '../../../../src/games/factory/analysis/experiments/comparison';
import { onTimeRate } from '../../../../src/games/factory/analysis/experiments/on-time';
import type { Run } from '../../../../src/games/factory/analysis/experiments/trials';
import { conclusionOf } from '../../../../src/games/factory/analysis/experiments/verdict';
import { replicate } from '../../../../src/games/factory/analysis/replications';
import { aFactory, finish, type Json } from '../builders';
import { chancy } from './plants';

/** In the one-order case, ten brackets are ready to load at minute 100, and ten more not before 160. */
const order = (terms: object) => ({ part: 'bracket', quantity: 10, at: 30, dueIn: 120, ...terms });
const second = (terms: object) => [order({}), order({ at: 101, ...terms })];

test.each<[string, object, string, number | null]>([
  ['loading begins at the due time', { orders: [order({ dueIn: 70 })] }, 'completed', 1],
  ['an order is shipped late', { orders: [order({ dueIn: 69, grace: 50 })] }, 'completed', 0],
  ['one of two fails', { orders: second({ dueIn: 10 }), maxFailedOrders: 1 }, 'completed', 0.5],
  ['one is overdue at the horizon', { orders: second({ dueIn: 10, grace: 99 }), horizon: 120 }, 'completed', 0.5],
  ['one is not yet due at the horizon', { orders: second({ dueIn: 60 }), horizon: 120 }, 'completed', 1],
  ['one is being loaded at the horizon', { horizon: 104 }, 'completed', 1],
  ['none is due by the horizon', { horizon: 50 }, 'completed', null],
  [
    'the level is lost with three orders to come',
    { orders: second({ dueIn: 10, count: 4, every: 500 }) },
    'failed-orders',
    1 / 5,
  ],
  [
    'the level is lost, and two more of many would have been due by the horizon',
    { orders: second({ dueIn: 10, count: 1000, every: 100 }), horizon: 405 },
    'failed-orders',
    1 / 4,
  ],
  ['the cash runs out before any order is due', { cash: 780 }, 'bankrupt', 0],
])('the on-time rate when %s', (_, fields, result, rate) => {
  const factory = aFactory((level: Json) => Object.assign(level, fields));
  expect([finish(factory).result, onTimeRate(factory)]).toEqual([result, rate]);
});

const { plant } = aFactory(chancy);
const [template] = replicate(plant, plant.level.defaultPlan, 1, 1);
const scoring = (scores: number[], fields: Partial<Run> = {}) =>
  scores.map((score) => ({ ...template, score, ...fields }));

test("the paired interval is the one in Student's sleep data", () => {
  const first = scoring([0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0, 2]);
  const other = scoring([1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4]);
  const comparison = compareRuns(first, other);
  expect(comparison.difference.score).toEqual({
    mean: expect.closeTo(1.58, 6),
    low: expect.closeTo(0.7001142, 6),
    high: expect.closeTo(2.4598858, 6),
    verdict: 'better',
  });
  // Apart, the two intervals overlap: only the pairing shows the difference.
  expect(comparison.changed.score.low).toBeLessThan(comparison.original.score.high);
  expect(conclusionOf(comparison).headline).toBe('Better, and the difference is real');
  expect(conclusionOf(compareRuns(other, first)).headline).toBe('Worse, and the difference is real');
});

test.each([
  ['No difference in score', scoring([1, 2, 3]), scoring([1, 2, 3])],
  ['Too close to call: it could be luck', scoring([1, 2, 3]), scoring([3, 1, 4])],
  ['Too close to call: it could be luck', scoring([1]), scoring([900])],
  [
    'Worse: the changed plan loses the level more often',
    scoring([1, 2, 3]),
    scoring([7, 8, 9], { result: 'bankrupt' }),
  ],
])('the verdict is "%s"', (headline, original, changed) => {
  expect(conclusionOf(compareRuns(original, changed)).headline).toBe(headline);
});

test('between equally good plans, a difference is called real about one time in twenty', () => {
  const runs = replicate(plant, plant.level.defaultPlan, 1, 800);
  const verdicts = Array.from({ length: 100 }, (_, trial) => {
    const [a, b] = [0, 4].map((offset) => runs.slice(8 * trial + offset, 8 * trial + offset + 4));
    return compareRuns(a, b).difference.score.verdict;
  });
  const real = verdicts.filter((verdict) => verdict !== 'unclear').length;
  expect(real).toBeGreaterThan(0);
  expect(real).toBeLessThan(12);
});
