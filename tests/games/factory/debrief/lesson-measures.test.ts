import { describe, expect, test } from 'vitest';
import { choicesOf, mainDecision } from '../../../../src/games/factory/analysis/debrief/choices';
import { littleOf } from '../../../../src/games/factory/analysis/debrief/little';
import { luckOf } from '../../../../src/games/factory/analysis/debrief/luck';
import { purchaseMeasures } from '../../../../src/games/factory/analysis/debrief/purchases';
import { recordRun } from '../../../../src/games/factory/analysis/debrief/recorder';
import { wipSeries } from '../../../../src/games/factory/analysis/debrief/series';
import { sum } from '../../../../src/games/factory/analysis/debrief/shares';
import { reportOn } from '../../../../src/games/factory/model/report';
import { campaignText, plantFrom } from '../builders';
import { line, recordOf, slowDrill } from './plants';

function played(file: string, activity: string, settings: object, seed = 1) {
  const plant = plantFrom(campaignText(file));
  const plan = structuredClone(plant.level.defaultPlan);
  Object.assign(plan.activities[activity], settings);
  return recordRun(plant, { seed, plan, commands: [] });
}

test.each([4, 10])('on a line of %i cards, the work in process is the cards', (cap) => {
  const record = played('11-toy-robots.json', 'release', { cap });
  const { wip, throughput, flowTime, unexplained } = littleOf(record)!;
  expect(wip).toBeGreaterThan(0.9 * cap);
  expect(Math.max(...wipSeries(record).y)).toBeLessThanOrEqual(cap);
  expect(flowTime / (cap / throughput)).toBeCloseTo(0.96, 1);
  expect(unexplained).toBeCloseTo(0, 6);
});

test('the chart of work in process ends on the units that Little’s law says are still inside', () => {
  const record = played('09-water-bottles.json', 'mould', {});
  expect(littleOf(record)!.unitsInside).toBeGreaterThan(0);
  expect(wipSeries(record).y.at(-1)).toBeCloseTo(littleOf(record)!.unitsInside, 6);
});

test('a purchase’s three costs are those in the ledger', () => {
  const record = recordOf(
    line((level) => {
      level.suppliers[0].offers[0].orderCost = 25;
      level.parts[0].holdingCostPerHour = 0.5;
      // Nothing draws on the dock, so it holds 30 bars for an hour and 70 from then on.
      delete level.defaultPlan.activities.feed;
      level.horizon = 600;
    }),
  );
  const [{ costs }] = purchaseMeasures(record);
  expect(costs).toEqual({ buying: 40 * 8, ordering: 25, holding: 0.5 * (30 + 70 * 9) });
  expect(reportOn(record.factory).expenses).toMatchObject({ parts: 345, holding: costs!.holding });
});

describe('desk lamps', () => {
  const runs = (reorderPoint: number) =>
    Array.from({ length: 12 }, (_, seed) => played('08-desk-lamps.json', 'buy-bulbs', { reorderPoint }, seed + 1));
  const [bare, ample] = [runs(50), runs(130)];
  function shareRunOut(records: typeof bare) {
    const covers = records.map((record) => purchaseMeasures(record)[0].cover!);
    return sum(covers.map(({ stockOuts }) => stockOuts)) / sum(covers.map(({ leadTimes }) => leadTimes));
  }

  test('with no safety stock about half of lead times run out, as the textbook says, and with plenty none', () => {
    expect(Math.abs(shareRunOut(bare) - 0.5)).toBeLessThan(0.12);
    expect(shareRunOut(ample)).toBe(0);
  });

  test('a good score is called lucky with no safety stock, and never with enough', () => {
    const good = bare.map((record) => reportOn(record.factory).stars >= 2);
    expect(new Set(good).size).toBe(2);
    expect(bare.map((record) => luckOf(record) !== undefined)).toEqual(good);
    const sound = runs(90).filter((record) => reportOn(record.factory).stars >= 2);
    expect(new Set(sound.map(luckOf))).toEqual(new Set([undefined]));
  });
});

test('the wait for the first lot at an empty dock is not held against the reorder point', () => {
  const record = recordOf(
    line((level) => {
      delete level.stations[0].stock;
      Object.assign(level.defaultPlan.activities.buy, { reorderPoint: 80, quantity: 100 });
    }),
  );
  const [{ cover }] = purchaseMeasures(record);
  expect(cover).toEqual({ leadTimes: record.factory.state.activities[0].completed - 1, stockOuts: 0 });
});

test('a dock that is emptied into a storage has not run out', () => {
  const record = recordOf(
    line((level) => {
      const place = { at: [4, 4], size: [1, 1], door: [4, 3] };
      level.floor.height += 5;
      level.stations.push({
        id: 'store',
        kind: 'storage',
        ...place,
        slots: 999,
        slotCostPerHour: 0,
        stock: { bar: 300 },
      });
      level.activities.push({ ...level.activities[1], id: 'put-away', to: 'store' });
      level.activities[1].from = 'store';
      level.defaultPlan.slots = { store: 999 };
      level.defaultPlan.activities['put-away'] = { unitLoad: 5 };
      level.defaultPlan.activities.buy.reorderPoint = 0;
    }),
  );
  const [{ cover }] = purchaseMeasures(record);
  expect(cover!.leadTimes).toBeGreaterThan(3);
  expect(cover!.stockOuts).toBe(0);
});

test('the plan is given with the lesson’s focus first, and the many others by kind', () => {
  const plant = plantFrom(
    line((level) => {
      slowDrill(level);
      level.lesson = { objective: 'Ship.', focus: ['machines.drill'] };
    }),
  );
  const plan = plant.level.defaultPlan;
  const { main, rest } = choicesOf(plant, plan);
  expect(main).toEqual([{ name: 'Drill: how many', value: '1' }]);
  expect(rest).toContainEqual({ name: 'Workers', value: 'Handlers 1, Operators 2' });
  expect(rest).toContainEqual({ name: 'Batch size', value: 'Cut 1, Bore 1' });
  expect(mainDecision(plant, plan, plan)).toBe('Drill: how many = 1');
  expect(mainDecision(plant, { ...plan, machines: { saw: 2, drill: 1 } }, plan)).toBe('Saw: how many = 2');
});
