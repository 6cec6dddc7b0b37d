import { Dexie } from 'dexie';
import { IDBKeyRange } from 'fake-indexeddb';
import { expect, test } from 'vitest';
import { conflictsOf } from '../../src/progress/conflicts';
import { DATABASE_NAME, DATABASE_VERSION } from '../../src/progress/database';
import { gameProgress } from '../../src/progress/game-progress';
import { currentProfile, storedSettings } from '../../src/progress/profiles';
import { openShelf } from '../../src/progress/shelf';
import { openStore } from '../../src/progress/store';
import { aPc, aSave } from './builders';
import version1 from './samples/version-1.json';
import version2 from './samples/version-2.json';
import version3 from './samples/version-3.json';

/** One for each version ever released. A sample is never edited. */
const SAMPLES = [version1, version2, version3];

/** Writes a sample with the bare IndexedDB API, so that today's schema plays no part. */
function restore(indexedDB: IDBFactory, sample: typeof version1) {
  const request = indexedDB.open(DATABASE_NAME, sample.nativeVersion);
  request.onupgradeneeded = () => {
    for (const [name, { key, indexes, rows }] of Object.entries(sample.tables)) {
      const table = request.result.createObjectStore(name, { keyPath: key });
      for (const path of indexes) table.createIndex(Array.isArray(path) ? `[${path.join('+')}]` : path, path);
      for (const row of rows) table.put(row);
    }
  };
  return new Promise((resolve) => (request.onsuccess = () => resolve(request.result.close())));
}

test('every version has a sample', () => {
  expect(SAMPLES).toHaveLength(DATABASE_VERSION);
});

test.each(SAMPLES)('a database of native version $nativeVersion opens with all its records', async (sample) => {
  const pc = aPc();
  await restore(pc.backend.indexedDB, sample);
  const store = await openStore(pc);
  const progress = gameProgress(store, 'a1', 'factory');
  expect(store.database.backendDB().version).toBe(DATABASE_VERSION * 10);
  expect(await currentProfile(store)).toEqual({ id: 'a1', name: 'Ada' });
  expect(await storedSettings(store, 'a1')).toMatchObject({ keys: { pause: 'p' } });
  expect(await progress.saves()).toEqual([{ level: 'two', savedAt: 2000, data: { minute: 12 } }]);
  expect(await progress.attempts()).toEqual([
    { id: 'run-1', level: 'one', finishedAt: 1000, won: true, score: 812.5, stars: 2, data: { seed: 7 } },
  ]);
  expect(await progress.importedLevels()).toEqual([{ hash: 'h1', text: '{}', imported: true }]);
  const papers = 'papers' in sample.tables ? [{ id: 'h1', data: { format: 1 } }] : [];
  expect(await openShelf(store, 'a1', 'homework').all()).toEqual(papers);
});

test('an account’s outbox, and its two saves of one level, are read from a database of version 3', async () => {
  const pc = aPc();
  await restore(pc.backend.indexedDB, version3);
  const store = await openStore(pc);
  expect(await store.database.outbox.get(['account-u1', ['save', 'factory', 'two']])).toBeDefined();
  expect(await conflictsOf(store, 'account-u1')).toMatchObject([{ saves: [{ savedAt: 3000 }, { savedAt: 3500 }] }]);
  expect(await gameProgress(store, 'account-u1', 'factory').attempts()).toMatchObject([
    { data: { answers: ['Kanban'] } },
  ]);
});

function refuse(): never {
  throw new DOMException('Denied', 'SecurityError');
}

test.each([
  ['is missing', undefined],
  ['throws', { open: refuse }],
  ['never answers', { open: () => ({}) }],
])('when IndexedDB %s, records are kept in memory', async (_fault, indexedDB) => {
  const store = await openStore({ backend: { indexedDB, IDBKeyRange }, patienceMs: 10 });
  const progress = gameProgress(store, 'guest', 'factory');
  await progress.putSave(aSave());
  expect([store.status$.value, progress.durable]).toEqual(['memory', false]);
  expect(await progress.saves()).toEqual([aSave()]);
});

test('a newer version may upgrade the database, and the older one then stops writing to it', async () => {
  const pc = aPc();
  const older = await openStore(pc);
  const progress = gameProgress(older, 'guest', 'factory');
  await progress.putSave(aSave());

  const newer = new Dexie(DATABASE_NAME, pc.backend);
  const schema = Object.fromEntries(
    older.database.tables.map(({ name, schema }) => [
      name,
      [schema.primKey, ...schema.indexes].map(({ src }) => src).join(),
    ]),
  );
  newer.version(DATABASE_VERSION + 1).stores(schema);
  await newer.open();

  expect(older.status$.value).toBe('outdated');
  await expect(progress.putSave(aSave({ savedAt: 2 }))).rejects.toThrow('Reload');
  const reopened = await openStore(pc);
  expect(reopened.status$.value).toBe('outdated');
  await gameProgress(reopened, 'guest', 'factory').putSave(aSave({ savedAt: 3 }));
  expect(await newer.table('saves').toArray()).toMatchObject([aSave()]);
});
