import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stillToDo } from '../../../../src/games/factory/analysis/checklist';
import { oneBatch, planCosts, roundTrip, unitsNeeded } from '../../../../src/games/factory/analysis/estimates';
import { planWarnings } from '../../../../src/games/factory/analysis/plan-warnings';
import { standingsOf } from '../../../../src/games/factory/analysis/stalls';
import { emptyPlan } from '../../../../src/games/factory/model/plan';
import { aFactory, campaignFiles, campaignText, caseNames, caseText, finish, plantFrom, type Json } from '../builders';

function warningsFor(edit: (plan: Json) => unknown, file = '05-electric-scooters.json') {
  const plant = plantFrom(campaignText(file));
  const plan = structuredClone(plant.level.defaultPlan);
  edit(plan);
  return planWarnings(plant, plan).map(({ text }) => text);
}

test('every default plan completes the checklist, and an empty plan leaves five steps to do', () => {
  for (const plant of [...caseNames.map(caseText), ...campaignFiles.map(campaignText)].map(plantFrom)) {
    expect(Object.values(stillToDo(plant, plant.level.defaultPlan)).flat()).toEqual([]);
  }
  const toDo = stillToDo(plantFrom(campaignText('02-skateboard-decks.json')), emptyPlan());
  expect(Object.values(toDo).map((items) => items.length > 0)).toEqual([true, true, true, true, true, false]);
});

test.each(campaignFiles)('the default plan of %s gets no warning', (file) => {
  expect(warningsFor(() => {}, file)).toEqual([]);
});

test.each<[string, (plan: Json) => unknown]>([
  [
    '“Fit batteries” can never start: it handles 17 scooters at a time, and Final assembly holds only 16.',
    (plan) => (plan.activities['fit-battery'].batch = 17),
  ],
  [
    '“Chassis to WIP storage” can never start: it handles 5 chassis at a time, and WIP storage holds only 4.',
    (plan) => (plan.slots.wip = 2),
  ],
  ['“Buy frames” can never start', (plan) => (plan.activities['buy-frame'].quantity = 131)],
  ['You are buying no wheels', (plan) => (plan.activities['buy-wheel'].quantity = 0)],
  ['Nobody can do “Press wheels” or “Fit batteries”.', (plan) => (plan.workers = [{ role: 'handler' }])],
  ['You have no forklift', (plan) => delete plan.equipment.forklift],
  [
    'The cap of 4 on “Frames to the press” is below its unit load of 5.',
    (plan) => (plan.activities['frames-to-press'].cap = 4),
  ],
  ['Raw storage can deadlock', (plan) => delete plan.activities['frames-to-raw'].cap],
  [
    'yet above the reorder point of 0',
    (plan) => Object.assign(plan.activities['buy-frame'], { reorderPoint: 0, quantity: 25 }),
  ],
])('warns: %s', (text, edit) => {
  expect(warningsFor(edit)).toContainEqual(expect.stringContaining(text));
});

test('on a simple line, a plan is warned of exactly when it would jam', () => {
  const size = fc.integer({ min: 1, max: 10 });
  const outcomes = new Set<boolean>();
  fc.assert(
    fc.property(size, size, size, fc.nat(6), (quantity, unitLoad, batch, reorderPoint) => {
      const factory = aFactory((level) => {
        Object.assign(level, { cash: 1e6, horizon: 20_000, orders: [] });
        level.stations[1].capacity = { bar: 10, bracket: 1e6 };
        level.defaultPlan.activities = {
          buy: { supplier: 'mill', reorderPoint, quantity },
          feed: { unitLoad },
          cut: { batch },
        };
      });
      finish(factory);
      const jammed = standingsOf(factory)[2].stuck;
      outcomes.add(jammed);
      expect(planWarnings(factory.plant, factory.plant.level.defaultPlan).length > 0).toBe(jammed);
    }),
    { seed: 5, numRuns: 200 },
  );
  expect(outcomes.size).toBe(2);
});

test('the costs shown in setup agree with a working on paper', () => {
  const { plant } = aFactory();
  const [, feed, cut] = plant.activities;
  expect(unitsNeeded(plant)).toEqual([5, 10]);
  expect(feed.kind === 'transport' && roundTrip(plant, feed, 5)).toEqual({ minutes: 6, units: 5, dollars: 0.8 });
  expect(cut.kind === 'operation' && oneBatch(plant, cut, 5)).toMatchObject({ minutes: 25, units: 10 });
  expect(planCosts(plant, plant.level.defaultPlan)).toEqual({
    wagesPerHour: 17,
    rentPerHour: 0,
    parts: 4,
    work: expect.closeTo((0.8 + (25 * 13) / 60 + (10 * 8) / 60) / 10),
  });
});
