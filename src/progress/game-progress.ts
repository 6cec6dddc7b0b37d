import type { ProgressPort, StoredLevel } from '../kit/ports';
import type { Database, Owner } from './database';
import { writeAs } from './profiles';
import { Refusal, read, type Store } from './store';

function withoutOwner<Row extends Owner>({ profile: _profile, game: _game, ...record }: Row): Omit<Row, keyof Owner> {
  return record;
}

async function putLevel(database: Database, owner: Owner, { hash, text, imported }: StoredLevel): Promise<void> {
  await database.levels.put({ hash, text });
  const uses = await database.levelUses.where(owner).toArray();
  if (uses.some((use) => use.hash === hash && use.importOrder > 0)) return;
  const importOrder = imported ? Math.max(0, ...uses.map((use) => use.importOrder)) + 1 : 0;
  await database.levelUses.put({ ...owner, hash, importOrder });
}

async function importedLevels(database: Database, owner: Owner): Promise<StoredLevel[]> {
  const uses = await database.levelUses.where(owner).sortBy('importOrder');
  const levels = await database.levels.bulkGet(uses.filter((use) => use.importOrder > 0).map((use) => use.hash));
  return levels.flatMap((level) => (level ? [{ ...level, imported: true }] : []));
}

/** One profile's records for one game. It stays with that profile, so a late write cannot land on the next user. */
export function gameProgress(store: Store, profile: string, game: string): ProgressPort {
  const owner: Owner = { profile, game };
  const change = async (work: (database: Database) => Promise<unknown>): Promise<void> => {
    await writeAs(store, profile, work);
  };
  return {
    durable: store.status$.value === 'durable',
    saves: () => read(store, async ({ saves }) => (await saves.where(owner).toArray()).map(withoutOwner)),
    putSave: (save) => change(({ saves }) => saves.put({ ...save, ...owner })),
    removeSave: (level) => change(({ saves }) => saves.delete([profile, game, level])),
    attempts: () =>
      read(store, async ({ attempts }) => (await attempts.where(owner).sortBy('finishedAt')).map(withoutOwner)),
    finishAttempt: (attempt) =>
      change(async ({ attempts, saves }) => {
        await attempts.put({ ...attempt, ...owner });
        await saves.delete([profile, game, attempt.level]);
      }),
    amendAttempt: (id, data) =>
      change(async ({ attempts }) => {
        const attempt = await attempts.get([profile, game, id]);
        if (!attempt) throw new Refusal('This attempt is no longer on this PC, so this was not kept.');
        await attempts.put({ ...attempt, data });
      }),
    putLevel: (level) => change((database) => putLevel(database, owner, level)),
    levelText: (hash) => read(store, async ({ levels }) => (await levels.get(hash))?.text),
    importedLevels: () => read(store, (database) => importedLevels(database, owner)),
  };
}
