/** Shifts in the profile's records. There is one unfinished shift at a time. */
import { messageOf } from '../../../kit/message-of';
import type { AttemptRecord, ProgressPort } from '../../../kit/ports';
import { SAVE_FORMAT, readResult, readSave, type Result, type Save } from '../model/records';
import { starsFor } from '../model/score';
import type { Shift } from '../model/shift';

/** The game has no levels, so every record is filed under this. */
const LEVEL = 'shift';

export interface PastShift extends Pick<AttemptRecord, 'id' | 'finishedAt' | 'stars'> {
  result: Result;
}

export interface Records {
  save: Save | undefined;
  /** Newest first. */
  past: PastShift[];
  /** What could not be read. */
  problems: string[];
}

export async function loadRecords(progress: ProgressPort): Promise<Records> {
  const problems = new Set<string>();
  async function orNone<T>(what: string, read: () => T[] | Promise<T[]>): Promise<T[]> {
    try {
      return await read();
    } catch (error) {
      problems.add(`${what} cannot be opened. ${messageOf(error)}`);
      return [];
    }
  }
  const saves = await orNone('Your unfinished shift', async () =>
    (await progress.saves()).map(({ data }) => readSave(data)),
  );
  const past: PastShift[] = [];
  for (const { id, finishedAt, stars, data } of await orNone('Your list of shifts', () => progress.attempts()))
    past.unshift(...(await orNone('A past shift', () => [{ id, finishedAt, stars, result: readResult(data) }])));
  return { save: saves.at(0), past, problems: [...problems] };
}

export function saveShift(progress: ProgressPort, id: string, shift: Shift): Promise<void> {
  const data: Save = { format: SAVE_FORMAT, id, shift: structuredClone(shift) };
  return progress.putSave({ level: LEVEL, savedAt: Date.now(), data });
}

export function recordResult(progress: ProgressPort, id: string, result: Result): Promise<void> {
  const stars = starsFor(result.cash, result.targets);
  const attempt = { id, level: LEVEL, finishedAt: Date.now(), won: stars > 0, score: result.cash, stars, data: result };
  return progress.finishAttempt(attempt);
}
