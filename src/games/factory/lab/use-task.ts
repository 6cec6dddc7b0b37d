import { runTask } from './runner/run-task';
import type { ResultOf, Task, TaskName } from './runner/tasks';
import { useWork, type Work } from './use-work';

export interface TaskRunner extends Omit<Work, 'start'> {
  start: <Name extends TaskName>(task: Task<Name>, onResult: (result: ResultOf<Name>) => void) => void;
}

/** The lab's experiments, one at a time. */
export function useTask(): TaskRunner {
  const work = useWork();
  return { ...work, start: (task, onResult) => work.start(runTask(task), onResult) };
}
