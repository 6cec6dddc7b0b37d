/** The attempts on this PC. */
import type { AttemptRecord, ProgressPort } from '../../../../kit/ports';
import { readAttempt } from '../../model/records';
import { storedLevel } from '../session/stored-level';
import type { Played } from './use-record';

export interface NamedAttempt extends AttemptRecord {
  name: string;
}

/** Oldest first. */
export async function attemptsAt(progress: ProgressPort, key: string): Promise<NamedAttempt[]> {
  const attempts = (await progress.attempts()).filter(({ level }) => level === key);
  return attempts.map((attempt, index) => ({ ...attempt, name: `Attempt ${index + 1}` }));
}

/** Rejects, with a message for the player, if the attempt or its level cannot be read. */
export async function openAttempt(progress: ProgressPort, { name, data }: NamedAttempt): Promise<Played> {
  const attempt = readAttempt(data);
  const { plant } = await storedLevel(progress, attempt.levelHash);
  return { name, attempt, plant };
}
