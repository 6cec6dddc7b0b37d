import { expect, test } from 'vitest';
import { textOf } from '../../../src/games/factory/editor/draft/draft';
import { emptyFloor } from '../../../src/games/factory/editor/draft/empty-floor';
import { readDraft } from '../../../src/games/factory/editor/share/read-draft';
import { isSharedPath } from '../../../src/games/factory/ui/routes';
import { edited, type Json } from './builders';

test.each([
  ['an empty floor', textOf(emptyFloor())],
  ['a part that is not there', edited((level) => (level.orders[0].part = 'gone'))],
  ['a figure out of range', edited((level) => (level.cash = -5))],
])('an unfinished level’s file opens as it was written: %s', (_, text) => {
  expect(readDraft(text)).toEqual({ ok: true, value: JSON.parse(text), warnings: [] });
});

test.each<[string, (level: Json) => unknown]>([
  ['floor.width', (level) => (level.floor.width = 1e9)],
  ['stations[0].size[0]', (level) => (level.stations[0].size[0] = 1e9)],
  ['stations', (level) => (level.stations = Array(201).fill(level.stations[0]))],
  ['cash', (level) => (level.cash = 'plenty')],
  ['format', (level) => (level.format = 2)],
])('one that the editor could not hold is refused at %s', (place, edit) => {
  expect(readDraft(edited(edit))).toMatchObject({ ok: false, faults: [{ place }] });
});

test('the pages of a built-in level whose id is “shared” keep their routes', () => {
  const routes = ['shared', 'shared/data', 'shared/notes', 'shared/debrief/latest', 'shared/z1000000'];
  expect(routes.map((route) => isSharedPath(route.split('/')))).toEqual([false, false, false, false, true]);
});
