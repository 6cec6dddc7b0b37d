import assert from 'node:assert/strict';
import { expect, test } from 'vitest';
import { deadlockOf } from '../../../../src/games/factory/analysis/deadlock';
import { endingCause } from '../../../../src/games/factory/analysis/ending';
import { explainStanding } from '../../../../src/games/factory/analysis/explain';
import { planWarnings } from '../../../../src/games/factory/analysis/plan-warnings';
import { failureRisk } from '../../../../src/games/factory/analysis/risk';
import { shortRunway } from '../../../../src/games/factory/analysis/runway';
import { standingsOf } from '../../../../src/games/factory/analysis/stalls';
import { troublesOf } from '../../../../src/games/factory/analysis/troubles';
import { decide } from '../../../../src/games/factory/model/commands';
import { openFactory } from '../../../../src/games/factory/model/open-factory';
import { advanceTo } from '../../../../src/games/factory/model/run';
import type { Factory } from '../../../../src/games/factory/model/state';
import { MINUTE } from '../../../../src/games/factory/model/time';
import { aFactory, campaignFiles, campaignText, finish, plantFrom } from '../builders';
import { forScenarios, watch } from '../scenarios';

const deadlock = (factory: Factory) => deadlockOf(factory, standingsOf(factory));
const troubles = (factory: Factory) => troublesOf(factory, standingsOf(factory));

test('a storage that one part has filled is named as a deadlock, and doing as it says sets the line going', () => {
  const plant = plantFrom(campaignText('03-loudspeakers.json'));
  const plan = structuredClone(plant.level.defaultPlan);
  plan.slots.raw = 3;
  Object.assign(plan.activities, { 'drivers-to-raw': { unitLoad: 10 }, 'cabinets-to-raw': { unitLoad: 5 } });
  expect(planWarnings(plant, plan)).toMatchObject([{ remedy: { label: 'Cap the drivers' } }]);
  const factory = openFactory(plant, plan, 1);
  while (deadlock(factory).length === 0 && factory.state.result === null)
    advanceTo(factory, factory.state.now + MINUTE);
  expect(deadlock(factory)).toMatchObject([
    { text: 'No room for cabinets in Raw storage, which is full of drivers' },
    { text: 'First keep more drivers out, with a cap of 30 or less', remedy: { label: 'Cap the drivers' } },
    { text: 'Then add at least 1 slot', remedy: { label: 'Rent more slots' } },
  ]);
  expect(troubles(factory)[0].text).toBe('No room for cabinets in Raw storage');
  decide(factory, { kind: 'configure', activity: 'drivers-to-raw', settings: { unitLoad: 10, cap: 30 } });
  decide(factory, { kind: 'rent', station: 'raw', slots: 4 });
  expect(deadlock(factory)).toEqual([]);
  advanceTo(factory, factory.state.now + 120 * MINUTE);
  expect(factory.state.activities[6].completed).toBeGreaterThan(0);
});

test('a load that could never fit says so, and a broken machine is not called under way', () => {
  const tight = aFactory((level) => (level.stations[1].capacity.bar = 4));
  advanceTo(tight, 70 * MINUTE);
  expect(deadlock(tight)).toMatchObject([{ text: '“Feed”: No room for 5 bars at once: Cutting holds only 4' }]);
  const broken = aFactory((level) => (level.machines[0].failures = { uptime: 5, repair: 50 }));
  advanceTo(broken, 80 * MINUTE);
  expect(explainStanding(broken, standingsOf(broken)[2]).text).toBe('Waiting for a repair');
});

test('a missing operator stops the line, but is no deadlock', () => {
  const factory = aFactory((level) => level.defaultPlan.workers.pop());
  advanceTo(factory, 140 * MINUTE);
  expect(deadlock(factory)).toEqual([]);
  expect(troubles(factory)[0]).toMatchObject({
    text: 'Nobody can do “Cut”',
    lasting: true,
    remedy: { label: 'Hire an operator' },
  });
  finish(factory);
  expect(endingCause(factory).join(' ')).toBe(
    '1 customer gave up waiting, and this level allows none. Work had stopped. Nobody can do “Cut”.',
  );
});

test.each(campaignFiles)('the default plan of %s is never called stuck', (file) => {
  const plant = plantFrom(campaignText(file));
  const factory = openFactory(plant, plant.level.defaultPlan, 1);
  let stuck = 0;
  watch(factory, [], () => (stuck += standingsOf(factory).filter((standing) => standing.stuck).length));
  expect([factory.state.result, stuck]).toEqual(['completed', 0]);
});

test('what is called stuck does not start until the player acts or the orders change', () => {
  let checked = 0;
  forScenarios(40, (plant, { plan, seed, commands }) => {
    let stuck: number[] = [];
    const factory = openFactory(plant, plan, seed, ({ kind }) => {
      if (['decided', 'order-failed', 'order-arrived', 'loading', 'sold'].includes(kind)) stuck = [];
    });
    watch(factory, commands, () => {
      for (const index of stuck) assert.equal(factory.state.activities[index].running, 0);
      checked += stuck.length;
      stuck = standingsOf(factory).flatMap((standing) => (standing.stuck ? standing.activity.index : []));
    });
  });
  expect(checked).toBeGreaterThan(1000);
});

test('the cash warning gives the time that bankruptcy then takes', () => {
  expect(shortRunway(aFactory())).toBeUndefined();
  const factory = aFactory(undefined, 1, 'bankrupt');
  advanceTo(factory, 10 * MINUTE);
  expect(Number(shortRunway(factory)) / MINUTE).toBeCloseTo(finish(factory).minutes - 10);
});

test('the risk of failure is level for exponential uptimes, and grows with wear for Weibull ones', () => {
  const risks = (uptime: object) =>
    [0, 100].map((minute) => {
      const factory = aFactory((level) => (level.machines[0].failures = { uptime, repair: 0 }));
      return failureRisk(factory.plant.assetTypes[0], { ...factory.state.assets[0], workedMs: minute * MINUTE }, 0);
    });
  expect(risks({ exponential: 600 })).toEqual([
    expect.closeTo(1 - Math.exp(-0.1), 6),
    expect.closeTo(1 - Math.exp(-0.1), 6),
  ]);
  expect(risks({ weibull: [2, 200] })).toEqual([
    expect.closeTo(1 - Math.exp(-0.09), 6),
    expect.closeTo(1 - Math.exp(0.25 - 0.64), 6),
  ]);
});
