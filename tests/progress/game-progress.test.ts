import { IDBObjectStore } from 'fake-indexeddb';
import { afterEach, expect, test, vi } from 'vitest';
import { gameProgress } from '../../src/progress/game-progress';
import { createProfile } from '../../src/progress/profiles';
import { openStore } from '../../src/progress/store';
import { anAttempt, aPc, aSave } from './builders';

afterEach(() => vi.restoreAllMocks());

async function guestProgress(pc = aPc()) {
  return gameProgress(await openStore(pc), 'guest', 'factory');
}

function fillDiskFor(method: 'put' | 'delete') {
  vi.spyOn(IDBObjectStore.prototype, method).mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
}

test('each level has one save, which survives a reload', async () => {
  const pc = aPc();
  const progress = await guestProgress(pc);
  for (const save of [aSave(), aSave({ savedAt: 2 }), aSave({ level: 'two' })]) await progress.putSave(save);
  await progress.removeSave('two');
  expect(progress.durable).toBe(true);
  expect(await (await guestProgress(pc)).saves()).toEqual([aSave({ savedAt: 2 })]);
});

test('finishing twice records one attempt, and removes only that level’s save', async () => {
  const progress = await guestProgress();
  await progress.putSave(aSave());
  await progress.putSave(aSave({ level: 'two' }));
  await Promise.all([progress.finishAttempt(anAttempt()), progress.finishAttempt(anAttempt())]);
  expect(await progress.attempts()).toEqual([anAttempt()]);
  expect(await progress.saves()).toEqual([aSave({ level: 'two' })]);
});

test('amending an attempt leaves the next run’s save alone, and cannot make up an attempt', async () => {
  const progress = await guestProgress();
  await progress.finishAttempt(anAttempt());
  await progress.putSave(aSave());
  await progress.amendAttempt(anAttempt().id, 'answered');
  await expect(progress.amendAttempt('another', 'answered')).rejects.toThrow('no longer on this PC');
  expect(await progress.attempts()).toEqual([{ ...anAttempt(), data: 'answered' }]);
  expect(await progress.saves()).toEqual([aSave()]);
});

test('on a full disk a write rejects, and the earlier save survives', async () => {
  const progress = await guestProgress();
  await progress.putSave(aSave());
  fillDiskFor('put');
  await expect(progress.putSave(aSave({ savedAt: 2 }))).rejects.toThrow('no room left on this PC');
  expect(await progress.saves()).toEqual([aSave()]);
});

test('an attempt whose save cannot be removed is not recorded either', async () => {
  const progress = await guestProgress();
  await progress.putSave(aSave());
  fillDiskFor('delete');
  await expect(progress.finishAttempt(anAttempt())).rejects.toThrow('not kept');
  expect([await progress.attempts(), await progress.saves()]).toEqual([[], [aSave()]]);
});

test('imports are listed oldest first, and putting one again neither moves nor drops it', async () => {
  const progress = await guestProgress();
  const put = (hash: string, imported: boolean) => progress.putLevel({ hash, text: `text ${hash}`, imported });
  await put('a', false);
  await put('played', false);
  await put('z', true);
  await put('a', true);
  await put('z', true);
  await put('z', false);
  expect((await progress.importedLevels()).map(({ text }) => text)).toEqual(['text z', 'text a']);
  expect([await progress.levelText('played'), await progress.levelText('other')]).toEqual(['text played', undefined]);
});

test('another profile and another game see none of it', async () => {
  const store = await openStore(aPc());
  const ada = await createProfile(store, 'Ada');
  const progress = gameProgress(store, ada.id, 'factory');
  await progress.finishAttempt(anAttempt());
  await progress.putSave(aSave());
  await progress.putLevel({ hash: 'h', text: '{}', imported: true });
  for (const other of [gameProgress(store, 'guest', 'factory'), gameProgress(store, ada.id, 'sheepdog')]) {
    expect([await other.saves(), await other.attempts(), await other.importedLevels()]).toEqual([[], [], []]);
  }
});
