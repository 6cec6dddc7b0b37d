/** The levels on offer: those built in, those that the player has opened from files, and their homework. */
import type { GamePorts, HomeworkTerms, ProgressPort } from '../../../kit/ports';
import { inCampaignOrder } from '../model/format/campaign';
import type { Reading } from '../model/format/fault';
import type { Level } from '../model/format/level-schema';
import { skimLevel } from '../model/format/read';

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
export function campaign(): LevelEntry[] {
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

export async function findLevel(ports: GamePorts, key: string): Promise<LevelEntry | undefined> {
  const homework = await ports.homework.terms(key);
  if (homework) return { key, caption: 'Homework', text: homework.text, reading: skimLevel(homework.text), homework };
  const named = (entry: LevelEntry): boolean => entry.key === key;
  return campaign().find(named) ?? (await importedLevels(ports.progress)).find(named);
}

export function levelAfter(key: string): LevelEntry | undefined {
  const index = campaign().findIndex((entry) => entry.key === key);
  return index < 0 ? undefined : campaign().at(index + 1);
}
