/** Shifts in the profile's records. There is one unfinished shift at a time. */
import type { AttemptRecord, ProgressPort } from '../../../kit/ports';
import { readRecords } from '../../../kit/records';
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
  const { saves, attempts, problems } = await readRecords(progress, { noun: 'shift', readSave, readResult });
  const past = attempts.map(({ id, finishedAt, stars, data }) => ({ id, finishedAt, stars, result: data }));
  return { save: saves.at(0)?.data, past: past.reverse(), problems };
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
