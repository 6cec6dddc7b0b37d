/** The live dashboard with no page and no worker, for Node. */
import { interval, map, takeWhile, type Observable } from 'rxjs';
import type { Session } from '../../../cloud/session';
import { isLast, workFor, type Progress, type TaskSteps } from '../../../kit/task-steps';
import { assignedLevel, type LevelTexts } from '../../grading/levels';
import { checkSteps } from '../checking/check-task';
import { sortSteps } from '../hand-ins/sort-task';
import { LiveBook } from './live-book';
import { fetchAssignment } from './posting';

/** Real milliseconds. */
const SLICE_MS = 25;

function inSlices<Result, Piece extends object>(steps: TaskSteps<Result, Piece>): Observable<Progress<Result, Piece>> {
  return interval(0).pipe(
    map(() => workFor(steps, SLICE_MS)),
    takeWhile((bulletin) => !isLast(bulletin), true),
    map((bulletin) => {
      if ('failure' in bulletin) throw new Error(bulletin.failure);
      return bulletin.progress;
    }),
  );
}

/** `texts` has the built-in levels. `now` is the clock that paces `verified`. Close it, or Node will not exit. */
export async function openDashboard(
  session: Session,
  classId: string,
  assignmentId: string,
  texts: LevelTexts,
  now?: () => number,
): Promise<LiveBook> {
  const { assignment } = await fetchAssignment(session, classId, assignmentId);
  const course = { assignment, texts, levels: assignment.levels.map((level) => assignedLevel(level, texts)) };
  return new LiveBook(session, classId, course, {
    checkers: { count: 1, run: (task) => inSlices(checkSteps(task)) },
    runSorting: (task) => inSlices(sortSteps(task)),
    now,
  });
}
