import type { GamePorts, HomeworkTerms } from '../../../../kit/ports';
import type { Level } from '../../model/format/level-schema';
import { levelHash, readAttempt, type Attempt } from '../../model/records';
import { freshSitting, openSitting, type Sitting } from '../session/open-session';

/** A damaged attempt only loses its plan to the next. */
function readable(data: unknown): Attempt | undefined {
  try {
    return readAttempt(data);
  } catch {
    return undefined;
  }
}

/**
 * The run in progress, or else a setup that starts from the last attempt's plan, or `undefined` when every attempt
 * has been used. Rejects if the save cannot be used.
 */
export async function openHomework(
  { progress, homework }: GamePorts,
  key: string,
  level: Level,
  { text, attemptLimit }: HomeworkTerms,
): Promise<Sitting | undefined> {
  await homework.claim(key);
  const finished = (await progress.attempts()).filter((attempt) => attempt.level === key);
  const attemptNumber = finished.length + 1;
  const sitting = await openSitting(progress, key, level, text, readable(finished.at(-1)?.data));
  const { session } = sitting;
  if (session.phase !== 'setup') return { ...sitting, attemptNumber };
  const allowed = attemptNumber <= (attemptLimit ?? Infinity);
  if (allowed && levelHash(session.plant.level) === levelHash(level)) return { ...sitting, attemptNumber };
  session.close();
  // A draft for an earlier version of the level would lead to a run that cannot be marked.
  return allowed ? { ...freshSitting(level, text), attemptNumber } : undefined;
}

/** "Attempt 2 of 3". */
export function attemptName({ attemptLimit }: HomeworkTerms, number: number): string {
  return `Attempt ${number}${attemptLimit === null ? '' : ` of ${attemptLimit}`}`;
}
