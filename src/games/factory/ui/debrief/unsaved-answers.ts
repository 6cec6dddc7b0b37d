/** A reload can cut a database write short, so each is covered by a copy in the tab's storage, which is written at once. */
import type { ProgressPort } from '../../../../kit/ports';
import { readAttempt, type Answer, type Attempt } from '../../model/records';

const keyOf = ({ id }: Attempt): string => `shopfloor.answers.${id}`;

/** A frame may forbid the tab's storage, and the database is then the only copy. */
function inTab<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

export async function keepAnswers(progress: ProgressPort, attempt: Attempt, answers: Answer[]): Promise<void> {
  const [key, copy] = [keyOf(attempt), JSON.stringify(answers)];
  inTab((storage) => storage.setItem(key, copy));
  await progress.amendAttempt(attempt.id, { ...attempt, answers });
  inTab((storage) => storage.getItem(key) === copy && storage.removeItem(key));
}

/** The attempt with any answers whose write did not finish, which are written again. */
export function withUnsavedAnswers(progress: ProgressPort, attempt: Attempt): Attempt {
  const mended = inTab((storage) => {
    const copy = storage.getItem(keyOf(attempt));
    return copy === null ? undefined : readAttempt({ ...attempt, answers: JSON.parse(copy) as unknown });
  });
  // If this write fails too, the copy stays for the next time.
  if (mended) keepAnswers(progress, mended, mended.answers).catch(() => {});
  return mended ?? attempt;
}
