import type { AttemptCheck } from '../../games/factory/headless';
import type { Assignment } from '../assignment/assignment';
import type { Work } from '../hand-in/hand-in';
import { workKey } from '../hand-in/register';
import { rivalSenders } from '../hand-in/senders';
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

function byId(works: Work[]): Map<string, Work[]> {
  const holders = new Map<string, Work[]>();
  for (const work of works) {
    const id = studentKey(work.student.id);
    holders.set(id, [...(holders.get(id) ?? []), work]);
  }
  return holders;
}

/**
 * In the order given, which has one entry for each student. It simulates nothing, so it can run at every change of a mark.
 * `everybody` includes work that is not checked yet, which may share an id with some that is.
 */
export function standingsOf(
  assignment: Assignment,
  levelTexts: LevelTexts,
  checked: CheckedWork[],
  everybody: Work[] = checked.map(({ work }) => work),
): Standing[] {
  const set = assignment.levels.map((assigned) => assignedLevel(assigned, levelTexts));
  const holders = byId(everybody);
  const standings = checked.map((entry): Standing => {
    const { student, handedInAt, holder = 1, arrivals = [] } = entry.work;
    const id = studentKey(student.id);
    const marks = new Map(Object.entries(entry.marks?.answers ?? {}));
    const ruling = entry.marks?.ruling ?? {};
    const terms = ruling.extension ? { ...assignment, countLate: true } : assignment;
    const levels = set.map((level) =>
      levelStanding(terms, level, id, markedAttempts(assignment, level.id, entry), marks.get(level.id) ?? []),
    );
    const earned = sumOf(levels.flatMap(({ points }) => Object.values(points)));
    const others = (holders.get(id) ?? []).flatMap((work) => (work === entry.work ? [] : work.student));
    return {
      key: workKey(entry.work),
      student,
      handedInAt,
      levels,
      points: ruling.points ?? earned,
      earned,
      ruling,
      sharedId: others.length > 0 ? { holder, others } : undefined,
      arrivals,
      senders: rivalSenders(arrivals),
    };
  });
  markTwins(standings);
  return standings;
}
