import type { HomeworkTerms, ProgressPort } from '../../../kit/ports';
import { estimatesOf } from '../analysis/course/estimates';
import { buildPlant } from '../model/build-plant';
import type { Level } from '../model/format/level-schema';
import { attemptsAt, runInProgress } from '../ui/debrief/stored-attempts';
import { counts, type Deadline } from '../ui/homework/deadline';
import { readableAttempt } from '../ui/session/readable-attempt';

/** Whether the homework's estimates can still be given for points. A sweep would find them with no working out. */
export async function awaitsEstimates(
  progress: ProgressPort,
  key: string,
  level: Level,
  terms: Deadline & Pick<HomeworkTerms, 'asksEstimates' | 'attemptLimit'>,
): Promise<boolean> {
  if (!terms.asksEstimates || !counts(terms, Date.now()) || estimatesOf(buildPlant(level)).length === 0) return false;
  const [attempts, running] = await Promise.all([attemptsAt(progress, key), runInProgress(progress, key)]);
  const away = (await progress.elsewhere?.())?.find((one) => one.level === key);
  const given = running || away?.estimated || attempts.some(({ data }) => readableAttempt(data)?.estimates.length);
  return !given && attempts.length + (away?.attempts ?? 0) < (terms.attemptLimit ?? Infinity);
}
