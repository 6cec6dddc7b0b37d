/** What the due time decides. Times are milliseconds since 1970. */
import type { HomeworkTerms } from '../../../../kit/ports';

export type Deadline = Pick<HomeworkTerms, 'due' | 'countLate'>;

/** Whether work done at that time counts. */
export function counts({ due, countLate }: Deadline, time: number): boolean {
  return countLate || time <= due;
}

/** A class dates each change itself, and its teacher may have given an extension, so its answers stay open. */
export function answersDeadline({ due, countLate, forClass }: Deadline & Pick<HomeworkTerms, 'forClass'>): Deadline {
  return { due, countLate: countLate || Boolean(forClass) };
}

/** Why the textbook's answers and their working are kept back, if they are: a written answer may ask for the same. */
export function sealOf(
  { due, countLate, asksEstimates, gradesAnswers }: Deadline & Pick<HomeworkTerms, 'asksEstimates' | 'gradesAnswers'>,
  now: number,
): string | undefined {
  if (countLate && gradesAnswers) return 'while late answers can earn points';
  return now <= due && (asksEstimates || gradesAnswers) ? 'until the due date' : undefined;
}
