import type { DexieOptions } from 'dexie';
import { BehaviorSubject, Subject } from 'rxjs';
import { DATABASE_VERSION, defineDatabase, type Address, type Database } from './database';
import { Held } from './held';

/** `outdated` means that a newer version of the game has taken over this PC's database. */
export type StoreStatus = 'durable' | 'memory' | 'outdated';

export interface Store {
  readonly database: Database;
  readonly status$: BehaviorSubject<StoreStatus>;
  /** What this tab has just written. */
  readonly changes$: Subject<{ profile: string; addresses: Address[] }>;
  readonly held: Held;
}

export interface OpenOptions {
  /** Stands in for the browser's IndexedDB. */
  backend?: DexieOptions;
  patienceMs?: number;
}

/** An error whose message is already fit for a player. */
export class Refusal extends Error {}

const OUTDATED = 'A newer version of Shopfloor has taken over the records on this PC. Reload the page.';

/** Where the mere mention of `indexedDB` throws, Dexie trips on it even when it is given another. */
function hideThrowingIndexedDb(): void {
  try {
    Reflect.get(globalThis, 'indexedDB');
  } catch {
    Reflect.defineProperty(globalThis, 'indexedDB', { value: undefined });
  }
}

function storeOn(database: Database, status: StoreStatus): Store {
  return { database, status$: new BehaviorSubject(status), changes$: new Subject(), held: new Held() };
}

async function openInMemory(status: StoreStatus): Promise<Store> {
  hideThrowingIndexedDb();
  // The same tables over an IndexedDB made of plain objects, so that both kinds of store behave alike.
  const { IDBFactory, IDBKeyRange } = await import('fake-indexeddb');
  const database = defineDatabase({ indexedDB: new IDBFactory(), IDBKeyRange });
  await database.open();
  return storeOn(database, status);
}

async function opensWithin(database: Database, patienceMs: number): Promise<boolean> {
  try {
    await database.open().timeout(patienceMs);
    return true;
  } catch {
    return false;
  }
}

/** Opens this PC's records, or an empty store in memory when the browser refuses or does not answer. */
export async function openStore({ backend = {}, patienceMs = 5000 }: OpenOptions = {}): Promise<Store> {
  const database = defineDatabase(backend);
  const store = storeOn(database, 'durable');
  database.on('versionchange', () => {
    database.close();
    store.status$.next('outdated');
    // Stops Dexie's own handler, which would reopen the database on the next query.
    return false;
  });
  const opened = await opensWithin(database, patienceMs);
  // Dexie opens a newer database without complaint. It numbers its versions in tens.
  if (opened && Math.floor(database.backendDB().version / 10) <= DATABASE_VERSION) return store;
  database.close();
  return openInMemory(opened ? 'outdated' : 'memory');
}

function isDiskFull(error: unknown): boolean {
  if (!(error instanceof Object)) return false;
  return ('name' in error && error.name === 'QuotaExceededError') || ('inner' in error && isDiskFull(error.inner));
}

export async function read<T>(store: Store, query: (database: Database) => Promise<T>): Promise<T> {
  try {
    return await query(store.database);
  } catch (cause) {
    const outdated = store.status$.value === 'outdated';
    throw new Error(outdated ? OUTDATED : 'The browser could not read the records on this PC.', { cause });
  }
}

/** Makes all of a change or none of it, and rejects with a plain message in the second case. */
export async function write<T>(store: Store, change: (database: Database) => Promise<T>): Promise<T> {
  const { database, status$ } = store;
  try {
    return await database.transaction('rw', database.tables, async () => await change(database));
  } catch (cause) {
    if (cause instanceof Refusal) throw cause;
    if (isDiskFull(cause)) throw new Error('There is no room left on this PC, so this was not kept.', { cause });
    throw new Error(status$.value === 'outdated' ? OUTDATED : 'The browser could not keep this on this PC.', { cause });
  }
}
