import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildPlant } from '../../../../src/games/factory/model/build-plant';
import { readLevel, readPlan } from '../../../../src/games/factory/model/format/read';
import { openFactory } from '../../../../src/games/factory/model/open-factory';
import { reportOn } from '../../../../src/games/factory/model/report';
import { advanceTo } from '../../../../src/games/factory/model/run';
import { decodeText } from '../../../../src/kit/decode-text';
import { describeFault } from '../../../../src/kit/reading/fault';
import { caseText, edited, plantFrom, type Json } from '../builders';

function faultsIn(text: string) {
  const reading = readLevel(text);
  return reading.ok ? [] : reading.faults.map(describeFault);
}

/** Sets, or with `undefined` removes, the field at a place such as `stations[2].door`. */
function put(level: Json, place: string, value: unknown) {
  const steps = place.split(/[.[\]]+/).filter(Boolean);
  const last = String(steps.pop());
  steps.reduce((node, step) => (node[step] ??= {}), level)[last] = value;
}

const OFFER = 'suppliers[0].offers[0]';
const PLAN = 'defaultPlan';
const many = (count: number, item: object) => Array.from({ length: count }, () => item);

test.each<[field: string, value: unknown, message: string | RegExp, base?: string]>([
  ['overheadPerHr', 5, 'overheadPerHr: unknown field "overheadPerHr". Did you mean "overheadPerHour"?'],
  ['stations[1].Capacity', {}, 'stations[1].Capacity: unknown field "Capacity". Did you mean "capacity"?'],
  ['stations[1].kind', 'proces', 'stations[1].kind: cannot be the text "proces". Did you mean "process"?'],
  [
    'activities[0].kind',
    undefined,
    'activities[0].kind: is missing. Add it, as "purchase", "transport", "operation" or "shipping".',
  ],
  [
    'stations[1].capacity',
    {},
    'stations[1].capacity: unknown field "capacity". Remove it, or use one of these',
    'backorders',
  ],
  ['activities[2].yield', 0.95, 'It is the units that one cycle makes'],
  ['cash', '2000', 'cash: is the text "2000". Make it a number.'],
  ['cash', undefined, 'cash: is missing. Add it, as a number.'],
  ['format', 2, 'format: is 2, but this version of Shopfloor reads format 1.'],
  ['stations[0].at', [1], /^stations\[0\]\.at.*(wrong length|missing)/],
  ['parts[1].id', 'bar', 'parts[1].id: "bar" repeats the id of parts[0].'],
  ['activities[1].from', 'dok', 'activities[1].from: there is no station with the id "dok". Did you mean "dock"?'],
  ['activities[0].to', 'cutting', 'activities[0].to: "cutting" is a process station. Name a receiving station.'],
  ['stations[1].at', [2, 0], 'stations[1].at: "cutting" overlaps "dock"'],
  ['stations[2].at', [13, 0], 'stations[2].at: part of "ship" lies outside the 14 × 6 floor.'],
  ['stations[2].door', [11, 1], 'stations[2].door: [11, 1] is blocked by the station "ship".'],
  ['floor.walls', [{ at: [9, 0], size: [1, 6] }], 'stations[2].door: [12, 2] cannot be reached from the entrance.'],
  ['floor.entrance', [1, 1], 'floor.entrance: [1, 1] is blocked'],
  ['workers.speed', 0, 'workers.speed: must be above 0.'],
  ['equipment[0].speed', -1, 'equipment[0].speed: must be above 0.'],
  ['horizon', 0, 'horizon: must be above 0.'],
  [`${OFFER}.prices[0].from`, 2, `${OFFER}.prices: price breaks must ascend from 1.`],
  [`${OFFER}.prices[2].from`, 5, `${OFFER}.prices: price breaks must ascend from 1.`],
  [`${OFFER}.serviceLevel`, 0.9, `${OFFER}.delay: is missing`],
  [`${OFFER}.quality`, 95, `${OFFER}.quality: is above 1.`],
  ['parts[1].price', undefined, 'parts[1].price: is missing, but activities[4] ships "bracket".'],
  [
    'stations[1].capacity.bracket',
    undefined,
    'activities[2].output: the station "cutting" has no bucket for "bracket". Add it to stations[1].capacity.',
  ],
  ['stations[0].stock', { bar: 11 }, 'stations[0].stock.bar: 11 units do not fit'],
  ['orders[0].quantity', 11, 'orders[0].quantity: an order for 11 is larger than the dispatch bucket'],
  ['orders[0].count', 2, 'orders[0].every: is missing'],
  ['orders', undefined, 'orders: the level has no orders and no horizon'],
  ['stars', [3, 2, 1], 'stars: the scores are out of order.'],
  ['activities[2].time', -1, 'activities[2].time: is negative.'],
  ['activities[2].time', undefined, 'activities[2].time: is missing.'],
  ['activities[2].time', { uniform: [5, 2] }, 'activities[2].time: is out of order'],
  ['activities[2].time', { triangular: [1, 5, 4] }, 'activities[2].time: is out of order'],
  ['activities[2].time', { normal: [3, -1] }, 'activities[2].time: has a negative sd'],
  ['activities[2].time', { exponential: 0 }, 'activities[2].time: has a mean of 0.'],
  ['activities[2].time', { weibull: [0, 1] }, 'activities[2].time: has a shape of 0.'],
  ['activities[2].time', { lognormal: 3 }, 'Write it as {"lognormal": [mean, sd]}'],
  ['activities[2].time', { exponental: 3 }, 'Did you mean "exponential"?'],
  ['machines[0].failures', { uptime: 0, repair: 1 }, 'machines[0].failures.uptime: must be above 0'],
  [`${PLAN}.activities.cut.batch`, 0, `${PLAN}.activities.cut.batch: must be a whole number from 1.`],
  [`${PLAN}.activities.feed.unitLoad`, 2.5, `${PLAN}.activities.feed.unitLoad: must be a whole number from 1.`],
  [
    `${PLAN}.activities.feed.unitLoad`,
    11,
    `${PLAN}.activities.feed.unitLoad: 11 is above the load of "trolley". Use at most 10.`,
  ],
  [`${PLAN}.activities.feed`, { batch: 1 }, `${PLAN}.activities.feed.batch: is an unknown field for this transport`],
  [
    `${PLAN}.activities.buy.supplier`,
    'mil',
    `${PLAN}.activities.buy.supplier: no supplier "mil" offers "bar". Use "mill".`,
  ],
  [`${PLAN}.machines.saw`, 3, `${PLAN}.machines.saw: 3 is above its limit. Use at most 2.`],
  [`${PLAN}.workers`, many(5, { role: 'handler' }), `${PLAN}.workers: 5 is above the level's limit.`],
  [`${PLAN}.maintenance.saw`, 60, `${PLAN}.maintenance.saw: "saw" has no maintenance`],
  [
    `${PLAN}.workers[0].activities`,
    ['cut'],
    `${PLAN}.workers[0].activities[0]: the operation "cut" is outside the role "handler".`,
  ],
  ['cash', 699, `${PLAN}: hiring and buying cost $700, more than the starting cash of $699.`],
  [
    'stations[1].stock',
    { frame: 200 },
    `${PLAN}.slots.raw: the opening stock does not fit in 79 rented slots. Rent at least 100.`,
    'backorders',
  ],
  [`${PLAN}.slots.raw`, 91, `${PLAN}.slots.raw: 91 is above this storage's limit.`, 'backorders'],
  ['floor.width', 129, 'floor.width: is over the limit of 128 tiles.'],
  ['stations', many(201, {}), 'stations: is over the limit of 200 stations.'],
  ['activities', many(501, {}), 'activities: is over the limit of 500 activities.'],
  ['workers.limit', 501, 'workers.limit: is over the limit of 500 workers.'],
  [
    'orders',
    many(2, { part: 'bracket', quantity: 1, dueIn: 1, count: 500_001, every: 1 }),
    'orders: 1,000,002 orders in all is over the limit of 1,000,000.',
  ],
  [`${PLAN}.activities.buy.quantity`, 1_000_001, 'quantity: is over the limit of 1,000,000.'],
  ['briefing', 'x'.repeat(2_100_000), 'The file is over the limit of 2 MB.'],
])('fault %# in %s is named', (field, value, message, base) => {
  expect(faultsIn(edited((level) => put(level, field, value), base))[0]).toMatch(message);
});

test('a misspelt field is one fault, and not also a missing one', () => {
  expect(faultsIn(caseText('one-order').replace('"cash"', '"csh"'))).toHaveLength(1);
});

test.each([
  ['', 'The file is empty.'],
  ['{"cash": 6,000}', 'a number has a comma in it'],
  ['{\u00a0"cash": 1}', 'an invisible character (U+00A0)'],
  ['[]', 'The file is a list. Make it an object'],
  ['{\n "a": 1\n "b": 2}', 'line 3, column 2: a comma is missing.'],
  ['{“cash”: 1}', 'straight double quotes'],
  ['{"cash": 1, "cash": 2}', 'line 1, column 13: "cash" is given twice'],
  ['{"cash": [1', 'a closing ] is missing'],
  ['{"workers": []}', 'This is a plan, not a level.'],
  ['['.repeat(100_000), 'nested too deeply'],
])('broken JSON %# says where and why', (text, message) => {
  expect(faultsIn(text)[0]).toContain(message);
});

const clean = caseText('one-order').replace('One order', 'Café “№” €').replace('№', '1');
const utf16 = Buffer.from(clean, 'utf16le');

test.each<[string, Uint8Array]>([
  ['a BOM', Buffer.from(`\uFEFF${clean}`)],
  ['UTF-16', Buffer.from(`\uFEFF${clean}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${clean}`, 'utf16le').swap16()],
  ['UTF-16 and no BOM', utf16],
  ['Windows-1252', Buffer.from(clean.replace('“', '\x93').replace('”', '\x94').replace('€', '\x80'), 'latin1')],
  ['CRLF', Buffer.from(clean.replaceAll('\n', '\r\n'))],
  ['comments', Buffer.from(`// Week 3\n${clean.replace('"cash"', '/* dollars */ "cash"')}`)],
  ['trailing commas', Buffer.from(clean.replaceAll(/([\d"])([\]}])/g, '$1,$2'))],
])('a level saved with %s reads like a clean one', (_, bytes) => {
  expect(readLevel(decodeText(bytes))).toEqual({ ...readLevel(clean), ok: true });
});

test('a part worth more than it costs gets a warning, and is no fault', () => {
  const warningsAt = (part: number, value: number) => {
    const reading = readLevel(edited((level) => (level.parts[part].value = value)));
    return reading.ok && reading.warnings.map(({ place }) => place);
  };
  // The dock takes ten bars: $6 each and $10 an order. A bar and 20 cents of sawing make two brackets.
  expect([warningsAt(0, 7), warningsAt(0, 7.01)]).toEqual([[], ['parts[0].value']]);
  expect([warningsAt(1, 3.6), warningsAt(1, 3.61)]).toEqual([[], ['parts[1].value']]);
});

test.each<[string, (level: Json) => unknown]>([
  ['orders[0].quantity', (level) => (level.orders[0].quantity = { uniform: [5, 15] })],
  ['orders[0].part', (level) => level.activities.pop()],
  ['activities[1].to', (level) => (level.activities[1].to = 'dock')],
  [
    'activities[5].part',
    (level) => {
      level.stations[0].capacity.bracket = 1;
      level.activities.push({ id: 'more', kind: 'purchase', part: 'bracket', to: 'dock' });
    },
  ],
])('a likely slip in %s gets a warning', (place, edit) => {
  expect(readLevel(edited(edit))).toMatchObject({ ok: true, warnings: [{ place }] });
});

test('a plan file is checked against its level, with places of its own', () => {
  const plant = plantFrom(caseText('one-order'));
  expect(readPlan(plant, '{"workers": [], "activities": {"cutt": {"batch": 1}}}')).toMatchObject({
    faults: [{ place: 'activities.cutt', message: expect.stringContaining('Did you mean "cut"?') }],
  });
  expect(readPlan(plant, caseText('one-order'))).toMatchObject({
    faults: [{ message: expect.stringContaining('not a plan') }],
  });
});

function placesIn(node: unknown, prefix = ''): string[] {
  if (typeof node !== 'object' || node === null) return [];
  return Object.entries(node).flatMap(([key, child]) => [`${prefix}.${key}`, ...placesIn(child, `${prefix}.${key}`)]);
}

test('any one field set to anything is refused in words, or gives a run with finite figures', () => {
  const places = placesIn(JSON.parse(caseText('backorders')));
  const values = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.constantFrom(undefined, 0, -1, 0.5, 1e-300, 1e300, 'raw', 'frame', 'constructor'),
  );
  fc.assert(
    fc.property(fc.constantFrom(...places), values, (place, value) => {
      const reading = readLevel(edited((level) => put(level, place, value), 'backorders'));
      if (!reading.ok) {
        // A fault, and then a remedy.
        expect(reading.faults[0].message).toMatch(/[.?] \S.*[.?]$/);
        return;
      }
      const factory = openFactory(buildPlant(reading.value), reading.value.defaultPlan, 1);
      advanceTo(factory, 500 * 60_000);
      expect(reportOn(factory).score).toSatisfy(Number.isFinite);
    }),
    { seed: 11, numRuns: 2500 },
  );
});
