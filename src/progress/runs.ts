/** An account's run can be carried on in two places. These keep both outcomes, within a write. */
import { forkedId } from '../kit/forked-run';
import type { AttemptRecord, SaveRecord } from '../kit/ports';
import type { AttemptRow, Database, Owner, RivalRow, SaveRow } from './database';
import type { Outbox } from './outbox';

export function same(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** The id that the run's attempt will have, where the game puts it in `data.id`. */
export function runOf({ data }: Pick<SaveRecord, 'data'>): string | undefined {
  const id = (data as { id?: unknown } | null | undefined)?.id;
  return typeof id === 'string' ? id : undefined;
}

export async function isFinished({ attempts }: Database, { profile, game }: Owner, run: unknown): Promise<boolean> {
  return typeof run === 'string' && (await attempts.get([profile, game, run])) !== undefined;
}

/** As the run ended, before any amendment. */
export function asFinished(row: Omit<AttemptRow, keyof Owner>): AttemptRecord {
  const { id, level, finishedAt, won, score, stars, data, original = data } = row;
  return { id, level, finishedAt, won, score, stars, data: original };
}

/** One ending of one run, though it may have been recorded at two times. */
export function areTwins(a: AttemptRecord, b: AttemptRecord): boolean {
  return same({ ...asFinished(a), finishedAt: 0 }, { ...asFinished(b), finishedAt: 0 });
}

/** The attempt under an id of its own, for when another ending of its run has taken the first. */
export function forked<Row extends Omit<AttemptRow, keyof Owner>>(row: Row): Row {
  const id = forkedId(row.id);
  const renamed = (data: unknown): unknown => (runOf({ data }) === row.id ? { ...(data as object), id } : data);
  return {
    ...row,
    id,
    data: renamed(row.data),
    ...(row.original !== undefined && { original: renamed(row.original) }),
  };
}

/** Adds an attempt, unless its twin is there, and never in the place of another. */
export async function placeAttempt(database: Database, outbox: Outbox, row: AttemptRow): Promise<void> {
  const { profile, game, id } = row;
  const stored = await database.attempts.get([profile, game, id]);
  if (stored) return areTwins(stored, row) ? undefined : placeAttempt(database, outbox, forked(row));
  await database.attempts.put(row);
  outbox.note(['attempt', game, id]);
  if (row.original !== undefined) outbox.note(['amendment', game, id]);
}

type Slot = Pick<SaveRow, 'profile' | 'game' | 'level'>;

export async function rivalsFor({ rivals }: Database, { profile, game, level }: Slot): Promise<RivalRow[]> {
  return (await rivals.where({ profile }).toArray()).filter((rival) => rival.game === game && rival.level === level);
}

/** Drops a level's saves of runs that have been finished. A rival takes the place of a save that has gone. */
export async function settleSaves(database: Database, outbox: Outbox, slot: Slot): Promise<void> {
  const { profile, game, level } = slot;
  const before = await database.saves.get([profile, game, level]);
  let save = before && (await isFinished(database, slot, runOf(before))) ? undefined : before;
  for (const rival of await rivalsFor(database, slot)) {
    const finished = await isFinished(database, slot, runOf(rival));
    if (finished || !save) await database.rivals.delete(rival.origin.mark);
    if (!finished) save ??= rival;
  }
  if (save === before) return;
  await (save ? database.saves.put(save) : database.saves.delete([profile, game, level]));
  outbox.note(['save', game, level]);
}
