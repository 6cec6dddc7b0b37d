/** Adds the records of a backup to a user's own. */
import * as z from 'zod/mini';
import { HOMEWORK_KEY } from '../kit/ports';
import { BACKUP_FORMAT, BACKUP_KIND, BACKUP_SHELF, checkOf, type Backup } from './backup';
import type { Database } from './database';
import { useLevel } from './game-progress';
import type { Outbox } from './outbox';
import { writeAs, type Profile } from './profiles';
import { isFinished, runOf, settleSaves } from './runs';
import type { Store } from './store';

export const MOST_BACKUP_BYTES = 20e6;
export const TOO_LARGE = `It is over ${MOST_BACKUP_BYTES / 1e6} MB, which is too large for Shopfloor’s records.`;
const DAMAGED = 'These records are cut off or damaged. Copy all of the text again, or use the file.';

const name = z.string().check(z.minLength(1), z.maxLength(500));
const [game, level, data] = [name, name, z.unknown()];
const outcome = { won: z.boolean(), score: z.number(), stars: z.number() };

/** Each game checks its own `data` when it opens a record. */
const backupSchema = z.object({
  profile: name,
  saves: z.array(z.object({ game, level, savedAt: z.number(), data })),
  attempts: z.array(z.object({ game, level, id: name, finishedAt: z.number(), ...outcome, data })),
  levels: z.array(z.object({ game, hash: name, text: z.string(), imported: z.boolean() })),
  papers: z.array(z.object({ id: name, data })),
});

/** Throws, with a message for the player. */
export function readBackup(text: string): Backup {
  if (text.length > MOST_BACKUP_BYTES) throw new Error(TOO_LARGE);
  if (!text.includes(BACKUP_KIND)) throw new Error('These are not Shopfloor’s records.');
  let file: { format?: unknown; check?: unknown; records?: unknown };
  try {
    file = JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1)) as typeof file;
  } catch {
    throw new Error(DAMAGED);
  }
  if (Number(file.format) > BACKUP_FORMAT)
    throw new Error('A newer version of Shopfloor wrote these. Reload the page.');
  const records = backupSchema.safeParse(file.records);
  if (!records.success || checkOf(file.records) !== file.check) throw new Error(DAMAGED);
  return records.data;
}

export interface Restored {
  saves: number;
  attempts: number;
  assignments: number;
  /** Saves left out, because the user has another run of that level under way. */
  clashes: number;
  /** The homework was left out, as it is not this account's or learner's. */
  othersHomework: boolean;
}

async function restoreSaves(
  database: Database,
  outbox: Outbox,
  profile: string,
  saves: Backup['saves'],
  replace: boolean,
): Promise<Pick<Restored, 'saves' | 'clashes'>> {
  const counts = { saves: 0, clashes: 0 };
  // A save that storage refused comes after the one that it kept.
  for (const save of new Map(saves.map((one) => [`${one.game} ${one.level}`, one])).values()) {
    const row = { ...save, profile };
    const own = await database.saves.get([profile, save.game, save.level]);
    if (await isFinished(database, row, runOf(save))) continue;
    if (own && runOf(own) === runOf(save) && own.savedAt >= save.savedAt) continue;
    // Homework under way is an attempt, and cannot be swapped for another.
    if (own && runOf(own) !== runOf(save) && (!replace || save.level.startsWith(HOMEWORK_KEY))) {
      counts.clashes++;
      continue;
    }
    await database.saves.put(row);
    outbox.note(['save', save.game, save.level]);
    counts.saves++;
  }
  return counts;
}

/** All or nothing. It takes nothing away, except that with `replace` a save takes the place of another run's. */
export function restore(store: Store, user: Profile, backup: Backup, replace: boolean = false): Promise<Restored> {
  const profile = user.id;
  const theirs = !user.knownBy || backup.profile === profile;
  const allowed = ({ level: key }: { level: string }): boolean => theirs || !key.startsWith(HOMEWORK_KEY);
  const othersHomework = !theirs && (backup.papers.length > 0 || ![...backup.saves, ...backup.attempts].every(allowed));
  return writeAs(store, profile, async (database, outbox) => {
    let [attempts, assignments] = [0, 0];
    for (const { game: owner, hash, text, imported } of backup.levels) {
      // Other users share a level's text.
      if (!(await database.levels.get(hash))) await database.levels.put({ hash, text });
      if (await useLevel(database, { profile, game: owner }, hash, imported)) outbox.note(['level', owner, hash]);
    }
    for (const attempt of backup.attempts.filter(allowed)) {
      const row = { ...attempt, profile };
      if (await isFinished(database, row, attempt.id)) continue;
      await database.attempts.put(row);
      outbox.note(['attempt', attempt.game, attempt.id]);
      await settleSaves(database, outbox, row);
      attempts++;
    }
    for (const paper of theirs ? backup.papers : []) {
      if (await database.papers.get([profile, BACKUP_SHELF, paper.id])) continue;
      await database.papers.put({ ...paper, profile, shelf: BACKUP_SHELF });
      outbox.note(['paper', BACKUP_SHELF, paper.id]);
      assignments++;
    }
    const saves = await restoreSaves(database, outbox, profile, backup.saves.filter(allowed), replace);
    return { ...saves, attempts, assignments, othersHomework };
  });
}
