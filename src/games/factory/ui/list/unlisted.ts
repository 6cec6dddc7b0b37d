/** Levels that go by their hash and are not on the player's own list: a class's, and those that they once played. */
import { messageOf } from '../../../../kit/message-of';
import type { AttemptRecord, GamePorts, ProgressPort, SaveRecord } from '../../../../kit/ports';
import type { Reading } from '../../../../kit/reading/fault';
import { CLASS_LEVEL_BYTES, unpackLevel } from '../../../../kit/share/link';
import type { ClassLevel } from '../../../../kit/share/port';
import { byline } from '../../../../kit/share/removal';
import type { Level } from '../../model/format/level-schema';
import { readLevel, skimLevel } from '../../model/format/read';
import { importedKey } from '../../model/imported-key';
import { levelHash } from '../../model/records';
import type { LevelEntry } from '../catalogue';

export type HashedEntry = LevelEntry & { hash: string };

/** By pack. A class's list is drawn again at every arrival, and a level plays even if storage will not keep it. */
const opened = new Map<string, HashedEntry>();

function entryOf(text: string, reading: Reading<Level>): HashedEntry {
  const hash = reading.ok ? levelHash(reading.value) : '';
  return { hash, key: importedKey(hash), caption: 'Shared level', text, reading };
}

/** Enough for a card. A damaged pack is one more fault, with no text. */
export function openPack(packed: string, mostBytes: number): HashedEntry {
  let entry = opened.get(packed);
  try {
    const text = entry ? entry.text : unpackLevel(packed, mostBytes);
    entry ??= entryOf(text, skimLevel(text));
  } catch (error) {
    return entryOf('', { ok: false, faults: [{ place: '', message: messageOf(error) }] });
  }
  opened.set(packed, entry);
  return entry;
}

/** Somebody else's level gets the full check before it is played, which with many variants takes a while. */
export function fullyChecked(entry: HashedEntry): HashedEntry {
  return entry.reading.ok ? { ...entry, reading: readLevel(entry.text) } : entry;
}

export function classEntry(level: ClassLevel): HashedEntry {
  return { ...openPack(level.pack, CLASS_LEVEL_BYTES), caption: byline(level) };
}

/** The levels that these records were played on, each once. */
export async function playedLevels(
  progress: ProgressPort,
  records: (AttemptRecord | SaveRecord)[],
): Promise<HashedEntry[]> {
  const hashes = records.flatMap(({ level, data }) => {
    const hash = (data as { levelHash?: unknown } | null)?.levelHash;
    return typeof hash === 'string' && level === importedKey(hash) ? [hash] : [];
  });
  const entries = [...new Set(hashes)].map(async (hash) => {
    const text = await progress.levelText(hash);
    if (text === undefined) return [];
    return [{ hash, key: importedKey(hash), caption: 'As you played it', text, reading: skimLevel(text) }];
  });
  return (await Promise.all(entries)).flat();
}

export async function findUnlisted({ progress, sharing }: GamePorts, key: string): Promise<LevelEntry | undefined> {
  const known = [...opened.values()].find((entry) => entry.hash !== '' && entry.key === key);
  if (known) return fullyChecked(known);
  const records = (await Promise.all([progress.attempts(), progress.saves()])).flat();
  const played = await playedLevels(
    progress,
    records.filter(({ level }) => level === key),
  );
  if (played.length > 0) return played[0];
  const shared = ((await sharing.classes?.kept()) ?? []).flatMap(({ levels }) => levels);
  const level = shared.find((one) => classEntry(one).key === key);
  return level && fullyChecked(classEntry(level));
}
