import { messageOf } from '../kit/message-of';
import { OPEN_ELSEWHERE, type ProgressPort, type SaveRecord, type StoredLevel } from '../kit/ports';

/**
 * Holds on to what storage would not take, so that a run can pass from one screen of a game to another when the disk
 * is full or the database has closed. A write that fails still rejects.
 */
export function holdingFailedWrites(progress: ProgressPort): ProgressPort {
  const saves = new Map<string, SaveRecord>();
  const levelTexts = new Map<string, string>();
  let imported: StoredLevel[] | undefined;

  function orHeld<T>(reading: Promise<T>, held: T | undefined): Promise<T> {
    return held === undefined ? reading : reading.catch(() => held);
  }

  return {
    ...progress,
    async putSave(save) {
      // Held from the outset, since the next screen may ask before the write has failed.
      saves.set(save.level, save);
      await progress.putSave(save).catch((error: unknown) => {
        // The other tab's run is the one to go on with.
        if (messageOf(error) === OPEN_ELSEWHERE) saves.delete(save.level);
        throw error;
      });
      if (saves.get(save.level) === save) saves.delete(save.level);
    },
    async saves() {
      const held = [...saves.values()];
      const stored = await orHeld(progress.saves(), held.length > 0 ? [] : undefined);
      // Another tab may have stored a later one.
      const oldestFirst = [...stored, ...held].sort((a, b) => a.savedAt - b.savedAt);
      return [...new Map(oldestFirst.map((save) => [save.level, save])).values()];
    },
    removeSave(level) {
      saves.delete(level);
      return progress.removeSave(level);
    },
    finishAttempt(attempt) {
      saves.delete(attempt.level);
      return progress.finishAttempt(attempt);
    },
    putLevel(level) {
      levelTexts.set(level.hash, level.text);
      return progress.putLevel(level);
    },
    levelText: async (hash) => levelTexts.get(hash) ?? progress.levelText(hash),
    importedLevels: async () => (imported = await orHeld(progress.importedLevels(), imported)),
  };
}
