/** Checking many students' work, as a task for a worker. */
import { asPiece, digestOf, type AttemptCheck } from '../../../games/factory/headless';
import { messageOf } from '../../../kit/message-of';
import type { TaskSteps } from '../../../kit/task-steps';
import type { Assignment } from '../../assignment/assignment';
import { checkWork, type LevelTexts, type MarkingCache } from '../../grading';
import type { Work } from '../../hand-in/hand-in';
import { studentKey } from '../../hand-in/student';

export interface CheckTask {
  assignment: Assignment;
  texts: LevelTexts;
  /** `termsStamp` of the two. */
  terms: string;
  /** `stamp` is that of the student's stored checks, if any. */
  jobs: { work: Work; stamp: string | undefined }[];
}

/** With neither `checks` nor `failure`, the stored checks still hold. */
export interface Finished {
  job: number;
  stamp: string;
  checks?: AttemptCheck[];
  failure?: string;
}

export function* checkSteps({ assignment, texts, terms, jobs }: CheckTask): TaskSteps<null, Finished> {
  const cache: MarkingCache = new Map();
  for (const [job, { work, stamp: stored }] of jobs.entries()) {
    const finished: Finished = { job, stamp: digestOf(terms, studentKey(work.student.id), work.attempts) };
    try {
      if (finished.stamp !== stored) {
        finished.checks = yield* asPiece(job, jobs.length, checkWork(assignment, texts, work, cache));
      }
    } catch (error) {
      finished.failure = messageOf(error);
    }
    yield finished;
  }
  return null;
}
