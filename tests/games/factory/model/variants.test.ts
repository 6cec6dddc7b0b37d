import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readLevel, skimLevel } from '../../../../src/games/factory/model/format/read';
import { levelHash } from '../../../../src/games/factory/model/records';
import { pickVariant, variantCount, variantOf } from '../../../../src/games/factory/model/variants';
import { describeFault } from '../../../../src/kit/reading/fault';
import { campaignFiles, campaignText, edited, plantFrom, type Json } from '../builders';

const withVariants = (...variants: unknown[]) => edited((level) => (level.variants = variants));
const levelOf = (text: string) => plantFrom(text).level;

function messages(text: string) {
  const reading = readLevel(text);
  return (reading.ok ? reading.warnings : reading.faults).map(describeFault);
}

test('a level from before variants has the hash that its save recorded, and is the same for all', () => {
  const sample = (name: string) => readFileSync(new URL(`../samples/${name}.json`, import.meta.url), 'utf8');
  const level = levelOf(sample('level-1'));
  expect(levelHash(level)).toBe(JSON.parse(sample('save-1')).levelHash);
  expect([variantCount(level), pickVariant(level, 1, 'ada')]).toEqual([0, undefined]);
});

test.each<[string, Json, (level: Json) => unknown]>([
  ['a field', { cash: 7000 }, (level) => (level.cash = 7000)],
  ['an entry by its index', { 'orders[0].dueIn': 99 }, (level) => (level.orders[0].dueIn = 99)],
  ['an entry by its id', { 'machines.saw.price': 7 }, (level) => (level.machines[0].price = 7)],
  ['a new field', { horizon: 900, briefing: 'Hi' }, (level) => Object.assign(level, { briefing: 'Hi', horizon: 900 })],
  ['a field taken out', { 'orders[0].penalty': null }, (level) => delete level.orders[0].penalty],
  [
    'a whole list, whose defaults are filled in',
    { orders: [{ dueIn: { exponential: 50 }, quantity: 2, part: 'bracket' }] },
    (level) => (level.orders = [{ part: 'bracket', quantity: 2, dueIn: { exponential: 50 } }]),
  ],
])('a variant that changes %s is the level that an author would have written', (_, changes, edit) => {
  const level = levelOf(withVariants({}, changes));
  const before = JSON.stringify(level);
  expect(levelHash(variantOf(level, 2))).toBe(levelHash(levelOf(edited(edit))));
  expect(levelHash(variantOf(level, 1))).toBe(levelHash(levelOf(edited(() => {}))));
  expect(JSON.stringify(level)).toBe(before);
});

test('each built-in variant’s text reads back to the same hash, which no other has', () => {
  const variants = campaignFiles
    .map((file) => levelOf(campaignText(file)))
    .flatMap((level) => (level.variants ?? []).map((_, index) => variantOf(level, index + 1)));
  const hashes = variants.map(levelHash);
  expect(variants.map((variant) => levelHash(levelOf(JSON.stringify(variant))))).toEqual(hashes);
  expect(new Set(hashes).size).toBeGreaterThanOrEqual(56);
  expect(new Set(hashes).size).toBe(hashes.length);
});

test.each([0, 3, 1.5, -1])('there is no variant %s of two', (number) => {
  expect(() => variantOf(levelOf(withVariants({}, {})), number)).toThrow(`variant ${number}: the level has no such`);
});

describe('a faulty variant', () => {
  test.each<[Json, string]>([
    [{ cash: -1 }, 'cash: is negative'],
    [{ csah: 1 }, 'csah: unknown field "csah". Did you mean "cash"?'],
    [{ cash: null }, 'cash: is missing'],
    [{ 'machines.sow.price': 1 }, 'machines.sow.price: nothing in that list has the id "sow". Did you mean "saw"?'],
    [{ 'orders.first.at': 1 }, 'orders.first.at: nothing in that list has the id "first". Name an entry by its index'],
    [{ 'orders[1].at': 1 }, 'orders[1].at: there is no entry [1] in a list of 1'],
    [{ 'wrokers.limit': 1 }, 'wrokers.limit: the level has no "wrokers" there. Did you mean "workers"?'],
    [{ 'cash.more': 1 }, 'cash.more: "more" is not a part of what comes before it'],
    [{ 'orders[x]': 1 }, 'orders[x]: is not a place in a level'],
    [{ id: 'other' }, 'id: is the same in every variant'],
    [{ variants: [] }, 'variants: is the same in every variant'],
    [{ 'machines[0]': {}, 'machines.saw.price': 1 }, 'machines.saw.price: is also changed by "machines[0]"'],
    [{ 'workers.__proto__.limit': 1 }, 'workers.__proto__.limit: "__proto__" is not a part'],
    [{ 'constructor.prototype.limit': 1 }, 'constructor.prototype.limit: the level has no "constructor" there'],
    [{ 'orders[0].part': 'pig' }, 'orders[0].part: there is no part with the id "pig"'],
    [{ 'defaultPlan.machines.saw': 99 }, 'defaultPlan.machines.saw: '],
    [{ lesson: { objective: '', focus: ['nothing'] } }, 'lesson.focus[0]: there is no numeric control'],
  ])('%j is named, with the place', (changes, start) => {
    const text = withVariants({}, changes);
    expect(readLevel(text).ok).toBe(false);
    expect(messages(text)[0].slice(0, start.length + 11)).toBe(`variant 2, ${start}`);
  });

  test('is passed over in skimming', () => {
    expect(skimLevel(withVariants({ cash: -1 })).ok).toBe(true);
  });

  test('too many variants, or changes, are refused', () => {
    const changes = Object.fromEntries(Array.from({ length: 101 }, (_, index) => [`field${index}`, 1]));
    expect(messages(withVariants(changes))).toEqual([expect.stringMatching(/^variants\[0]: .* 100 changes/)]);
    expect(messages(withVariants(...Array(51).fill({})))).toEqual([expect.stringMatching(/^variants: .* 50 variants/)]);
    expect(messages(withVariants(...Array(50).fill({ cash: -1 })))).toHaveLength(25);
  });

  test('any changes at all give faults that name the variant, or a level that reads back', () => {
    const step = fc.constantFrom(
      '.orders',
      '[0]',
      '[9]',
      '.saw',
      '.machines',
      '.price',
      '.cash',
      '.length',
      '.',
      '.at',
    );
    const place = fc.array(step, { minLength: 1, maxLength: 4 }).map((steps) => steps.join('').slice(1));
    const changes = fc.dictionary(place, fc.oneof(fc.nat(9000), fc.jsonValue({ maxDepth: 1 })), { maxKeys: 2 });
    const property = fc.property(changes, (variant) => {
      const reading = readLevel(withVariants(variant));
      if (reading.ok) expect(readLevel(JSON.stringify(variantOf(reading.value, 1))).ok).toBe(true);
      else for (const fault of reading.faults) expect(fault.place).toMatch(/^variant 1/);
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });
});

test('a variant is warned of what is new in it, and of stars that are not its own', () => {
  const text = edited((level) => {
    level.stars = [1, 2, 3];
    level.parts[0].value = 999;
    level.variants = [{ stars: [2, 3, 4] }, { cash: 9000 }, { stars: [2, 3, 4], 'parts[1].value': 999 }];
  });
  expect(messages(text).map((message) => message.split(':')[0])).toEqual([
    'parts[0].value',
    'variant 2, stars',
    'variant 3, parts[1].value',
  ]);
});

describe('picking a variant', () => {
  const level = levelOf(withVariants(...Array(8).fill({})));
  const ids = Array.from({ length: 800 }, (_, index) => String(index + 123).padStart(5, '0'));
  const picks = ids.map((id) => pickVariant(level, 7, id));

  test('spreads a run of ids evenly', () => {
    const counts = [1, 2, 3, 4, 5, 6, 7, 8].map((number) => picks.filter((pick) => pick === number).length);
    expect(counts.reduce((total, count) => total + count)).toBe(800);
    // The 99th percentile of χ² with 7 degrees of freedom.
    expect(counts.reduce((total, count) => total + (count - 100) ** 2 / 100, 0)).toBeLessThan(18.48);
  });

  test('is new for each assignment and each level', () => {
    const kept = (others: unknown[]) => others.filter((pick, index) => pick === picks[index]).length;
    expect(kept(ids.map((id) => pickVariant(level, 8, id)))).toBeLessThan(130);
    expect(kept(ids.map((id) => pickVariant({ ...level, id: 'next' }, 7, id)))).toBeLessThan(130);
  });

  test('never changes, since work handed in is marked by it', () => {
    expect(picks.slice(0, 12).join('')).toBe('587172532343');
  });
});
