import type { AttemptCheck } from '../../games/factory/headless';
import type { Assignment } from '../assignment/assignment';
import type { Work } from '../hand-in/hand-in';
import { workKey } from '../hand-in/register';
import { rivalSenders } from '../hand-in/senders';
import { studentKey } from '../hand-in/student';
import { levelStanding } from './level-standing';
import { assignedLevel, type LevelTexts } from './levels';
import { sumOf } from './points';
import type { LevelStanding, MarkedAttempt, Marks, Standing } from './standing';
import { markTwins } from './twins';

export interface CheckedWork {
  work: Work;
  /** From `checkWork`. */
  checks: AttemptCheck[];
  marks?: Marks;
}

/** What a class has counted, which is never less than the number of an attempt that it holds. */
function countAt(level: string, { attempts, inClass }: Work): number {
  const numbers = attempts.map((attempt) => (attempt.level === level && attempt.received?.number) || 0);
  return Math.max(new Map(inClass?.counts).get(level) ?? 0, ...numbers);
}

/** A class's attempts keep their numbers, and those that came only in files follow its count, by finishing time. */
function markedAttempts(assignment: Assignment, level: string, { work, checks, marks }: CheckedWork): MarkedAttempt[] {
  let last = countAt(level, work);
  const attempts = work.attempts
    .flatMap((attempt, index) => (attempt.level === level ? { ...attempt, check: checks[index] } : []))
    .sort((a, b) => a.finishedAt - b.finishedAt)
    .map((attempt) => ({ ...attempt, number: attempt.received?.number ?? ++last }))
    .sort((a, b) => a.number - b.number);
  return attempts.map((attempt) => {
    const { received, finishedAt } = attempt;
    const { verdict, id, claimed, graded } = attempt.check;
    const accepted = verdict === 'other-rules' && marks?.accepted.includes(id);
    return {
      ...attempt,
      late: (received && !received.inFile ? received.at : finishedAt) > assignment.due,
      overLimit: attempt.number > (assignment.attemptLimit ?? Infinity),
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
    const { student, handedInAt, holder = 1, arrivals = [], inClass } = entry.work;
    const id = studentKey(student.id);
    const marks = new Map(Object.entries(entry.marks?.answers ?? {}));
    const ruling = entry.marks?.ruling ?? {};
    const terms = ruling.extension ? { ...assignment, countLate: true } : assignment;
    const levels = set.map((level): LevelStanding => {
      const attempts = markedAttempts(assignment, level.id, entry);
      const deleted = countAt(level.id, entry.work) - attempts.filter(({ received }) => received).length;
      return { ...levelStanding(terms, level, id, attempts, marks.get(level.id) ?? []), deleted: Math.max(0, deleted) };
    });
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
      ...(inClass && { inClass }),
    };
  });
  markTwins(standings, set, assignment.seed);
  return standings;
}
