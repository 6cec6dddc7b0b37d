import type { Observable } from 'rxjs';
import { runTask as runWith } from '../../../../kit/run-task';
import type { Progress } from '../../../../kit/task-steps';
import { stepsOf, type ResultOf, type Task, type TaskName } from './tasks';
import LabWorker from './worker?worker&inline';

export function runTask<Name extends TaskName>(task: Task<Name>): Observable<Progress<ResultOf<Name>>> {
  return runWith<Task<Name>, ResultOf<Name>>({ Worker: LabWorker, stepsOf }, task);
}
