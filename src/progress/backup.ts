/** One user's records as text, for where storage is no help. It is part of the menu, since it must work when nothing more will load. */
import type { AttemptRecord, SaveRecord, StoredLevel } from '../kit/ports';
import type { PaperRow } from './database';
import type { Holding } from './held';
import type { Store } from './store';

export const BACKUP_KIND = 'shopfloor-records';
export const BACKUP_FORMAT = 1;
/** A student's assignments. A teacher's papers have exports of their own. */
export const BACKUP_SHELF = 'homework';

type Filed<Record> = Record & { game: string };

export interface Backup {
  profile: string;
  saves: Filed<SaveRecord>[];
  attempts: Filed<AttemptRecord>[];
  levels: Filed<StoredLevel>[];
  papers: Pick<PaperRow, 'id' | 'data'>[];
}

/** FNV-1a. It finds damage, and is no defence against forgery. */
export function checkOf(records: unknown): number {
  const text = JSON.stringify(records);
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

async function stored({ database }: Store, profile: string): Promise<Backup> {
  const levels: Backup['levels'] = [];
  for (const { game, hash, importOrder } of await database.levelUses.where({ profile }).sortBy('importOrder')) {
    const level = await database.levels.get(hash);
    if (level) levels.push({ ...level, game, imported: importOrder > 0 });
  }
  const [saves, attempts, papers] = await Promise.all([
    database.saves.where({ profile }).toArray(),
    database.attempts.where({ profile }).toArray(),
    database.papers.where({ profile, shelf: BACKUP_SHELF }).toArray(),
  ]);
  return { profile, saves, attempts, levels, papers };
}

/** What storage holds, if it can be read, and then what it has refused. */
export async function backupText(store: Store, profile: string): Promise<string> {
  const records = await stored(store, profile).catch((): Backup => ({
    profile,
    saves: [],
    attempts: [],
    levels: [],
    papers: [],
  }));
  for (const { kind, game, record } of store.held.of(profile)) {
    (records[`${kind}s`] as Filed<Holding['record']>[]).push({ ...record, game });
  }
  // In ASCII, which no editor or mail program re-encodes.
  return JSON.stringify({ kind: BACKUP_KIND, format: BACKUP_FORMAT, check: checkOf(records), records }).replace(
    /[^ -~]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
