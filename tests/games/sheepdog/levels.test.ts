import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { levelFaults } from '../../../src/games/sheepdog/model/faults';
import type { Level } from '../../../src/games/sheepdog/model/level';
import { levelHash, levelText, readLevel } from '../../../src/games/sheepdog/model/read';
import { readResult, readSave, readStoredDraft } from '../../../src/games/sheepdog/model/records';
import { pennedIn } from '../../../src/games/sheepdog/model/run';
import { openField } from '../../../src/games/sheepdog/model/field';
import { replay, scoreOf, starsOf } from '../../../src/games/sheepdog/model/step';
import { describeFault } from '../../../src/kit/reading/fault';
import { FILES, WINS, aCrowd, aField, aLevel, across, builtIn, down, ewe, pen, steps, textOf } from './pastures';

const sample = (name: string): unknown => JSON.parse(readFileSync(`tests/games/sheepdog/samples/${name}.json`, 'utf8'));
const wins: Record<string, Parameters<typeof replay>[1] & { leapsLeft: number }> = JSON.parse(
  readFileSync(WINS, 'utf8'),
);

test('there are eight built-in levels, which never get easier', () => {
  const ratings = FILES.map((file) => builtIn(file).difficulty);
  expect(ratings).toHaveLength(8);
  expect(ratings).toEqual([...ratings].sort((a, b) => a - b));
});

test.each(FILES)('%s is sound, its recorded win replays with three stars, and standing still pens no sheep', (file) => {
  const level = builtIn(file);
  expect(readLevel(textOf(file))).toMatchObject({ ok: true, value: level });
  const run = replay(level, wins[file]);
  expect(run).toMatchObject({ outcome: 'won', steps: wins[file].steps, dog: { leapsLeft: wins[file].leapsLeft } });
  expect([scoreOf(level, run), starsOf(level, run)]).toEqual([level.difficulty * (100 + wins[file].leapsLeft), 3]);
  for (const seed of [1, 2]) expect(pennedIn(replay(level, { seed, orders: [], steps: 25 * 300 }))).toBe(0);
});

const culprits = (level: Level) => levelFaults(level).map(({ place, message }) => `${place} ${message.split('.')[0]}`);
const PEN = pen(30, 10);
/** The top left corner is fenced off, with a gap in its lower side. */
const corner = (gap: number) => [PEN, down(8, 0, 8), across(gap, 7.5, 8 - gap)];

test.each<[string, Level, string[]]>([
  ['nothing', aLevel([], []), ['features There is no pen', 'sheep There are no sheep']],
  [
    'a sheep in a rock',
    aLevel([PEN, { kind: 'rock', x: 9, y: 9, size: 2 }], [ewe(10, 11.3)]),
    ['sheep[0] Sheep 1 overlaps rock 1'],
  ],
  [
    'a sheep just clear of a rock’s round side',
    aLevel([PEN, { kind: 'rock', x: 9, y: 9, size: 2 }], [ewe(11.1, 11.1)]),
    [],
  ],
  [
    'fences that cross',
    aLevel([PEN, across(8, 5, 6), down(10, 2, 6)], [ewe(20, 9)]),
    ['features[2] Fence 2 overlaps fence 1'],
  ],
  ['a pen over the hedge', aLevel([pen(33, 0)], [ewe(20, 9)]), ['features[0] Pen 1 is not wholly on the pasture']],
  [
    'a sheep shut in',
    aLevel(corner(0.5), [ewe(20, 9), ewe(4, 4)]),
    ['sheep[1] Sheep 2 cannot reach a pen', 'sheep[1] Sheep 2 is out of the dog’s reach'],
  ],
  [
    'a gap for a sheep, but not the dog',
    aLevel(corner(1), [ewe(20, 9), ewe(4, 4)]),
    ['sheep[1] Sheep 2 is out of the dog’s reach'],
  ],
  ['a gap for both', aLevel(corner(1.5), [ewe(20, 9), ewe(4, 4)]), []],
  [
    'the same gap, and a larger dog',
    aLevel(corner(1.5), [ewe(20, 9), ewe(4, 4)], { size: 1.5 }),
    ['sheep[1] Sheep 2 is out of the dog’s reach'],
  ],
  ['a gate', aLevel([...corner(3), { ...across(0, 7.5, 3), kind: 'gate', shut: 9, open: 1 }], [ewe(4, 4)]), []],
  [
    'the dog shut in',
    aLevel(corner(0), [ewe(20, 9), ewe(22, 9)], { x: 4, y: 4 }),
    ['dog The dog cannot reach any sheep'],
  ],
  [
    'a pen fenced to its corners',
    aLevel([pen(0, 0), down(4, 0, 4), across(0, 4, 4)], [ewe(20, 9), ewe(22, 9)]),
    ['features[0] Pen 1 is out of every sheep’s reach'],
  ],
])('%s', (_, level, faults) => expect(culprits(level)).toEqual(faults));

const FIRST = textOf(FILES[0]);
const changed = (change: object) => JSON.stringify({ ...builtIn(FILES[0]), ...change });

test.each([
  ['', 'The file is empty'],
  [FIRST.slice(0, 400), 'cut short'],
  ['{"name": "shopfloor"}', 'not a level for Sheepdog'],
  [readFileSync('levels/factory/01-bird-boxes.json', 'utf8'), 'This is a factory’s level'],
  [changed({ format: 2 }), 'A newer version'],
  [FIRST.replace('"endurance": 40', '"endurance": 501'), 'dog.endurance: must be a whole number from 10 to 500'],
  [FIRST.replace('"reaction"', '"reacton"'), 'sheep[0].reacton: unknown field "reacton". Did you mean "reaction"?'],
  [FIRST.replace('"pond"', '"lake"'), 'features[2].kind: cannot be the text "lake"'],
  [changed({ sheep: Array(1001).fill(ewe(1, 1)) }), 'sheep: has 1,001 entries. The limit is 1,000'],
  [' '.repeat(3e6), 'over the limit of 2 MB'],
])('faulty file %#: the message names the cause', (text, cause) => {
  const reading = readLevel(text);
  expect(!reading.ok && describeFault(reading.faults[0])).toContain(cause);
});

test('a level is the same with a byte order mark, comments, and its fields in another order', () => {
  const level = builtIn(FILES[4]);
  const reordered = JSON.stringify(Object.fromEntries(Object.entries(level).reverse()));
  const reading = readLevel(`\uFEFF// Mine\r\n${reordered}`);
  expect(reading.ok && levelHash(reading.value)).toBe(levelHash(level));
  expect(JSON.parse(levelText(level))).toEqual(level);
});

test('the largest flock is a sound level', () => {
  expect(aCrowd(1000).sheep).toHaveLength(1000);
  expect(readLevel(JSON.stringify(aCrowd(1000))).ok).toBe(true);
});

test('a run that is saved goes on as if it had not been', () => {
  const level = builtIn(FILES[4]);
  const field = aField(level);
  field.run.dog.order = 'south';
  steps(field, 60);
  const { run } = readSave(JSON.parse(JSON.stringify({ format: 1, id: 'a', level, run: field.run })));
  for (const one of [field, openField(level, run)]) steps(one, 200);
  expect(JSON.stringify(readSave({ format: 1, id: 'a', level, run: field.run }).run)).toBe(
    JSON.stringify(readSave({ format: 1, id: 'a', level, run }).run),
  );
  expect(run.steps).toBe(260);
});

test('the first stored formats open whole, and a damaged or newer record says so', () => {
  const { save, result, draft } = sample('records-1') as Record<string, object>;
  expect([readSave(save), readResult(result), readStoredDraft(draft)]).toEqual([save, result, draft]);
  expect(() => readSave({ ...save, level: builtIn(FILES[0]) })).toThrow('damaged');
  expect(() => readResult({ ...result, format: 2 })).toThrow('newer version');
});
