import { Dexie, type DexieOptions, type Table } from 'dexie';
import type { AttemptRecord, SaveRecord } from '../kit/ports';

export const DATABASE_NAME = 'shopfloor';

/** Raise it with any change to the rows below, and add an upgrade and a sample: see docs/storage.md. */
export const DATABASE_VERSION = 2;

export interface ProfileRow {
  id: string;
  name: string;
  /** Set where the user is known by a sign-in or by the LMS, and so cannot be chosen from the list. */
  knownBy?: 'account' | 'lms';
}

export interface SettingsRow {
  profile: string;
  /** The app's own versioned record. */
  data: unknown;
}

export interface Owner {
  profile: string;
  game: string;
}

export interface LevelRow {
  hash: string;
  text: string;
}

/** Says that a profile uses a level. The text goes when its last user does. */
export interface LevelUseRow extends Owner {
  hash: string;
  /** Counts up from 1 in the order of importing. 0 for a level that was only played. */
  importOrder: number;
}

export interface PaperRow {
  profile: string;
  shelf: string;
  id: string;
  data: unknown;
}

export interface Database extends Dexie {
  profiles: Table<ProfileRow, string>;
  settings: Table<SettingsRow, string>;
  saves: Table<SaveRecord & Owner, string[]>;
  attempts: Table<AttemptRecord & Owner, string[]>;
  levels: Table<LevelRow, string>;
  levelUses: Table<LevelUseRow, string[]>;
  papers: Table<PaperRow, string[]>;
  device: Table<{ key: 'current-profile'; value: string }, string>;
}

export function defineDatabase(options: DexieOptions): Database {
  const database = new Dexie(DATABASE_NAME, { ...options, cache: 'disabled' }) as Database;
  database.version(1).stores({
    profiles: 'id',
    settings: 'profile',
    saves: '[profile+game+level], [profile+game], profile',
    attempts: '[profile+game+id], [profile+game], profile',
    levels: 'hash',
    levelUses: '[profile+game+hash], [profile+game], profile, hash',
    device: 'key',
  });
  database.version(2).stores({ papers: '[profile+shelf+id], [profile+shelf], profile' });
  return database;
}
