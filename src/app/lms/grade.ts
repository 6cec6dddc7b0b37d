/** What one finished attempt earns, by the same rules as the teacher's marking, though on the student's own PC. */
import { filter, firstValueFrom } from 'rxjs';
import { isCloseEnough, pickVariant, replyTo, versionOf, type Level, type Outcome } from '../../games/factory/headless';
import type { Attempt } from '../../games/factory/model/records';
import { readableAttempt } from '../../games/factory/ui/session/readable-attempt';
import type { AttemptRecord } from '../../kit/ports';
import type { LevelResult } from '../../lms/scorm/results';
import type { Assignment } from '../../teacher/assignment/assignment';
import type { Student } from '../../teacher/hand-in/hand-in';
import { studentKey } from '../../teacher/hand-in/student';
import type { Finished } from '../../teacher/ui/checking/check-task';

export type Grade = Pick<LevelResult, 'best' | 'earned' | 'rightEstimates'>;

export const NO_GRADE: Grade = { best: undefined, earned: 0, rightEstimates: undefined };

/** On a level that sets no stars, winning is all that there is to do. */
function starsEarned(level: Level, outcome: Outcome | undefined): number {
  return outcome?.won ? (level.stars ? outcome.stars : 3) : 0;
}

export function gradeOfRun(level: Level, { won, stars, score }: AttemptRecord): Grade {
  const best = { won, stars, score };
  return { best, earned: starsEarned(level, best), rightEstimates: undefined };
}

async function averageOfPlan(
  assignment: Assignment,
  level: Level,
  text: string,
  student: Student,
  { finishedAt, data }: AttemptRecord,
): Promise<Outcome | undefined> {
  const { checkers } = await import('../../teacher/ui/runners');
  const work = { student, attempts: [{ level: level.id, finishedAt, data }], handedInAt: finishedAt };
  const task = { assignment, texts: { [level.id]: text }, terms: '', jobs: [{ work, stamp: undefined }] };
  const finished$ = checkers.run(task).pipe(filter((news): news is Finished => 'job' in news));
  return (await firstValueFrom(finished$)).checks?.[0].graded;
}

/** `undefined` where none were asked for. */
export function rightEstimatesIn(
  assignment: Assignment,
  level: Level,
  student: Student,
  given: Attempt['estimates'],
): number | undefined {
  if (given.length === 0) return undefined;
  const { estimates } = versionOf(level, pickVariant(level, assignment.seed, studentKey(student.id)));
  const questions = estimates.map(({ question }) => question);
  return estimates.filter((one, index) => isCloseEnough(one, replyTo(questions, index, given)?.value ?? null)).length;
}

/** Where the opening plan is graded, this takes thirty runs. `text` is the level's, if it is built in. */
export async function gradeOfHomework(
  assignment: Assignment,
  level: Level,
  text: string,
  student: Student,
  attempt: AttemptRecord,
): Promise<Grade> {
  if (attempt.finishedAt > assignment.due && !assignment.countLate) return NO_GRADE;
  const given = readableAttempt(attempt.data)?.estimates ?? [];
  const grade = { ...gradeOfRun(level, attempt), rightEstimates: rightEstimatesIn(assignment, level, student, given) };
  if (assignment.grading.basis === 'run') return grade;
  return { ...grade, earned: starsEarned(level, await averageOfPlan(assignment, level, text, student, attempt)) };
}
