/** The levels on offer: those built in, the player's own, and those opened from files and links. */
import { DraftShelf } from '../../../kit/drafts/shelf';
import { messageOf } from '../../../kit/message-of';
import type { GamePorts } from '../../../kit/ports';
import { readRecords, type Records } from '../../../kit/records';
import type { Level } from '../model/level';
import { levelHash, readDraft } from '../model/read';
import { readResult, readSave, readStoredDraft, type Result, type Save } from '../model/records';

const FILES = import.meta.glob<string>('/levels/sheepdog/*.json', { query: '?text', import: 'default', eager: true });

export interface Entry {
  /** Names the level in its route and in stored progress. A built-in one goes by its file's name, and any other by its hash. */
  key: string;
  level: Level;
  /** The heading that it is listed under. */
  series: string;
  /** Only for the player's own. */
  draft?: string;
  /** Only for one that came in a file or a link. */
  imported?: string;
}

export interface Catalogue extends Records<Save, Result> {
  entries: Entry[];
}

export function keyOf(level: Level): string {
  return `file-${levelHash(level).slice(0, 16)}`;
}

let builtIn: Entry[] | undefined;

export function builtInEntries(): Entry[] {
  builtIn ??= Object.entries(FILES).map(([path, text]) => {
    const reading = readDraft(text);
    if (!reading.ok) throw new Error(`${path}: ${reading.faults[0].message}`);
    return { key: path.replace(/^.*\/\d*-?|\.json$/g, ''), level: reading.value, series: 'The trials' };
  });
  return builtIn;
}

/** A series runs from its easiest level to its hardest, and then by title. */
function inSeriesOrder(a: Entry, b: Entry): number {
  const byName = (one: string, other: string): number => one.localeCompare(other, undefined, { numeric: true });
  return byName(a.series, b.series) || a.level.difficulty - b.level.difficulty || byName(a.level.title, b.level.title);
}

export async function loadCatalogue({ progress, drafts }: GamePorts): Promise<Catalogue> {
  const records = await readRecords(progress, { noun: 'run', readSave, readResult });
  const problems = new Set(records.problems);
  const complain = (what: string, why: string): [] => (problems.add(`${what} cannot be opened. ${why}`), []);
  const entry = (level: Level, heading: string): Entry => ({
    key: keyOf(level),
    level,
    series: level.series?.trim() || heading,
  });

  const shelved = await new DraftShelf(drafts, readStoredDraft)
    .list()
    .catch((error: unknown) => complain('Your levels', messageOf(error)));
  const own = shelved.flatMap(({ id, stored, problem }) =>
    stored ? { ...entry(stored.level, 'Your levels'), draft: id } : complain('One of your levels', problem),
  );
  const texts = await progress.importedLevels().catch((error: unknown) => complain('Shared levels', messageOf(error)));
  const imported = texts.flatMap(({ hash, text }) => {
    const reading = readDraft(text);
    return reading.ok
      ? { ...entry(reading.value, 'Shared with you'), imported: hash }
      : complain('A shared level', reading.faults[0].message);
  });
  const others = [...own, ...imported.filter(({ key }) => own.every((one) => one.key !== key))];
  const entries = [...builtInEntries(), ...others.sort(inSeriesOrder)];
  // A run goes on though its level has been changed or removed.
  const orphans = records.saves.filter(({ level }) => entries.every(({ key }) => key !== level));
  entries.push(
    ...orphans.map(({ level: key, data }) => ({ key, level: data.level, series: 'Unfinished, on an earlier version' })),
  );
  return { ...records, entries, problems: [...problems] };
}

export function nextInSeries(entries: Entry[], entry: Entry): Entry | undefined {
  const next = entries.at(entries.indexOf(entry) + 1);
  return next?.series === entry.series ? next : undefined;
}

export function bestAt({ attempts }: Catalogue, key: string): { score: number; stars: number } | undefined {
  return attempts.filter(({ level, won }) => won && level === key).sort((a, b) => b.score - a.score)[0];
}
