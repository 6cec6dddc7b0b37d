import type { GamePorts, HomeworkTerms } from '../../../../kit/ports';
import type { Level } from '../../model/format/level-schema';
import { levelHash } from '../../model/records';
import { freshSitting, openSitting, type Sitting } from '../session/open-session';
import { readableAttempt } from '../session/readable-attempt';

/**
 * The run in progress, or else a setup that starts from the last attempt's plan, or `undefined` when every attempt
 * has been used. Rejects if the save cannot be used.
 */
export async function openHomework(
  { progress, homework }: GamePorts,
  key: string,
  level: Level,
  { text, attemptLimit, attemptsCounted = 0 }: HomeworkTerms,
): Promise<Sitting | undefined> {
  await homework.claim(key);
  const finished = (await progress.attempts())
    .filter((one) => one.level === key)
    .map(({ data }) => readableAttempt(data));
  const away = (await progress.elsewhere?.())?.find((one) => one.level === key);
  const standing = {
    attemptNumber: Math.max(finished.length + (away?.attempts ?? 0), attemptsCounted) + 1,
    estimated: away?.estimated || finished.some((one) => one?.estimates.length),
  };
  const sitting = await openSitting(progress, key, level, text, finished.at(-1));
  const { session } = sitting;
  if (session.phase !== 'setup') return { ...sitting, ...standing };
  const allowed = standing.attemptNumber <= (attemptLimit ?? Infinity);
  if (allowed && levelHash(session.plant.level) === levelHash(level)) return { ...sitting, ...standing };
  session.close();
  // A draft for an earlier version of the level would lead to a run that cannot be marked.
  return allowed ? { ...freshSitting(level, text), ...standing } : undefined;
}

/** "Attempt 2 of 3". */
export function attemptName({ attemptLimit }: HomeworkTerms, number: number): string {
  return `Attempt ${number}${attemptLimit === null ? '' : ` of ${attemptLimit}`}`;
}
