import { EDITIONS, asPiece, checkAttempt, unsetAttempt } from '../../games/factory/headless';
import type { AttemptCheck, MarkingCache, Steps } from '../../games/factory/headless';
import { asItWas } from '../assignment/as-it-was';
import type { Assignment } from '../assignment/assignment';
import type { HandedAttempt, Work } from '../hand-in/hand-in';
import { studentKey } from '../hand-in/student';
import { assignedLevel, type LevelTexts } from './levels';

export type { MarkingCache };

/**
 * Plays each of a student's attempts again, and gives their checks in the same order. `assignment` is the teacher's copy.
 * Pass one `cache`, a new Map, for the whole class.
 */
export function* checkWork(
  assignment: Assignment,
  levelTexts: LevelTexts,
  { student, attempts }: Work,
  cache: MarkingCache = new Map(),
): Steps<AttemptCheck[]> {
  function* check(attempt: HandedAttempt): Steps<AttemptCheck> {
    yield 0;
    const assigned = assignment.levels.find(({ id }) => id === attempt.level);
    if (!assigned) return unsetAttempt(attempt.data);
    const earlier = (assignment.earlier ?? []).flatMap(({ basis, seed, levels }) =>
      levels.filter(({ id }) => id === assigned.id).map(({ hashes }) => ({ basis, seed, hashes })),
    );
    const terms = {
      level: assignedLevel(assigned, levelTexts),
      builtIn: assigned.text === undefined,
      basis: assignment.grading.basis,
      seed: assignment.seed,
      studentKey: studentKey(student.id),
      earlier,
      editions: EDITIONS,
    };
    const now = yield* asPiece(0, 2, checkAttempt(terms, attempt, cache));
    const then = now.verdict === 'other-rules' && asItWas(assignment, levelTexts, student.id, attempt);
    if (!then) return now;
    const level = assignedLevel(then.assignment.levels[0], levelTexts);
    const { seed, grading } = then.assignment;
    const again = yield* asPiece(1, 2, checkAttempt({ ...terms, level, seed, basis: grading.basis }, attempt, cache));
    if (again.verdict === 'mismatch') return again;
    const confirmed = again.verdict === 'verified' ? ' Played again on that level, it gives the same result.' : '';
    return { ...now, reason: now.reason + confirmed, findings: again.findings };
  }
  const checks: AttemptCheck[] = [];
  for (const attempt of attempts) checks.push(yield* asPiece(checks.length, attempts.length, check(attempt)));
  return checks;
}
