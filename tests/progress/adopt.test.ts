import { IDBObjectStore } from 'fake-indexeddb';
import { afterEach, expect, test, vi } from 'vitest';
import { adoptProfile } from '../../src/progress/adopt';
import { conflictsOf } from '../../src/progress/conflicts';
import { gameProgress } from '../../src/progress/game-progress';
import { putKnownProfile, putSettings, storedSettings } from '../../src/progress/profiles';
import { openShelf } from '../../src/progress/shelf';
import { openStore } from '../../src/progress/store';
import { aPc, aSave, anAttempt } from './builders';

afterEach(() => vi.restoreAllMocks());

async function aGuestWithWork() {
  const store = await openStore(aPc());
  await putKnownProfile(store, { id: 'ada', name: 'Ada', knownBy: 'account' });
  const [guest, ada] = ['guest', 'ada'].map((profile) => gameProgress(store, profile, 'factory'));
  await guest.putLevel({ hash: 'h', text: '{}', imported: true });
  await guest.finishAttempt(anAttempt());
  await guest.putSave(aSave());
  await putSettings(store, 'guest', 'loud');
  for (const shelf of ['homework', 'teacher/drafts', 'claims']) {
    await openShelf(store, 'guest', shelf).put([{ id: 'p', data: 'guest’s' }]);
  }
  const queued = async () => (await store.database.outbox.toArray()).map(({ address }) => address[0]);
  return { store, guest, ada, queued };
}

function fillDiskAt(table: string) {
  // oxlint-disable-next-line typescript/unbound-method -- It is called on its own object below.
  const { put } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (this: IDBObjectStore, row) {
    if (this.name === table) throw new DOMException('Full', 'QuotaExceededError');
    return put.call(this, row);
  });
}

test('a guest’s work moves into an account and its outbox', async () => {
  const { store, guest, ada, queued } = await aGuestWithWork();
  expect(await queued()).toEqual([]);
  await adoptProfile(store, 'guest', 'ada');
  expect([await ada.attempts(), await ada.saves()]).toEqual([[anAttempt()], [aSave()]]);
  expect(await ada.importedLevels()).toEqual([{ hash: 'h', text: '{}', imported: true }]);
  expect(await storedSettings(store, 'ada')).toBe('loud');
  expect(await store.database.papers.toArray()).toMatchObject([
    { profile: 'ada', shelf: 'homework' },
    { profile: 'ada', shelf: 'teacher/drafts' },
  ]);
  expect(await queued()).toEqual(['attempt', 'level', 'paper', 'save', 'settings']);
  expect([await guest.attempts(), await guest.saves(), await guest.importedLevels()]).toEqual([[], [], []]);
});

test('where both have records, no attempt, save or paper is lost', async () => {
  const { store, ada } = await aGuestWithWork();
  await ada.finishAttempt(anAttempt({ score: 7 }));
  await ada.putSave(aSave({ data: 'own' }));
  await putSettings(store, 'ada', 'quiet');
  await openShelf(store, 'ada', 'homework').put([{ id: 'p', data: 'own' }]);
  await adoptProfile(store, 'guest', 'ada');
  expect(await ada.attempts()).toMatchObject([{ score: 7 }, { score: 100 }]);
  expect(await conflictsOf(store, 'ada')).toMatchObject([
    { saves: [{ data: 'own' }, { ...aSave(), origin: { name: 'Guest' } }] },
  ]);
  expect(await storedSettings(store, 'ada')).toBe('quiet');
  expect(await openShelf(store, 'ada', 'homework').get('p')).toBe('own');
  expect(await openShelf(store, 'guest', 'homework').get('p')).toBe('guest’s');
});

test('a record and its place in the outbox are written together or not at all', async () => {
  const { store, guest, ada } = await aGuestWithWork();
  fillDiskAt('outbox');
  await expect(ada.finishAttempt(anAttempt())).rejects.toThrow('no room');
  await expect(adoptProfile(store, 'guest', 'ada')).rejects.toThrow('no room');
  expect([await ada.attempts(), await guest.attempts()]).toEqual([[], [anAttempt()]]);
});

test('options that the disk refused count as not saved until they are kept', async () => {
  const { store } = await aGuestWithWork();
  fillDiskAt('settings');
  await expect(putSettings(store, 'ada', 1)).rejects.toThrow('no room');
  await openShelf(store, 'ada', 'homework').put([{ id: 'p', data: 1 }]);
  expect(store.held.problemOf('ada')).toContain('no room');
  vi.restoreAllMocks();
  await putSettings(store, 'ada', 1);
  expect(store.held.problemOf('ada')).toBeUndefined();
});
