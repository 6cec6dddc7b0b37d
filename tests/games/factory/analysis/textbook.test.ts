import fc from 'fast-check';
import { expect, test } from 'vitest';
import { demandFor, demandPeriods, leadTimeOf } from '../../../../src/games/factory/analysis/textbook/figures';
import { bestCase, practicalWorstCase } from '../../../../src/games/factory/analysis/textbook/line';
import { bestLot, lotOf } from '../../../../src/games/factory/analysis/textbook/order-quantity';
import { demandInLeadTime } from '../../../../src/games/factory/analysis/textbook/reorder-point';
import { serviceInterval } from '../../../../src/games/factory/analysis/textbook/service-interval';
import { sdOf } from '../../../../src/games/factory/analysis/textbook/spread';
import { formulaFor, textbookAnswer } from '../../../../src/games/factory/analysis/textbook/textbook';
import { replicate } from '../../../../src/games/factory/analysis/replications';
import type { Dist } from '../../../../src/games/factory/model/dist';
import { leversOf, withLever } from '../../../../src/games/factory/model/levers';
import { runToEnd } from '../../../../src/games/factory/model/run';
import { aFactory, campaignFiles, campaignText, caseNames, caseText, plantFrom, type Json } from '../builders';

const average = (values: number[]) => values.reduce((total, value) => total + value) / values.length;
const spreadOf = (values: number[]) => {
  const mean = average(values);
  return { mean, sd: Math.sqrt(average(values.map((value) => (value - mean) ** 2))) };
};

test('with all-units discounts, the best lot is 1,000 at $24,725 a year, and 700 costs $25,700', () => {
  const problem = {
    demand: 5000,
    orderCost: 49,
    holding: (price: number) => 0.2 * price,
    prices: [
      { from: 1, price: 5 },
      { from: 1000, price: 4.8 },
      { from: 2000, price: 4.75 },
    ],
  };
  expect(bestLot(problem)).toEqual({ quantity: 1000, price: 4.8, cost: expect.closeTo(24_725, 6) });
  expect(lotOf(problem, 700).cost).toBeCloseTo(25_700, 6);
});

test('no lot that fits is cheaper than the best, but for rounding', () => {
  const breaks = fc.uniqueArray(fc.integer({ min: 2, max: 300 }), { maxLength: 3 });
  const whole = (max: number) => fc.integer({ min: 1, max });
  fc.assert(
    fc.property(whole(50), whole(200), whole(30), breaks, whole(400), (demand, orderCost, dimes, from, most) => {
      const prices = [1, ...from.sort((a, b) => a - b)].map((at, index) => ({ from: at, price: 20 - index }));
      const problem = { demand, orderCost, prices, most, holding: () => dimes / 10 };
      const costs = Array.from({ length: most }, (_, index) => lotOf(problem, index + 1).cost);
      expect(bestLot(problem).quantity).toBeLessThanOrEqual(most);
      expect(bestLot(problem).cost / Math.min(...costs)).toBeLessThan(1.005);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('demand in a lead time adds the variances of both', () => {
  // 9 × 4² + 10² × 0.5² = 13².
  expect(demandInLeadTime({ mean: 10, sd: 4 }, { mean: 9, sd: 0.5 })).toEqual({ mean: 90, sd: 13 });
});

test.each([
  [2, 0.25, 0.2],
  [4, 0.5, 0.2857],
  [10, 0.5, 0.3846],
])('Penny Fab One with %i jobs makes %d an hour at best, and %d in the practical worst case', (jobs, best, worst) => {
  const line = { bottleneckRate: 0.5, rawTime: 8 };
  expect([bestCase(line, jobs), practicalWorstCase(line, jobs)]).toEqual([best, expect.closeTo(worst, 4)]);
});

test('the kanban level runs below its best case, and within 5% of its practical worst case', () => {
  const plant = plantFrom(campaignText('11-toy-robots.json'));
  const lever = leversOf(plant).find(({ id }) => id === 'activities.release.cap')!;
  const { measure, curves } = textbookAnswer(plant, plant.level.defaultPlan, lever.id)!.benchmark!;
  for (const cards of [1, 4, 16]) {
    const measured = average(replicate(plant, withLever(plant.level.defaultPlan, lever, cards), 1, 10).map(measure));
    expect(measured).toBeLessThan(curves[0].at(cards));
    expect(Math.abs(measured / curves[1].at(cards) - 1)).toBeLessThan(0.05);
  }
});

test.each<[Dist, number]>([
  [7, 0],
  [{ uniform: [2, 8] }, 1.7321],
  [{ exponential: 3 }, 3],
  [{ normal: [1, 1] }, 0.7935],
  [{ lognormal: [10, 4] }, 4],
  [{ triangular: [1, 2, 6] }, 1.0801],
  [{ weibull: [2, 10] }, 4.6325],
])('%j has a standard deviation of %d', (dist, sd) => expect(sdOf(dist)).toBeCloseTo(sd, 3));

const withUptime = (uptime: Dist) =>
  aFactory((level) =>
    Object.assign(level.machines[0], { failures: { uptime, repair: 50 }, maintenance: { cost: 0, time: 10 } }),
  ).plant.assetTypes[0];

test('a life uniform on 0 to 100, with stops of 10 and 50, is best serviced at 50', () => {
  // Down over up is (10 + 0.4T) ÷ (T − T²/200), which is least where T² + 50T = 5,000.
  expect(serviceInterval(withUptime({ uniform: [0, 100] }), 100)?.value).toBe(50);
});

test('servicing never pays when failures have no memory', () => {
  const answer = serviceInterval(withUptime({ exponential: 100 }), 200);
  expect(answer).toMatchObject({ value: undefined, working: [expect.stringContaining('67%'), expect.any(String)] });
});

test('the demand on the data sheet is the demand that a run meets, through the bill of materials', () => {
  const factory = aFactory((level) => {
    level.cash = 1e9;
    level.maxFailedOrders = 1e6;
    level.activities[2].yield = 4;
    level.orders = [
      { part: 'bracket', quantity: { uniform: [0.5, 4.5] }, count: 40_000, every: { exponential: 20 }, dueIn: 1 },
    ];
  });
  runToEnd(factory);
  const hours = Array.from({ length: Math.ceil(factory.state.now / 3_600_000) }, () => 0);
  for (const { arrivedAt, quantity } of factory.state.book.orders)
    hours[Math.floor(arrivedAt / 3_600_000)] += quantity / 4;
  const bars = demandFor(factory.plant, factory.plant.parts[0])!;
  expect(spreadOf(hours)).toEqual({ mean: expect.closeTo(bars.mean, 1), sd: expect.closeTo(bars.sd, 1) });
});

test('a surge is a period of its own, and a single order has no rate', () => {
  const series = (at: number, count: number) => ({ part: 'bracket', quantity: 2, at, count, every: 30, dueIn: 60 });
  const { plant } = aFactory((level: Json) => (level.orders = [series(0, 10), series(60, 2), series(500, 1)]));
  expect(demandPeriods(plant, plant.orderedParts[0]).map(({ from, to, hourly }) => [from, to, hourly.mean])).toEqual([
    [0, 60, 4],
    [60, 120, 8],
    [120, 300, 4],
  ]);
});

test('a lead time counts in the chance of a delay', () => {
  const [offer] = aFactory().plant.suppliers[0].offers;
  // 60 minutes three times in four, and 100 the fourth.
  expect(leadTimeOf({ ...offer, leadTime: 60, serviceLevel: 0.75, delay: 40 })).toEqual(spreadOf([60, 60, 60, 100]));
});

test('every formula gives a whole number and finite working, or nothing, for every lever of every level', () => {
  const plants = [...caseNames.map(caseText), ...campaignFiles.map(campaignText)].map(plantFrom);
  const answers = plants.flatMap((plant) =>
    leversOf(plant).flatMap(({ id }) => formulaFor(plant, plant.level.defaultPlan, id) ?? []),
  );
  expect(new Set(answers.map(({ name }) => name)).size).toBe(6);
  for (const { value = 0, working } of answers) {
    expect(Number.isInteger(value)).toBe(true);
    expect(working.join(' ')).not.toMatch(/NaN|∞|undefined/);
  }
});
