import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findProblems } from '../../../../src/games/factory/analysis/problems/find-problems';
import { emptyFloor } from '../../../../src/games/factory/editor/draft/empty-floor';
import { readLevel } from '../../../../src/games/factory/model/format/read';
import { campaignFiles, campaignText, edited, type Json } from '../builders';

const after = (edit: (level: Json) => unknown) => findProblems(JSON.parse(edited(edit)));

test.each(campaignFiles)('%s has no problems, nor has any of its variants', (file) => {
  expect(findProblems(JSON.parse(campaignText(file)))).toEqual([]);
});

test('an empty floor gets a list of what to do, and no scolding', () => {
  const problems = findProblems(emptyFloor());
  expect(problems.map(({ todo, message }) => todo && /^Add [^,:]*/.exec(message)?.[0])).toEqual([
    'Add a receiving dock',
    'Add a workshop',
    'Add a dispatch bay',
    'Add customers’ orders',
  ]);
});

function wallIn(level: Json) {
  const [x, y] = level.stations[1].door;
  const beside = [
    [x - 1, y],
    [x + 1, y],
    [x, y - 1],
    [x, y + 1],
  ];
  level.floor.walls = beside.map((at) => ({ at, size: [1, 1] }));
}
const stopBuying = (level: Json) => (level.activities.shift(), delete level.defaultPlan.activities.buy);
const overload = (level: Json) => (level.activities[2].time = 900);

test.each<[string, (level: Json) => unknown, string, string]>([
  ['a door walled in', wallIn, 'stations.1.door', 'Cutting: its door is walled in'],
  [
    'a lead time longer than the level',
    (level) => (level.suppliers[0].offers[0].leadTime = 10_080),
    'suppliers.0.offers.0.leadTime',
    'Shorten the lead time',
  ],
  [
    'two parts of one name',
    (level) => (level.parts[1].name = level.parts[0].name = 'bar'),
    'parts.1.name',
    'cannot tell them apart',
  ],
  ['a part that nothing supplies', stopBuying, 'parts.0', 'Nothing supplies bars'],
  [
    'a missing transport',
    (level) => (level.activities.splice(1, 1), delete level.defaultPlan.activities.feed),
    'stations.1',
    'Nothing brings bars to Cutting. Connect Dock to it.',
  ],
  [
    'a buffer smaller than a batch',
    (level) => (level.defaultPlan.activities.cut.batch = 50),
    'stations.1.capacity.bar',
    '“Cut” can never start: it handles 50 bars',
  ],
  ['demand above capacity', overload, 'machines.0.limit', 'Demand is above the capacity of Saw'],
  ['a price below cost', (level) => (level.parts[1].price = 0.01), 'parts.1.price', 'Selling brackets loses money'],
  [
    'an empty setup',
    (level) => (level.defaultPlan = { workers: [], activities: {} }),
    'defaultPlan',
    'Balance can work out a setup',
  ],
  [
    'a negative figure',
    (level) => (level.machines[0].costPerHour = -1),
    'machines.0.costPerHour',
    'Saw: the cost per hour is negative.',
  ],
  [
    'a range out of order',
    (level) => (level.activities[2].time = { uniform: [3, 1] }),
    'activities.2.time',
    'Put the smallest first.',
  ],
  [
    'a faulty variant',
    (level) => (level.variants = [{}, { cash: -1 }]),
    'variants.1',
    'Variant 2. The level: the cash is negative.',
  ],
  [
    'a slow variant',
    (level) => (level.variants = [{ 'activities.cut.time': 900 }]),
    'variants.0',
    'Variant 1. Demand is above',
  ],
])('%s is named on the thing at fault', (_, edit, path, words) => {
  const found = after(edit).map((problem) => ({ ...problem, path: problem.path.join('.') }));
  expect(found).toContainEqual(expect.objectContaining({ path, message: expect.stringContaining(words) }));
});

test('a machine that cannot keep up is no problem where the orders may be lost', () => {
  expect(after((level) => (overload(level), (level.maxFailedOrders = 1)))).toEqual([]);
});

test('an unsound figure is one problem, and nothing is worked out from it', () => {
  expect(after((level) => (level.cash = -5)).map(({ place }) => place)).toEqual(['cash']);
});

test('a fault in one layer hides none in another', () => {
  const found = after((level) => {
    level.cash = -5;
    wallIn(level);
    level.activities[3].equipment = 'crane';
    level.defaultPlan.machines.saw = 99;
    overload(level);
  });
  expect(found.map(({ place }) => place)).toEqual(
    expect.arrayContaining([
      'cash',
      'stations[1].door',
      'activities[3].equipment',
      'defaultPlan.machines.saw',
      'machines[0].limit',
    ]),
  );
});

/** The editor offers only sound values for these. */
const CHOICES = ['kind', 'role'];

function pathsIn(data: Json, path: string[] = []): string[][] {
  const below = typeof data === 'object' ? Object.keys(data).flatMap((key) => pathsIn(data[key], [...path, key])) : [];
  return path.length > 0 ? [path, ...below] : below;
}

test('whatever is done to a draft, it has a fault exactly when it would be refused, in words with no syntax', () => {
  const { variants: _, ...sound } = JSON.parse(campaignText('11-toy-robots.json'));
  const change = fc.tuple(
    fc.constantFrom(...pathsIn(sound).filter((path) => !CHOICES.includes(path.at(-1)!))),
    fc.nat(5),
  );
  fc.assert(
    fc.property(fc.array(change, { minLength: 1, maxLength: 4 }), (changes) => {
      const draft = structuredClone(sound);
      for (const [path, how] of changes) {
        const parent = path.slice(0, -1).reduce((node, key) => node?.[key], draft);
        const key = path.at(-1)!;
        if (typeof parent?.[key] === 'number') parent[key] = [0, -1, 0.5, 3, 100, 1e13][how];
        else if (typeof parent?.[key] === 'string') parent[key] = ['', 'nothing', sound.stations[0].id][how % 3];
        else if (Array.isArray(parent) && path.length === 2) parent.splice(Number(key), 1);
      }
      const problems = findProblems(draft);
      expect(problems.some(({ severity }) => severity === 'fault')).toBe(!readLevel(JSON.stringify(draft)).ok);
      for (const { message } of problems) expect(message).not.toMatch(/["{]|\[\d|undefined|NaN|Infinity/);
    }),
    { seed: 9, numRuns: 120 },
  );
});

test.each([[null], [5], [[]], [{}], [{ format: 2 }]])('%j is no level, and no crash', (data) => {
  expect(findProblems(data)[0].severity).toBe('fault');
});
