/** The levels on offer: those built in, the school's, those that the player has opened from files, and their homework. */
import { PUBLISHED_KEY, type GamePorts, type HomeworkTerms, type ProgressPort } from '../../../kit/ports';
import { inCampaignOrder } from '../model/format/campaign';
import type { Reading } from '../model/format/fault';
import type { Level } from '../model/format/level-schema';
import { readLevel, skimLevel } from '../model/format/read';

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

/** A SCORM package has only these built-in levels, and none from files or from the school. */
export function offerOnly(keys: string[]): void {
  offered = keys;
}

export function offersOthers(): boolean {
  return offered === undefined;
}

/** The built-in levels that can be played freely. */
export function campaign(): LevelEntry[] {
  return builtInLevels().filter(({ key }) => offered?.includes(key) ?? true);
}

/** Two files may give their levels one id, so a level from a file goes by its hash. */
export function importedKey(hash: string): string {
  return `file-${hash.slice(0, 16)}`;
}

export async function importedLevels(progress: ProgressPort): Promise<LevelEntry[]> {
  const stored = await progress.importedLevels();
  return stored.map(({ hash, text }, index) => ({
    key: importedKey(hash),
    caption: `Your file ${index + 1}`,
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
  return campaign().find(named) ?? (await importedLevels(ports.progress)).find(named);
}

export function levelAfter(key: string): LevelEntry | undefined {
  const index = campaign().findIndex((entry) => entry.key === key);
  return index < 0 ? undefined : campaign().at(index + 1);
}
