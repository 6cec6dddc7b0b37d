import { Dexie, type DexieOptions, type Table } from 'dexie';
import type { AttemptRecord, SaveRecord } from '../kit/ports';

export const DATABASE_NAME = 'shopfloor';

/** Raise it with any change to the rows below, and add an upgrade and a sample: see docs/storage.md. */
export const DATABASE_VERSION = 3;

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

/** Of a save that was not played here, under this profile. */
export interface Origin {
  /** Random, and new each time that it takes the place of another. */
  mark: string;
  /** The other PC's description, or the name of the user whose save it was. */
  name: string;
  /** The server's milliseconds since 1970. Only a save from the cloud has it. */
  receivedAt?: number;
}

export interface SaveRow extends SaveRecord, Owner {
  origin?: Origin;
}

/** A second save of a level, kept until the player chooses. */
export type RivalRow = Required<SaveRow>;

export interface AttemptRow extends AttemptRecord, Owner {
  /** An account's `data` as the run ended, once it has been amended. */
  original?: unknown;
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

/** In the order of sending: what others need goes first. */
export const RECORD_KINDS = ['level', 'attempt', 'amendment', 'paper', 'settings', 'save'] as const;
export type RecordKind = (typeof RECORD_KINDS)[number];

/** Names one of a profile's records. `group` is its game or its shelf. */
export type Address = [kind: RecordKind, group: string, name: string];

/** Says that a record has changed, or has gone, since it was last sent. */
export interface OutboxRow {
  profile: string;
  address: Address;
  /** Random, and new at each change, so that one made during a send is not taken as sent. */
  mark: string;
}

/** One of the cloud's documents, as this PC last saw it. */
export interface MirroredRow {
  profile: string;
  id: string;
  revision: number;
  digest: string;
  parts: number;
  /** Missing where the record has been removed, or could not be read. */
  address?: Address;
  /** A save's run, or the whole value of a record that can be blended. */
  gist?: unknown;
}

/** How far an account's records have been fetched to this PC. */
export interface CursorRow {
  profile: string;
  /** Random. It signs what this PC sends. */
  writer: string;
  /** The server's milliseconds since 1970 of the latest record fetched. */
  upTo: number;
  /** When `upTo` last moved, by this PC's clock, or `null` once no earlier record can still turn up. */
  movedAt: number | null;
  /** Ids of documents that a newer version wrote. */
  skipped: string[];
}

export interface Database extends Dexie {
  profiles: Table<ProfileRow, string>;
  settings: Table<SettingsRow, string>;
  saves: Table<SaveRow, string[]>;
  attempts: Table<AttemptRow, string[]>;
  levels: Table<LevelRow, string>;
  levelUses: Table<LevelUseRow, string[]>;
  papers: Table<PaperRow, string[]>;
  outbox: Table<OutboxRow, [string, Address]>;
  mirrored: Table<MirroredRow, string[]>;
  cursors: Table<CursorRow, string>;
  rivals: Table<RivalRow, string>;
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
  database.version(3).stores({
    outbox: '[profile+address], profile',
    mirrored: '[profile+id], profile',
    cursors: 'profile',
    rivals: 'origin.mark, profile',
  });
  return database;
}
