/** The edges of the rules, worked by hand on the one-order case. */
import { expect, test } from 'vitest';
import { lotCost } from '../../../../src/games/factory/model/activities/purchase';
import { toCents } from '../../../../src/games/factory/model/ledger';
import { aFactory, finish, type Json } from '../builders';

const run = (edit: (level: Json) => unknown) => finish(aFactory(edit));

test('an operation with a reorder point makes a batch only when its stock has fallen that far', () => {
  const made = (reorderPoint: number | undefined) =>
    finish(
      aFactory((level) => {
        Object.assign(level.stations[1], { capacity: { bar: 40, bracket: 40 }, stock: { bar: 40 } });
        Object.assign(level.activities[2], { yield: 1, reorderPoint });
        level.defaultPlan.activities.cut.batch = 5;
        level.orders = [{ part: 'bracket', quantity: 3, count: 4, at: 600, every: 600, dueIn: 60 }];
        level.cash = 1e6;
        level.horizon = 1300;
      }),
    ).activities.cut.units;
  // Stock of 5 falls to 2 and is topped up to 7, then falls to 4. Left to push, it refills its bucket of 40.
  expect([made(2), made(undefined)]).toEqual([10, 45]);
});

test('a lot that reaches a price break pays that price for every unit', () => {
  const offer = {
    orderCost: 0,
    prices: [
      { from: 1, price: 8 },
      { from: 5, price: 6 },
    ],
  };
  expect([lotCost(offer, 4), lotCost(offer, 5)]).toEqual([32, 30]);
});

test('half a cent rounds up, even when floating point leaves it short', () => {
  expect([1.005, 2.675, 0.004999].map(toCents)).toEqual([101, 268, 0]);
});

test('a late lot adds its delay', () => {
  expect(run((level) => Object.assign(level.suppliers[0].offers[0], { serviceLevel: 0, delay: 7 })).minutes).toBe(115);
});

test('defects are paid for and scrapped, at the stated rate', () => {
  const { activities, expenses } = run((level) => {
    level.cash = 1e6;
    level.stations[0].capacity.bar = 20_000;
    level.suppliers[0].offers[0].quality = 0.9;
    level.defaultPlan.activities.buy.quantity = 20_000;
  });
  expect(expenses.parts).toBe(100_010);
  expect(Math.abs(activities.buy.units - 18_000)).toBeLessThan(4 * Math.sqrt(20_000 * 0.09));
});

test('a breakdown suspends the step, and uptime that ends with the step is no breakdown', () => {
  const withUptime = (uptime: number) => run((level) => (level.machines[0].failures = { uptime, repair: 6 }));
  expect(withUptime(10)).toMatchObject({
    minutes: 120,
    machines: { saw: { breakdowns: 2 } },
    expenses: { machineUse: 1.25 },
  });
  expect(withUptime(25)).toMatchObject({ minutes: 108, machines: { saw: { breakdowns: 0 } } });
});

test('an order whose goods are ready at its due instant ships on time; a moment later it is lost, or late', () => {
  const withTerms = (terms: object) => run((level) => Object.assign(level.orders[0], terms));
  expect(withTerms({ dueIn: 70 }).orders).toMatchObject({ shipped: 1, late: 0 });
  expect(withTerms({ dueIn: 69.999, penalty: 9 })).toMatchObject({
    result: 'failed-orders',
    expenses: { penalties: 9 },
  });
  expect(withTerms({ dueIn: 40, grace: 30, lateCostPerHour: 20 })).toMatchObject({
    orders: { late: 1 },
    expenses: { penalties: 10 },
  });
});

test('a step due at the horizon finishes, and work under way counts as its output', () => {
  expect(run((level) => (level.horizon = 108)).orders.shipped).toBe(1);
  const midway = run((level) => {
    level.horizon = 80;
    level.parts[0].value = 1;
    level.parts[1].value = 2;
  });
  expect(midway).toMatchObject({ result: 'completed', closingValue: 450 + 5 + 20, expenses: { machineUse: 0.6 } });
});

test('a penalty or a service that takes the cash below zero is bankruptcy, whatever else applies', () => {
  expect(run((level) => Object.assign(level.orders[0], { dueIn: 1, penalty: 5000 }))).toMatchObject({
    result: 'bankrupt',
    minutes: 31,
  });
  expect(
    run((level) => Object.assign(level, { horizon: 40, orders: [{ ...level.orders[0], penalty: 5000 }] })).result,
  ).toBe('bankrupt');
  const serviced = run((level) => {
    level.machines[0].maintenance = { cost: 5000, time: 1 };
    level.defaultPlan.maintenance = { saw: 25 };
  });
  expect(serviced).toMatchObject({ result: 'bankrupt', minutes: 93 });
});

test('cash that reaches exactly zero as the customer pays is not bankruptcy', () => {
  expect(run((level) => (level.cash = 920.05)).result).toBe('completed');
  expect(run((level) => (level.cash = 920.04)).result).toBe('bankrupt');
});

test('stars go only to a completed run', () => {
  expect(run((level) => (level.stars = [0, 29.95, 30])).stars).toBe(2);
  expect(run((level) => Object.assign(level, { cash: 800, stars: [-999, -998, -997] })).stars).toBe(0);
});

test('ids that every JavaScript object has are ordinary ids', () => {
  const report = run((level) => {
    level.activities[4].id = 'constructor';
    level.machines.push({ ...level.machines[0], id: 'toString' });
  });
  expect(report).toMatchObject({ minutes: 108, expenses: { machinePurchase: 400 } });
});

test('a loop that takes no time stops with an error that names the busiest activity', () => {
  expect(() =>
    run((level) => {
      level.stations[1].stock = { bar: 5 };
      Object.assign(level.activities[2], { output: 'bar', yield: 1, time: 0, setup: 0 });
      level.stations[1].capacity.bar = 10;
      level.defaultPlan.activities = { cut: { batch: 1 } };
    }),
  ).toThrow(/5,000,000 steps within one instant.*"cut"/);
});
