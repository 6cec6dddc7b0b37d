import type { AttemptRecord, GamePorts, ProgressPort, SaveRecord } from '../../../../kit/ports';

/** Records that last as long as the trial, which is long enough for its debriefs. */
function passingProgress(): ProgressPort {
  const saves = new Map<string, SaveRecord>();
  const attempts = new Map<string, AttemptRecord>();
  const levels = new Map<string, string>();
  return {
    // Closing the page then asks nothing, as a trial is not worth keeping.
    durable: true,
    saves: async () => [...saves.values()],
    putSave: async (save) => void saves.set(save.level, structuredClone(save)),
    removeSave: async (level) => void saves.delete(level),
    attempts: async () => [...attempts.values()],
    async finishAttempt(attempt) {
      attempts.set(attempt.id, structuredClone(attempt));
      saves.delete(attempt.level);
    },
    async amendAttempt(id, data) {
      const attempt = attempts.get(id);
      if (attempt) attempts.set(id, { ...attempt, data });
    },
    putLevel: async ({ hash, text }) => void levels.set(hash, text),
    levelText: async (hash) => levels.get(hash),
    importedLevels: async () => [],
    unlistLevel: async () => undefined,
  };
}

/** The ports of a test play. Nothing reaches the player's records, and so the lab, which reads those, is shut. */
export function trialPorts(ports: GamePorts): GamePorts {
  return {
    ...ports,
    progress: passingProgress(),
    homework: { ...ports.homework, labOpen: () => false },
    navigation: { ...ports.navigation, guard: () => () => undefined },
  };
}
