/** Finding one assignment's hand-ins among files, as a task for a worker. */
import { asPiece } from '../../../games/factory/headless';
import type { TaskSteps } from '../../../kit/task-steps';
import type { Assignment } from '../../assignment/assignment';
import type { Work } from '../../hand-in/hand-in';
import { takeInSteps, type Intake } from '../../hand-in/intake';
import { workIn } from '../../hand-in/register';

export interface SortTask {
  assignment: Pick<Assignment, 'id' | 'revisedAt'>;
  files: { name: string; bytes: Uint8Array }[];
}

export interface Sorted {
  skipped: Intake['skipped'];
  /** Hand-ins whose copy of the assignment is later than the teacher's. */
  ahead: number;
}

/** Hand-ins in one piece: few enough for the page to store between two frames. */
const PIECE = 25;

export function* sortSteps({ assignment, files }: SortTask): TaskSteps<Sorted, { works: Work[] }> {
  const sorted: Sorted = { skipped: [], ahead: 0 };
  const works: Work[] = [];
  for (const [index, { name, bytes }] of files.entries()) {
    const { handIns, skipped } = yield* asPiece(index, files.length, takeInSteps(name, bytes, name.includes('/')));
    sorted.skipped.push(...skipped);
    for (const { file, handIn } of handIns) {
      const theirs = handIn.assignment;
      if (theirs.id !== assignment.id) {
        sorted.skipped.push({ file, why: `This is for another assignment, “${theirs.title}”.` });
        continue;
      }
      if (theirs.revisedAt > assignment.revisedAt) sorted.ahead++;
      if (works.push(workIn(file, handIn)) === PIECE) yield { works: works.splice(0) };
    }
    yield (index + 1) / files.length;
  }
  yield { works };
  return sorted;
}
