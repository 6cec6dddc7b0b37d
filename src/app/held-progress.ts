import { messageOf } from '../kit/message-of';
import { HOMEWORK_KEY, type ProgressPort, type StoredLevel } from '../kit/ports';
import type { Owner } from '../progress/database';
import type { Held, Holding } from '../progress/held';
import { Refusal } from '../progress/store';

/**
 * Holds on to what storage would not take when the disk is full or the database has closed, so that a run can pass from
 * one screen to another, and an attempt can be handed in or sent. A write that fails still rejects.
 */
export function holdingFailedWrites(progress: ProgressPort, held: Held, owner: Owner): ProgressPort {
  const { profile, game } = owner;
  const attemptsAt = (level: string): Holding<'attempt'>[] =>
    held.list('attempt', profile, game).filter(({ record }) => record.level === level);
  const dropSave = (level: string): void =>
    held.release(held.list('save', profile, game).filter(({ name }) => name === level));
  let imported: StoredLevel[] | undefined;

  function orHeld<T>(reading: Promise<T>, fallback: T | undefined): Promise<T> {
    return fallback === undefined ? reading : reading.catch(() => fallback);
  }

  /** Held from the outset, since the next screen may ask before the write has failed. */
  async function holding(work: Holding, writing: Promise<void>): Promise<void> {
    held.hold(work);
    try {
      await writing;
      held.release([work]);
    } catch (error) {
      // A refusal means that the work belongs to another tab, or to nobody.
      if (error instanceof Refusal) held.release([work]);
      else held.fail(work, messageOf(error));
      throw error;
    }
  }

  return {
    ...progress,
    async putSave(record) {
      await holding({ ...owner, kind: 'save', name: record.level, record }, progress.putSave(record));
      for (const attempt of attemptsAt(record.level)) attempt.spendsSave = false;
    },
    async saves() {
      const unstored = held.list('save', profile, game).map(({ record }) => record);
      const stored = await orHeld(progress.saves(), unstored.length > 0 ? [] : undefined);
      const unspent = stored.filter(({ level }) => !attemptsAt(level).some(({ spendsSave }) => spendsSave));
      // Another tab may have stored a later one.
      const oldestFirst = [...unspent, ...unstored].sort((a, b) => a.savedAt - b.savedAt);
      return [...new Map(oldestFirst.map((save) => [save.level, save])).values()];
    },
    removeSave(level) {
      dropSave(level);
      return progress.removeSave(level);
    },
    finishAttempt(record) {
      dropSave(record.level);
      const spendsSave = record.level.startsWith(HOMEWORK_KEY);
      return holding(
        { ...owner, kind: 'attempt', name: record.id, record, spendsSave },
        progress.finishAttempt(record),
      );
    },
    putLevel: (record) => holding({ ...owner, kind: 'level', name: record.hash, record }, progress.putLevel(record)),
    levelText: async (hash) =>
      held.list('level', profile, game).find(({ name }) => name === hash)?.record.text ?? progress.levelText(hash),
    importedLevels: async () => (imported = await orHeld(progress.importedLevels(), imported)),
  };
}
