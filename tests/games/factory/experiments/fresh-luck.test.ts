import { expect, test } from 'vitest';
import { forkWithFreshLuck } from '../../../../src/games/factory/analysis/experiments/fresh-luck';
import { toEnd } from '../../../../src/games/factory/analysis/experiments/steps';
import { firstLabSeed, tryPlan } from '../../../../src/games/factory/analysis/experiments/trials';
import { interval } from '../../../../src/games/factory/analysis/replications';
import { decide } from '../../../../src/games/factory/model/commands';
import { currentPlan } from '../../../../src/games/factory/model/current-plan';
import { openFactory } from '../../../../src/games/factory/model/open-factory';
import { reportOn } from '../../../../src/games/factory/model/report';
import { advanceTo } from '../../../../src/games/factory/model/run';
import type { Factory, Job } from '../../../../src/games/factory/model/state';
import { MINUTE } from '../../../../src/games/factory/model/time';
import { aFactory, finish, type Json } from '../builders';
import { chancy, factoryAt } from './plants';

const fork = ({ plant, state }: Factory, seed: number) => forkWithFreshLuck(plant, state, seed);
const seeds = (count: number) => Array.from({ length: count }, (_, index) => index + 1000);
const minutesLeft = (factory: Factory, is: (job: Job) => boolean) =>
  (factory.state.calendar.find(is)!.at - factory.state.now) / MINUTE;

function labRuns(factory: Factory) {
  const { plant, state } = factory;
  const plan = currentPlan(factory);
  plan.machines.saw = 2;
  return toEnd(tryPlan(plant, plan, { moment: state, firstSeed: firstLabSeed(state.seed, 5), replications: 5 }));
}

/** Chance that shows nothing for the first quarter of an hour. */
function hiddenChance(level: Json) {
  level.maxFailedOrders = 5;
  level.machines[0].failures = { uptime: { uniform: [10, 60] }, repair: { exponential: 20 } };
  level.activities[2].time = { uniform: [2, 9] };
  level.suppliers[0].offers[0].leadTime = 30;
  level.stations[0].stock = { bar: 5 };
  Object.assign(level.suppliers[0].offers[0], { serviceLevel: 0.5, delay: { exponential: 40 } });
  level.orders = [{ part: 'bracket', quantity: 10, count: 5, every: { uniform: [20, 200] }, dueIn: 150 }];
}

test('runs that look the same, with different futures, give the same lab results', () => {
  // At minute 12 the saw is cutting, a lot is on order and one customer has come. Nothing drawn has shown itself yet.
  const runs = [1, 2, 3, 4].map((seed) => factoryAt(12, hiddenChance, seed));
  expect(runs[0].state.calendar.map(({ step }) => step).sort()).toEqual(['supply', 'work']);
  for (const run of runs) expect({ ...reportOn(run), seed: 0 }).toEqual({ ...reportOn(runs[0]), seed: 0 });
  const results = runs.map(labRuns);
  for (const result of results) expect(result).toEqual(results[0]);
  expect(new Set(results[0].map(({ score }) => score)).size).toBe(5);
  expect(new Set(runs.map((run) => finish(run).score)).size).toBe(4);
});

test('at any moment, whatever is under way, a fork keeps nothing of the hidden future', () => {
  const met = new Set<string>();
  const run = aFactory(chancy, 1);
  for (; run.state.result === null; advanceTo(run, run.state.now + 150_000)) {
    const before = structuredClone(run.state);
    for (const job of run.state.calendar) met.add(job.suspended ? 'repair' : job.step);
    // A twin has the same past, and draws of its own for all that is hidden.
    const twin = fork(run, 77);
    expect({ ...reportOn(twin), seed: 0, closingValue: 0 }).toEqual({ ...reportOn(run), seed: 0, closingValue: 0 });
    for (const { key, stepMs } of run.state.calendar.filter(({ step }) => step !== 'supply')) {
      expect(twin.state.calendar.find((job) => job.key === key)!.stepMs).not.toBe(stepMs);
    }
    expect(fork(twin, 5).state).toEqual(fork(run, 5).state);
    expect(run.state).toEqual(before);
  }
  expect([...met].sort().join(' ')).toBe('bring fetch haul load repair service ship supply unload walk work');
});

test('where nothing is random, a fork at any moment ends as the run does', () => {
  const fixed = (level: Json) => {
    level.machines[0].failures = { uptime: 10, repair: 7 };
    level.machines[0].maintenance = { cost: 5, time: 6 };
    level.equipment[0].pace = 1.5;
    level.workers.pace = 1.2;
    level.defaultPlan.maintenance = { saw: 0 };
    Object.assign(level.suppliers[0].offers[0], { serviceLevel: 0, delay: 15 });
    level.orders = [{ part: 'bracket', quantity: 5, at: 30, count: 2, every: 50, dueIn: 300 }];
  };
  const expected = finish(aFactory(fixed));
  expect(expected).toMatchObject({ result: 'completed', machines: { saw: { breakdowns: 2 } } });
  for (let minute = 0; minute < expected.minutes; minute += 1) {
    expect(finish(fork(factoryAt(minute, fixed), 1))).toEqual(expected);
  }
});

test('a machine bought after the fork has the luck of the fork', () => {
  const uptimes = [1, 2].map((seed) => {
    const forked = fork(factoryAt(12, hiddenChance, seed), 9);
    decide(forked, { kind: 'buy', type: { kind: 'machine', id: 'saw' } });
    return forked.state.assets.at(-1)!.failsAtWork;
  });
  expect(uptimes[0]).toBeGreaterThan(0);
  expect(uptimes[1]).toBe(uptimes[0]);
});

test("the lab's seeds never include the run's", () => {
  const usual = firstLabSeed(1, 30);
  expect(usual).toBeGreaterThan(2 ** 32);
  for (const runSeed of [usual, usual + 29]) expect(firstLabSeed(runSeed, 30)).toBeGreaterThan(runSeed);
});

const offer = (level: Json) => level.suppliers[0].offers[0];
const lateLots = (level: Json) => Object.assign(offer(level), { serviceLevel: 0.75, delay: { uniform: [0, 80] } });
const supply = (factory: Factory) => minutesLeft(factory, ({ step }) => step === 'supply');
const onSaw = (factory: Factory) => minutesLeft(factory, ({ asset }) => asset === 0);

/** The saw begins to cut at minute 68, for 25 minutes unless changed. Each mean is worked out by hand. */
const WAITS: [string, number, (level: Json) => unknown, (factory: Factory) => number, number][] = [
  [
    'the next order, 40 minutes into a gap of 0 to 100',
    70,
    (level) => Object.assign(level.orders[0], { count: 2, every: { uniform: [0, 100] } }),
    ({ state }) => (state.book.arrivals[0].at - state.now) / MINUTE,
    30,
  ],
  [
    'the uptime of 0 to 100 minutes left after 20',
    88,
    (level) => (level.machines[0].failures = { uptime: { uniform: [0, 100] }, repair: 1000 }),
    ({ state }) => (state.assets[0].status === 'working' ? state.assets[0].failsAtWork! / MINUTE - 20 : NaN),
    40,
  ],
  ['a lot that is not yet due, and late one time in four', 50, lateLots, supply, 10 + 0.25 * 40],
  ['a lot that is 20 minutes overdue', 80, lateLots, supply, 30],
  [
    'an exponential repair, which has no memory',
    90,
    (level) => (level.machines[0].failures = { uptime: 2, repair: { exponential: 30 } }),
    onSaw,
    30,
  ],
  [
    'a setup of 0 to 60 minutes and 20 of cutting, after 40',
    108,
    (level) => (level.activities[2].setup = { uniform: [0, 60] }),
    onSaw,
    20,
  ],
  [
    'a service of 0 to 20 minutes, after 8',
    101,
    (level) => {
      level.machines[0].maintenance = { cost: 0, time: { uniform: [0, 20] } };
      level.defaultPlan.maintenance = { saw: 1 };
    },
    onSaw,
    6,
  ],
];

test.each(WAITS)('the mean wait is right for %s', (_, minute, edit, measure, mean) => {
  function stillWaiting(factory: Factory) {
    const { book, calendar, assets, suppliers } = factory.state;
    if (edit === lateLots) return suppliers[0].lotsDelivered === 0;
    return (
      book.orders.length === 1 &&
      calendar.some(({ asset }) => asset === 0) &&
      !Number.isNaN(measure(factory)) &&
      assets[0].renewedAtWork === 0
    );
  }
  const run = seeds(40)
    .map((seed) => factoryAt(minute, edit, seed))
    .find(stillWaiting)!;
  const waits = interval(seeds(800).map((seed) => measure(fork(run, seed))));
  expect(waits.high - waits.low).toBeLessThan(mean / 4);
  // Within four standard errors.
  expect(Math.abs(waits.mean - mean)).toBeLessThan(waits.high - waits.low);
});

test('a run whose luck is drawn again every forty minutes comes out the same on average', () => {
  const { plant } = aFactory(chancy);
  const plain = seeds(120).map((seed) => finish(openFactory(plant, plant.level.defaultPlan, seed)));
  const forked = seeds(120).map((seed) => {
    let run = openFactory(plant, plant.level.defaultPlan, -seed);
    for (let forks = 1; run.state.result === null; forks++) {
      run = fork(run, seed * 1000 + forks);
      advanceTo(run, forks * 40 * MINUTE);
    }
    return reportOn(run);
  });
  type Report = (typeof plain)[number];
  for (const measure of [
    (run: Report) => run.minutes,
    (run: Report) => run.machines.saw.breakdowns,
    (run: Report) => run.machines.saw.utilization,
    (run: Report) => run.equipment.trolley.utilization,
    (run: Report) => run.orders.meanLeadTime!,
  ]) {
    const gap = interval(plain.map((run, index) => measure(forked[index]) - measure(run)));
    expect(Math.abs(gap.mean)).toBeLessThan(0.8 * (gap.high - gap.low));
  }
});
