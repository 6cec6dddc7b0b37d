import { expect, test } from 'vitest';
import { createBoard } from '../../../../../src/games/factory/editor/draft/board';
import { pathOf, textOf, thingAt, withValue, type Thing } from '../../../../../src/games/factory/editor/draft/draft';
import { emptyFloor } from '../../../../../src/games/factory/editor/draft/empty-floor';
import { homeworkIds } from '../../../../../src/games/factory/editor/sources';
import type { HomeworkPort } from '../../../../../src/kit/ports';
import { campaignText } from '../../builders';

const aBoard = () => createBoard(emptyFloor(), { kind: 'empty' }, () => []);

test('a change keeps the order of keys, shares the rest, and makes what is missing on the way', () => {
  const draft = emptyFloor();
  const changed = withValue(draft, ['cash'], 1);
  expect(textOf(changed)).toBe(textOf(draft).replace('"cash": 5000', '"cash": 1'));
  expect(changed.floor).toBe(draft.floor);
  expect(withValue(draft, ['cash'], 5000)).toBe(draft);
  expect(withValue(draft, ['lesson', 'hints', 0], undefined)).toBe(draft);
  const hinted = withValue(withValue(draft, ['lesson', 'hints', 0], 'a'), ['lesson', 'hints', 1], 'b');
  expect(withValue(hinted, ['lesson', 'hints', 0], undefined).lesson).toEqual({ hints: ['b'] });
  expect(Object.keys(withValue(hinted, ['lesson'], undefined))).toEqual(Object.keys(draft));
});

test.each<Thing>([
  { list: 'walls', index: 2 },
  { list: 'orders', index: 0 },
  { list: 'entrance' },
  { list: 'plan' },
  { list: 'level' },
])('a field of %j belongs to it', (thing) => expect(thingAt([...pathOf(thing), 'field'])).toEqual(thing));

test('typing is one named step, until something else is done', () => {
  const board = aBoard();
  const type = (title: string) => board.change('Retitle', (draft) => ({ ...draft, title }), 'title');
  ['A', 'Ab'].forEach(type);
  board.select({ list: 'floor' });
  ['Abc', 'Abcd'].forEach(type);
  board.undo();
  expect([board.draft$.value.title, board.steps$.value]).toEqual(['Ab', { undo: 'Retitle', redo: 'Retitle' }]);
  board.undo();
  expect([board.draft$.value, board.steps$.value.undo]).toEqual([emptyFloor(), undefined]);
  board.redo();
  type('B');
  expect(board.steps$.value.redo).toBeUndefined();
  board.undo();
  expect(board.draft$.value.title).toBe('Ab');
});

test('undo and redo take the selection with them, and never show one that is gone', () => {
  const board = aBoard();
  const seen: [number, Thing | undefined][] = [];
  board.change('Add', (draft) => withValue(draft, ['parts', 0], { id: 'rod' }));
  board.select({ list: 'parts', index: 0 });
  board.draft$.subscribe(({ parts }) => seen.push([parts.length, board.selected$.value]));
  board.undo();
  board.redo();
  expect(seen[1]).toEqual([0, undefined]);
  expect(board.selected$.value).toEqual({ list: 'parts', index: 0 });
});

test('only homework that is not yet due keeps its level out of the editor', async () => {
  const set = { '01-bird-boxes.json': Date.now() - 1000, '02-skateboard-decks.json': Date.now() + 1e7 };
  const homework = {
    levels: async () => Object.keys(set).map((key) => ({ key, assignment: 'Week 1' })),
    terms: async (key: keyof typeof set) => ({ text: campaignText(key), due: set[key] }),
  } as unknown as HomeworkPort;
  expect([...(await homeworkIds({ homework }))]).toEqual(['skateboard-decks']);
});
