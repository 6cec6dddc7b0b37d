import { expect, test } from 'vitest';
import { curveOf } from '../../../../src/games/factory/analysis/experiments/curve';
import {
  isLevel,
  leverTitle,
  standingOf,
  textbookCaveats,
  whyNoBest,
  whyNotTried,
} from '../../../../src/games/factory/analysis/experiments/curve-words';
import { toEnd } from '../../../../src/games/factory/analysis/experiments/steps';
import { sweepLever, type SweepRequest } from '../../../../src/games/factory/analysis/experiments/sweep';
import { replicate } from '../../../../src/games/factory/analysis/replications';
import { leversOf, withLever } from '../../../../src/games/factory/model/levers';
import { aFactory, type Json } from '../builders';
import { chancy } from './plants';

function sweeping(edit: (level: Json) => unknown, id: string, request: SweepRequest = {}, replications = 2) {
  const { plant } = aFactory(edit);
  const lever = leversOf(plant).find((one) => one.id === id)!;
  const start = () => sweepLever(plant, plant.level.defaultPlan, lever, request, { firstSeed: 1, replications });
  const sweep = toEnd(start());
  return { plant, lever, start, sweep, curve: curveOf(sweep, undefined) };
}

/** A bar is used every ten minutes. An order costs $75 and a bar $1 an hour to hold: the EOQ is √(2 × 6 × 75 ÷ 1) = 30. */
function steadyUse(level: Json) {
  Object.assign(level, { cash: 1e6, horizon: 30_000, orders: [] });
  Object.assign(level.parts[0], { holdingCostPerHour: 1, value: 8 });
  level.stations[0].capacity.bar = 2000;
  level.stations[1].capacity = { bar: 1, bracket: 3000 };
  level.workers.speed = level.equipment[0].speed = 1e6;
  Object.assign(level.suppliers[0].offers[0], { orderCost: 75, leadTime: 0, prices: [{ from: 1, price: 8 }] });
  level.activities[1].handling = 0;
  Object.assign(level.activities[2], { yield: 1, time: 10, setup: 0 });
  Object.assign(level.defaultPlan.activities, { feed: { unitLoad: 1 }, cut: { batch: 1 } });
}

test('from a poor guess, a sweep closes in on the economic order quantity', () => {
  const { curve } = sweeping(steadyUse, 'activities.buy.quantity', { prediction: 70 }, 1);
  expect(curve.to).toBeGreaterThan(300);
  expect(curve.points.length).toBeLessThan(20);
  expect(Math.abs(curve.best!.value! - 30)).toBeLessThanOrEqual(3);
});

test('each value meets the same luck as a plain run of its plan, and progress only goes forwards', () => {
  const { plant, lever, start, sweep } = sweeping(chancy, 'maintenance.saw', { from: 20, to: 120, prediction: 7 });
  const values = sweep.trials.map(({ value }) => value);
  expect([values[0], values[1], values.at(-2), values.at(-1)]).toEqual([7, 20, 120, null]);
  for (const { value, runs } of sweep.trials) {
    expect(runs).toEqual(replicate(plant, withLever(plant.level.defaultPlan, lever, value ?? undefined), 1, 2));
  }
  const shares = [...start()];
  expect(shares).toEqual([...shares].sort((a, b) => a - b));
  expect(shares.at(-1)).toBeGreaterThan(0.6);
  expect(shares.at(-1)).toBeLessThan(1);
});

test('both sides of a price break are tried', () => {
  const discounted = (level: Json) => {
    level.stations[0].capacity.bar = 400;
    level.suppliers[0].offers[0].prices.push({ from: 137, price: 4 });
  };
  const { curve } = sweeping(discounted, 'activities.buy.quantity');
  expect(curve.points.map(({ value }) => value)).toEqual(expect.arrayContaining([4, 5, 19, 20, 136, 137]));
});

test('a value that cannot be afforded is named, and one that loses the level is never the best', () => {
  const tight = (level: Json) => {
    Object.assign(level, { cash: 1000, overheadPerHour: 0 });
    level.parts[1].price = 0.01;
  };
  const { curve } = sweeping(tight, 'machines.saw');
  const [none, one] = curve.points;
  expect(none.summary.score.mean).toBeGreaterThan(one.summary.score.mean);
  expect(curve.best).toBe(one);
  expect(standingOf(curve, 0)).toBe('Loses the level too often. Lost 2 of 2 runs.');
  expect(standingOf(curve, 2)).toMatch(/^Hiring and buying cost \$1,100, more than the starting cash/);
});

test('no value is called the best when all lose, or when all score the same', () => {
  const hopeless = sweeping((level) => (level.orders[0].dueIn = 1), 'activities.cut.batch').curve;
  expect([hopeless.best, whyNoBest(hopeless)]).toEqual([undefined, expect.stringContaining('lost the level')]);
  const flat = sweeping(() => {}, 'activities.stage.cap', { from: 10, to: 10 }).curve;
  expect([flat.best, whyNoBest(flat)]).toEqual([undefined, 'Every value tried gave the same score.']);
});

test('a sure but small gap reads as about the best, and only a large one blames the formula’s assumptions', () => {
  const selling = (level: Json) => {
    steadyUse(level);
    level.parts[1].value = 100;
  };
  const { curve, lever } = sweeping(selling, 'activities.buy.quantity', { prediction: 40, textbook: 300 });
  expect(curve.points.find(({ value }) => value === 40)!.againstBest.score.verdict).toBe('worse');
  expect(standingOf(curve, 40)).toMatch(/^About as good as the best/);
  expect(standingOf(curve, 300)).toMatch(/below the best, a real gap/);
  expect(String(textbookCaveats(lever, curve, 40))).not.toContain('falls short');
  expect(String(textbookCaveats(lever, curve, 300))).toContain('another decision may be the limit');
  expect(isLevel(curve)).toBe(false);
});

test('a sweep of one role stops where the other workers leave no more places', () => {
  const { plant, curve, lever } = sweeping(() => {}, 'workers.operator');
  expect([curve.to, curve.refused]).toEqual([plant.level.workers.limit - 1, []]);
  expect(leverTitle(lever)).toBe('Operators');
});

test('a batch that can never start is named and not played', () => {
  const { curve, lever } = sweeping(() => {}, 'activities.cut.batch', { from: 100, to: 102 });
  expect(curve.points.map(({ value }) => value)).toEqual([5]);
  expect(whyNotTried(lever, curve)).toMatch(/^Not tried: 100, 101 and 102. At 100: “Cut” can never start/);
});
