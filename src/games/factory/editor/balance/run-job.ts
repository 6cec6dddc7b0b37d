import type { Observable } from 'rxjs';
import { runTask } from '../../../../kit/run-task';
import type { Progress } from '../../../../kit/task-steps';
import { stepsOf, type Job, type JobName, type ResultOf } from './jobs';
import EditorWorker from './worker?worker&inline';

export function runJob<Name extends JobName>(job: Job<Name>): Observable<Progress<ResultOf<Name>>> {
  return runTask<Job<Name>, ResultOf<Name>>({ Worker: EditorWorker, stepsOf }, job);
}
