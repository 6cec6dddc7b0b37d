import { HOMEWORK_KEY, type AttemptRecord, type ProgressPort, type StoredLevel } from '../kit/ports';
import { blend } from './blend';
import type { Database, Owner, RivalRow } from './database';
import type { Outbox } from './outbox';
import { writeAs } from './profiles';
import { isFinished, placeAttempt, runOf, settleSaves } from './runs';
import { Refusal, read, type Store } from './store';

export const FINISHED_ELSEWHERE =
  'This run has been finished in another tab or on another PC, so it is not saved again.';

/** Within a write. Resolves to whether the profile's use of the level is new, or newly an import. */
export async function useLevel(database: Database, owner: Owner, hash: string, imported: boolean): Promise<boolean> {
  const uses = await database.levelUses.where(owner).toArray();
  if (uses.some((use) => use.hash === hash && (use.importOrder > 0 || !imported))) return false;
  const importOrder = imported ? Math.max(0, ...uses.map((use) => use.importOrder)) + 1 : 0;
  await database.levelUses.put({ ...owner, hash, importOrder });
  return true;
}

async function importedLevels(database: Database, owner: Owner): Promise<StoredLevel[]> {
  const uses = await database.levelUses.where(owner).sortBy('importOrder');
  const levels = await database.levels.bulkGet(uses.filter((use) => use.importOrder > 0).map((use) => use.hash));
  return levels.flatMap((level) => (level ? [{ ...level, imported: true }] : []));
}

/** With any homework that the disk refused, which can be handed in for as long as the page is open. */
async function attemptsOf(store: Store, owner: Owner): Promise<AttemptRecord[]> {
  const rows = await read(store, ({ attempts }) => attempts.where(owner).toArray());
  const held = store.held
    .list('attempt', owner.profile, owner.game)
    .flatMap(({ record, problem }) => (problem === undefined ? [] : [record]))
    .filter(({ id, level }) => level.startsWith(HOMEWORK_KEY) && !rows.some((row) => row.id === id));
  const stored = rows.map(({ profile: _profile, game: _game, original: _original, ...record }) => record);
  return [...stored, ...held].sort((a, b) => a.finishedAt - b.finishedAt);
}

/** One profile's records for one game. It stays with that profile, so a late write cannot land on the next user. */
export function gameProgress(store: Store, profile: string, game: string): ProgressPort {
  const owner: Owner = { profile, game };
  const change = (work: (database: Database, outbox: Outbox) => Promise<void>): Promise<void> =>
    writeAs(store, profile, work);
  /** The marks of the saves from elsewhere that the game has been given. */
  const seen = new Set<string | undefined>([undefined]);

  /** A save that came while the level was open is not the run on screen, so it becomes that run's rival. */
  async function makeWay(database: Database, outbox: Outbox, level: string): Promise<void> {
    const stored = outbox.inUse ? await database.saves.get([profile, game, level]) : undefined;
    if (!seen.has(stored?.origin?.mark)) await database.rivals.put(stored as RivalRow);
  }

  async function removeSave(database: Database, outbox: Outbox, level: string): Promise<void> {
    await makeWay(database, outbox, level);
    if (await database.saves.where({ ...owner, level }).delete()) outbox.note(['save', game, level]);
    if (outbox.inUse) await settleSaves(database, outbox, { ...owner, level });
  }

  return {
    durable: store.status$.value === 'durable',
    saves: async () =>
      (await read(store, ({ saves }) => saves.where(owner).toArray())).map(({ level, savedAt, data, origin }) => {
        seen.add(origin?.mark);
        return { level, savedAt, data };
      }),
    putSave: (save) =>
      change(async (database, outbox) => {
        if (outbox.inUse && (await isFinished(database, owner, runOf(save)))) throw new Refusal(FINISHED_ELSEWHERE);
        await makeWay(database, outbox, save.level);
        outbox.note(['save', game, save.level]);
        await database.saves.put({ ...save, ...owner });
      }),
    removeSave: (level) => change((database, outbox) => removeSave(database, outbox, level)),
    attempts: () => attemptsOf(store, owner),
    finishAttempt: (attempt) =>
      change(async (database, outbox) => {
        const row = { ...attempt, ...owner };
        await (outbox.inUse ? placeAttempt(database, outbox, row) : database.attempts.put(row));
        await removeSave(database, outbox, attempt.level);
      }),
    amendAttempt: (id, amended, asRead) =>
      change(async ({ attempts }, outbox) => {
        const attempt = await attempts.get([profile, game, id]);
        if (!attempt) throw new Refusal('This attempt is no longer on this PC, so this was not kept.');
        const data = asRead === undefined ? amended : blend(asRead, amended, attempt.data);
        outbox.note(['amendment', game, id]);
        await attempts.put({ ...(outbox.inUse && { original: attempt.data }), ...attempt, data });
      }),
    putLevel: ({ hash, text, imported }) =>
      change(async (database, outbox) => {
        await database.levels.put({ hash, text });
        if (await useLevel(database, owner, hash, imported)) outbox.note(['level', game, hash]);
      }),
    unlistLevel: (hash) =>
      change(async ({ levelUses }, outbox) => {
        if (await levelUses.update([profile, game, hash], { importOrder: 0 })) outbox.note(['level', game, hash]);
      }),
    levelText: (hash) => read(store, async ({ levels }) => (await levels.get(hash))?.text),
    importedLevels: () => read(store, (database) => importedLevels(database, owner)),
  };
}
