/** Worked by hand on the one-order case: Ada hauls from minute 60 to 65, and Bo saws from 68 to 93. */
import { expect, test } from 'vitest';
import { decide, type Decision } from '../../../../src/games/factory/model/commands';
import { currentPlan } from '../../../../src/games/factory/model/current-plan';
import { advanceTo } from '../../../../src/games/factory/model/run';
import type { Factory } from '../../../../src/games/factory/model/state';
import { MINUTE } from '../../../../src/games/factory/model/time';
import { aFactory, finish, type Json } from '../builders';

const SAW = { kind: 'machine', id: 'saw', unit: 1 } as const;

function at(factory: Factory, minute: number, decision: Decision) {
  advanceTo(factory, minute * MINUTE);
  return decide(factory, decision);
}

const withService = (level: Json) => (level.machines[0].maintenance = { cost: 25, time: 10 });

test('a busy worker who is fired finishes the job, and is paid until then', () => {
  const factory = aFactory();
  at(factory, 70, { kind: 'fire', worker: 1 });
  expect(factory.state.workers[1]).toMatchObject({ status: 'busy', leaving: true });
  expect(currentPlan(factory).workers).toEqual([{ role: 'handler' }]);
  expect(finish(factory)).toMatchObject({ minutes: 108, expenses: { firing: 250, wages: 28.1 } });
});

test('an idle worker who is fired goes at once', () => {
  const factory = aFactory();
  at(factory, 30, { kind: 'fire', worker: 1 });
  expect(finish(factory)).toMatchObject({ result: 'failed-orders', minutes: 150, expenses: { wages: 17.5 + 5 } });
});

test('a new role and its wage begin when the job in hand ends', () => {
  const factory = aFactory();
  at(factory, 70, { kind: 'assign', worker: 1, role: 'versatile' });
  expect(finish(factory).expenses.wages).toBe(12.6 + 15.5 + 3);
});

test('a busy machine that is sold finishes its batch, and fetches less for the hours it worked', () => {
  const factory = aFactory((level) => (level.machines[0].depreciationPerHour = 0.12));
  at(factory, 70, { kind: 'sell', asset: SAW });
  const report = finish(factory);
  expect(report).toMatchObject({ result: 'completed', income: { machineSales: 340 }, closingValue: 90 });
  expect(report.machines.saw.utilization).toBeCloseTo(25 / 93);
});

test('selling up at the end leaves the score as it was, and a sale never returns less than nothing', () => {
  const factory = aFactory();
  at(factory, 107, { kind: 'sell', asset: SAW });
  expect(finish(factory).score).toBe(finish(aFactory()).score);
  expect(finish(aFactory((level) => (level.machines[0].depreciationPerHour = 9))).closingValue).toBe(90);
});

test('a service by hand takes the machine out of work, or waits for its batch', () => {
  const [early, busy] = [aFactory(withService), aFactory(withService)];
  at(early, 60, { kind: 'service', asset: SAW });
  expect(finish(early)).toMatchObject({ minutes: 113, expenses: { machineMaintenance: 25 } });
  at(busy, 70, { kind: 'service', asset: SAW });
  expect(finish(busy)).toMatchObject({ minutes: 108, expenses: { machineMaintenance: 25 } });
});

test('work under way ends on its old terms', () => {
  const factory = aFactory();
  at(factory, 66, { kind: 'configure', activity: 'cut', settings: { batch: 1 } });
  expect(finish(factory)).toMatchObject({ minutes: 108, activities: { cut: { completed: 1, units: 10 } } });
});

test('a command applies after the steps due at its instant, and before the pass', () => {
  const factory = aFactory();
  at(factory, 60, { kind: 'configure', activity: 'feed', settings: null });
  expect(finish(factory)).toMatchObject({ stock: { dock: { bar: 5 } }, activities: { feed: { completed: 0 } } });
});

test('priority decides who gets the last of the cash', () => {
  const factory = aFactory((level) => {
    level.cash = 770;
    level.parts.push({ id: 'bolt' });
    level.stations[0].capacity.bolt = 5;
    level.suppliers[0].offers.push({ part: 'bolt', leadTime: 1, prices: [{ from: 1, price: 10 }] });
    level.activities.push({ id: 'bolts', kind: 'purchase', part: 'bolt', to: 'dock' });
    level.defaultPlan.activities.bolts = { supplier: 'mill', reorderPoint: 0, quantity: 5 };
  });
  at(factory, 0, { kind: 'prioritise', priority: ['bolts'] });
  expect(finish(factory).expenses.parts).toBe(50);
});

test('slots in use cannot be given up', () => {
  const factory = aFactory(undefined, 1, 'backorders');
  expect(at(factory, 30, { kind: 'rent', station: 'raw', slots: 0 })).toMatch(/in use cannot be given up/);
  expect(at(factory, 30, { kind: 'rent', station: 'raw', slots: 91 })).toMatch(/only 90 slots/);
  expect(at(factory, 30, { kind: 'rent', station: 'raw', slots: 60 })).toBeUndefined();
});

test.each<[Decision, RegExp]>([
  [{ kind: 'buy', type: SAW }, /costs \$400, and you have \$100/],
  [{ kind: 'fire', worker: 0 }, /costs \$250/],
  [{ kind: 'fire', worker: 9 }, /no such worker/],
  [{ kind: 'service', asset: SAW }, /cannot be serviced/],
  [{ kind: 'sell', asset: { ...SAW, unit: 2 } }, /no such thing/],
  [{ kind: 'assign', worker: 0, role: 'handler', activities: ['cut'] }, /outside the role/],
  [{ kind: 'configure', activity: 'feed', settings: { unitLoad: 11 } }, /at most 10/],
  [{ kind: 'configure', activity: 'cut', settings: { batch: 0.5 } }, /whole numbers/],
  [{ kind: 'prioritise', priority: ['cut', 'cut'] }, /repeated/],
])('%j is refused, and changes nothing', (decision, reason) => {
  const factory = aFactory(undefined, 1, 'bankrupt');
  const before = structuredClone(factory.state);
  expect(decide(factory, decision)).toMatch(reason);
  expect(factory.state).toEqual(before);
});

test('limits hold while it runs, and nothing can be decided afterwards', () => {
  const factory = aFactory();
  const hire = () => decide(factory, { kind: 'hire', role: 'handler' });
  const buy = () => decide(factory, { kind: 'buy', type: SAW });
  expect([hire(), hire(), buy()]).toEqual([undefined, undefined, undefined]);
  expect([hire(), buy()]).toEqual([expect.stringMatching(/4 workers/), expect.stringMatching(/only 2/)]);
  finish(factory);
  expect(hire()).toBe('The run is over.');
});
