import { describe, expect, test } from 'vitest';
import { replicate } from '../../../src/games/factory/analysis/replications';
import { planFaults } from '../../../src/games/factory/model/format/plan-faults';
import { readLevel } from '../../../src/games/factory/model/format/read';
import type { Plan } from '../../../src/games/factory/model/format/plan-schema';
import { replay } from '../../../src/games/factory/model/replay';
import { campaignFiles, campaignText, plantFrom } from './builders';
import { solved, solvedFiles } from './course/best-plans';

test('every built-in level is sound, gets no warning, and has an id of its own', () => {
  const readings = campaignFiles.map((file) => readLevel(campaignText(file)));
  expect(readings).toMatchObject(campaignFiles.map(() => ({ ok: true, warnings: [] })));
  expect(new Set(readings.map((reading) => reading.ok && reading.value.id)).size).toBe(campaignFiles.length);
});

test.each(campaignFiles)('%s has all the parts of a lesson', (file) => {
  const some = expect.arrayContaining([expect.any(String)]);
  expect(plantFrom(campaignText(file)).level.lesson).toMatchObject({
    topic: expect.any(String),
    hints: some,
    questions: some,
    notes: { mistakes: some, discuss: some },
  });
});

test.each(solvedFiles)('%s lasts 4 to 15 real minutes at its opening speed', (file) => {
  const { plant, level, best } = solved(file);
  for (const { minutes } of [best, level.defaultPlan].flatMap((plan) => replicate(plant, plan, 1, 5))) {
    expect(minutes / (level.lesson?.speed ?? 4) / 60).toSatisfy((real: number) => real >= 4 && real <= 15);
  }
});

describe.each(solvedFiles.slice(0, 4))('the whole factory %s', (file) => {
  const { plant, level, best: good } = solved(file);

  test('has ten orders of 15 to 25 units', () => {
    for (let seed = 1; seed <= 20; seed++) {
      const { state } = replay(plant, { seed, plan: level.defaultPlan, commands: [] });
      expect(state.book.orders.filter(({ quantity }) => quantity >= 15 && quantity <= 25)).toHaveLength(10);
    }
  });

  function meanScore(edit: (plan: Plan) => unknown) {
    const plan = structuredClone(good);
    edit(plan);
    expect([...planFaults(plant, plan)]).toEqual([]);
    return replicate(plant, plan, 1, 30).reduce((total, { score }) => total + score, 0) / 30;
  }

  const machines = plant.assetTypes.filter(({ kind }) => kind === 'machine');
  const purchases = plant.activities.filter((activity) => activity.kind === 'purchase');
  const transports = plant.activities.filter((activity) => activity.kind === 'transport');
  const operations = plant.activities.filter((activity) => activity.kind === 'operation');
  const storages = level.stations.filter((station) => station.kind === 'storage');
  const of = (plan: Plan, { id }: { id: string }) => plan.activities[id];

  test.each<[string, (plan: Plan) => unknown]>([
    ['a worker fewer', (plan) => plan.workers.pop()],
    ['two workers more', (plan) => plan.workers.push({ role: 'handler' }, { role: 'operator' })],
    ['a machine fewer', (plan) => machines.forEach(({ id }) => plan.machines[id]--)],
    ['every machine allowed', (plan) => machines.forEach(({ id, spec }) => (plan.machines[id] = spec.limit))],
    ['half the slots', (plan) => storages.forEach(({ id }) => (plan.slots[id] = Math.ceil(plan.slots[id] / 2)))],
    ['every slot', (plan) => storages.forEach(({ id, slots }) => (plan.slots[id] = slots))],
    ['loads of one', (plan) => transports.forEach((move) => (of(plan, move).unitLoad = 1))],
    ['full loads', (plan) => transports.forEach((move) => (of(plan, move).unitLoad = move.equipment.spec.load))],
    ['batches of one', (plan) => operations.forEach((work) => (of(plan, work).batch = 1))],
    [
      'the largest batches',
      (plan) => operations.forEach((work) => (of(plan, work).batch = work.output.capacity / work.yield)),
    ],
    ['tiny lots', (plan) => purchases.forEach((buy) => (of(plan, buy).quantity = 3))],
    ['lots that fill the dock', (plan) => purchases.forEach((buy) => (of(plan, buy).quantity = buy.dock.capacity))],
    ['reordering at nothing', (plan) => purchases.forEach((buy) => (of(plan, buy).reorderPoint = 0))],
    ['keeping the dock full', (plan) => purchases.forEach((buy) => (of(plan, buy).reorderPoint = buy.dock.capacity))],
    ['servicing every half hour', (plan) => machines.forEach(({ id }) => (plan.maintenance[id] = 30))],
  ])('%s costs score', (_, edit) => {
    expect(meanScore(edit)).toBeLessThan(meanScore(() => {}) - 25);
  });

  test('with no servicing, more orders are late', () => {
    const late = (plan: Plan) => replicate(plant, plan, 1, 100).reduce((total, { orders }) => total + orders.late, 0);
    expect(late({ ...good, maintenance: {} })).toBeGreaterThan(1.2 * late(good));
  });
});
