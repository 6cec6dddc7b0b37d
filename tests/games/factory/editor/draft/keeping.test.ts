import { expect, test } from 'vitest';
import { textOf } from '../../../../../src/games/factory/editor/draft/draft';
import type { Keeper } from '../../../../../src/games/factory/editor/draft/drawer';
import { Drawer } from '../../../../../src/games/factory/editor/draft/drawer';
import { emptyFloor } from '../../../../../src/games/factory/editor/draft/empty-floor';
import { asOwnLevel } from '../../../../../src/games/factory/editor/draft/own-level';
import { draftOf } from '../../../../../src/games/factory/editor/sources';
import type { DraftsPort } from '../../../../../src/kit/ports';
import { gameProgress } from '../../../../../src/progress/game-progress';
import { openStore } from '../../../../../src/progress/store';
import { aPc } from '../../../../progress/builders';
import { campaignFiles, campaignText } from '../../builders';
import sample from '../../samples/draft-1.json' with { type: 'json' };

const shelfOfNewPc = async () => gameProgress(await openStore(aPc()), 'guest', 'factory-drafts');
const aTab = (drafts: DraftsPort) => new Drawer(drafts, () => []);
const retitle = ({ board }: Keeper, title: string) => board.change('Retitle', (draft) => ({ ...draft, title }));
const titlesIn = async (drawer: Drawer) =>
  (await drawer.list()).map(({ stored, problem }) => stored?.level.title ?? problem);

async function twoTabs() {
  const drafts = await shelfOfNewPc();
  const first = aTab(drafts).create(emptyFloor(), { kind: 'empty' });
  await first.settle();
  return { drafts, first, second: await aTab(drafts).open(first.id) };
}

test('every built-in level passes unchanged through a change, its undoing and a reload', async () => {
  const drafts = await shelfOfNewPc();
  for (const text of campaignFiles.map(campaignText)) {
    const keeper = aTab(drafts).create(draftOf(text), { kind: 'built-in' });
    retitle(keeper, 'Mine');
    keeper.board.undo();
    await keeper.settle();
    const { board } = await aTab(drafts).open(keeper.id);
    expect(textOf(asOwnLevel(board.draft$.value))).toBe(`${JSON.stringify(JSON.parse(text), undefined, 2)}\n`);
  }
});

test('format 1 opens though its level is unsound, beside drafts that are damaged or newer', async () => {
  const drafts = await shelfOfNewPc();
  const rows = [{ ...sample, format: 2 }, { ...sample, level: { ...sample.level, stations: [7] } }, null, sample];
  for (const [savedAt, data] of rows.entries()) await drafts.putSave({ level: String(savedAt), savedAt, data });
  const drawer = aTab(drafts);
  const damaged = expect.stringContaining('damaged');
  expect(await titlesIn(drawer)).toEqual([
    sample.level.title,
    damaged,
    damaged,
    expect.stringContaining('newer version'),
  ]);
  expect((await drawer.open('3')).board.draft$.value).toEqual(sample.level);
  await expect(drawer.open('0')).rejects.toThrow('newer version');
  await expect(drawer.open('9')).rejects.toThrow('no such draft');
  expect((await drafts.saves()).map(({ data }) => data)).toEqual(rows);
});

test('a tab takes up what another has changed, as a step that can be undone', async () => {
  const { drafts, first, second } = await twoTabs();
  retitle(first, 'From the first');
  await first.settle();
  await second.settle();
  expect([second.board.draft$.value.title, second.keeping$.value.kind]).toEqual(['From the first', 'saved']);
  second.board.undo();
  await second.settle();
  expect(await titlesIn(aTab(drafts))).toEqual(['My factory']);
});

test('when two tabs have both changed a draft, both are kept', async () => {
  const { drafts, first, second } = await twoTabs();
  retitle(first, 'One');
  retitle(second, 'Two');
  await first.settle();
  await second.settle();
  expect(new Set(await titlesIn(aTab(drafts)))).toEqual(new Set(['One (other copy)', 'Two']));
  expect(second.news$.value).toContain('One (other copy)');
});

test('a draft that another tab has deleted is not called saved, and comes back only if it is changed', async () => {
  const { drafts, first } = await twoTabs();
  await aTab(drafts).remove(first.id);
  await first.settle();
  expect([first.keeping$.value.kind, await drafts.saves()]).toEqual(['not-kept', []]);
  retitle(first, 'Back');
  await first.settle();
  expect([first.keeping$.value.kind, await titlesIn(aTab(drafts))]).toEqual(['saved', ['Back']]);
});

test('a write that fails says so until one succeeds, and a deleted draft stays deleted', async () => {
  const drafts = await shelfOfNewPc();
  let full = true;
  const drawer = aTab({
    ...drafts,
    putSave: (save) => (full ? Promise.reject(new Error('Full.')) : drafts.putSave(save)),
  });
  const keeper = drawer.create(emptyFloor(), { kind: 'empty' });
  await keeper.settle();
  expect([keeper.keeping$.value, drawer.atRisk]).toEqual([{ kind: 'not-kept', why: 'Full.' }, true]);
  full = false;
  await keeper.settle();
  retitle(keeper, 'Changed');
  expect([keeper.keeping$.value, drawer.atRisk]).toEqual([{ kind: 'saving' }, false]);
  await drawer.remove(keeper.id);
  drawer.flush();
  expect(await drawer.list()).toEqual([]);
});

test('a draft that only memory holds is never called saved', async () => {
  const keeper = aTab({ ...(await shelfOfNewPc()), durable: false }).create(emptyFloor(), { kind: 'empty' });
  await keeper.settle();
  expect(keeper.keeping$.value.kind).toBe('not-kept');
});
