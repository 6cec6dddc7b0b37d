import type { AttemptCheck } from '../../games/factory/headless';
import type { Assignment } from '../assignment/assignment';
import type { Work } from '../hand-in/hand-in';
import { studentKey } from '../hand-in/student';
import { levelStanding } from './level-standing';
import { assignedLevel, type LevelTexts } from './levels';
import { sumOf } from './points';
import type { MarkedAttempt, Marks, Standing } from './standing';
import { markTwins } from './twins';

export interface CheckedWork {
  work: Work;
  /** From `checkWork`. */
  checks: AttemptCheck[];
  marks?: Marks;
}

function markedAttempts(assignment: Assignment, level: string, { work, checks, marks }: CheckedWork): MarkedAttempt[] {
  const attempts = work.attempts.flatMap((attempt, index) =>
    attempt.level === level ? { ...attempt, check: checks[index] } : [],
  );
  attempts.sort((a, b) => a.finishedAt - b.finishedAt);
  return attempts.map((attempt, index) => {
    const { verdict, id, claimed, graded } = attempt.check;
    const accepted = verdict === 'other-rules' && marks?.accepted.includes(id);
    return {
      ...attempt,
      late: attempt.finishedAt > assignment.due,
      overLimit: index >= (assignment.attemptLimit ?? Infinity),
      outcome: accepted ? claimed : graded,
      twins: [],
      twinCount: 0,
      likeness: undefined,
    };
  });
}

/** In the order given, which has one entry for each student. It simulates nothing, so it can run at every change of a mark. */
export function standingsOf(assignment: Assignment, levelTexts: LevelTexts, checked: CheckedWork[]): Standing[] {
  const set = assignment.levels.map((assigned) => assignedLevel(assigned, levelTexts));
  const standings = checked.map((entry): Standing => {
    const { student, handedInAt } = entry.work;
    const key = studentKey(student.id);
    const marks = new Map(Object.entries(entry.marks?.answers ?? {}));
    const levels = set.map((level) =>
      levelStanding(assignment, level, key, markedAttempts(assignment, level.id, entry), marks.get(level.id) ?? []),
    );
    return { key, student, handedInAt, levels, points: sumOf(levels.flatMap(({ points }) => Object.values(points))) };
  });
  markTwins(standings);
  return standings;
}
