/** The attempts on this PC. */
import { money } from '../../../../kit/format';
import type { AttemptRecord, ProgressPort } from '../../../../kit/ports';
import { mainDecision } from '../../analysis/debrief/choices';
import { readAttempt, readSave } from '../../model/records';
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

/** Such as "Attempt 1: $8,603.90 · Buy bulbs: reorder point = 50". */
export function menuLabel({ name, score, data }: NamedAttempt, { plant, attempt }: Played): string {
  const label = `${name}: ${money(score)}`;
  try {
    return `${label} · ${mainDecision(plant, readAttempt(data).plan, attempt.plan)}`;
  } catch {
    // Choosing a damaged attempt says what is wrong with it.
    return label;
  }
}

/** A save that cannot be read may be a run too. */
export async function runInProgress(progress: ProgressPort, key: string): Promise<boolean> {
  const record = (await progress.saves()).find(({ level }) => level === key);
  try {
    return record !== undefined && readSave(record.data).snapshot !== null;
  } catch {
    return true;
  }
}

/** Rejects, with a message for the player, if the attempt or its level cannot be read. */
export async function openAttempt(progress: ProgressPort, { name, data }: NamedAttempt): Promise<Played> {
  const attempt = readAttempt(data);
  const { plant } = await storedLevel(progress, attempt.levelHash);
  return { name, attempt, plant };
}
