/** The levels on offer: those built in, the school's, those that the player has opened from files or links, and their homework. */
import { PUBLISHED_KEY, type GamePorts, type HomeworkTerms, type ProgressPort } from '../../../kit/ports';
import type { Reading } from '../../../kit/reading/fault';
import { inCampaignOrder } from '../model/format/campaign';
import type { Level } from '../model/format/level-schema';
import { readLevel, skimLevel } from '../model/format/read';
import { importedKey } from '../model/imported-key';

const FILES = import.meta.glob<string>('/levels/factory/*.{json,JSON}', {
  query: '?text',
  import: 'default',
  eager: true,
});

export interface LevelEntry {
  /** Names the level in its route and in stored progress. */
  key: string;
  /** Such as "Level 2". */
  caption: string;
  text: string;
  reading: Reading<Level>;
  /** Only for a level that is played as homework. */
  homework?: HomeworkTerms;
}

let campaignCache: LevelEntry[] | undefined;

/** The built-in levels, in the order of their file names. A faulty one is listed under its file's name. */
export function builtInLevels(): LevelEntry[] {
  campaignCache ??= inCampaignOrder(
    Object.entries(FILES).map(([path, text]) => ({
      file: path.slice(path.lastIndexOf('/') + 1),
      text,
      reading: skimLevel(text),
    })),
  ).map(({ file, text, reading }, index) => ({
    key: reading.ok ? reading.value.id : file,
    caption: `Level ${index + 1}`,
    text,
    reading,
  }));
  return campaignCache;
}

let offered: string[] | undefined;
let packed: LevelEntry[] = [];

/** A SCORM package scores only these levels, and has none from the school. `texts` has those not built in, by key. */
export function offerOnly(keys: string[], texts: Record<string, string> = {}): void {
  offered = keys;
  packed = Object.entries(texts).map(([key, text]) => ({
    key,
    caption: 'From your teacher',
    text,
    reading: skimLevel(text),
  }));
}

export function offersOthers(): boolean {
  return offered === undefined;
}

/** The built-in levels that can be played freely, and a package's own. */
export function campaign(): LevelEntry[] {
  return [...builtInLevels(), ...packed].filter(({ key }) => offered?.includes(key) ?? true);
}

export async function importedLevels(progress: ProgressPort): Promise<(LevelEntry & { hash: string })[]> {
  const stored = await progress.importedLevels();
  return stored.map(({ hash, text }, index) => ({
    hash,
    key: importedKey(hash),
    caption: `Your level ${index + 1}`,
    text,
    reading: skimLevel(text),
  }));
}

/** They were not checked on this PC when they came, so each gets the full check. */
export async function publishedLevels({ library }: GamePorts): Promise<LevelEntry[]> {
  if (!offersOthers()) return [];
  return (await library.levels()).map(({ name, text }) => ({
    key: PUBLISHED_KEY + name,
    caption: 'From your school',
    text,
    reading: readLevel(text),
  }));
}

export async function findLevel(ports: GamePorts, key: string): Promise<LevelEntry | undefined> {
  const homework = await ports.homework.terms(key);
  if (homework) return { key, caption: 'Homework', text: homework.text, reading: skimLevel(homework.text), homework };
  const named = (entry: LevelEntry): boolean => entry.key === key;
  if (key.startsWith(PUBLISHED_KEY)) {
    // A link may bring a student here before any list has fetched it.
    if (!(await publishedLevels(ports)).some(named)) await ports.library.refresh();
    return (await publishedLevels(ports)).find(named);
  }
  const listed = campaign().find(named) ?? (await importedLevels(ports.progress)).find(named);
  if (listed || !key.startsWith(importedKey(''))) return listed;
  return (await import('./list/unlisted')).findUnlisted(ports, key);
}

export function levelAfter(key: string): LevelEntry | undefined {
  const index = campaign().findIndex((entry) => entry.key === key);
  return index < 0 ? undefined : campaign().at(index + 1);
}
