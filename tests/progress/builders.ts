import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import type { AttemptRecord, SaveRecord } from '../../src/kit/ports';

/** A PC with an empty disk. Opening a store on it twice is a reload, or a second tab. */
export function aPc() {
  return { backend: { indexedDB: new IDBFactory(), IDBKeyRange }, patienceMs: 100_000 };
}

export function aSave(fields: Partial<SaveRecord> = {}): SaveRecord {
  return { level: 'one', savedAt: 1, data: { minute: 5 }, ...fields };
}

export function anAttempt(fields: Partial<AttemptRecord> = {}): AttemptRecord {
  return { id: 'run', level: 'one', finishedAt: 1, won: true, score: 100, stars: 1, data: {}, ...fields };
}
