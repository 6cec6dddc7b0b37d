import { useEffect, useRef, useState } from 'preact/hooks';
import type { Subscription } from 'rxjs';
import { messageOf } from '../../../kit/message-of';
import { runTask } from './runner/run-task';
import type { ResultOf, Task, TaskName } from './runner/tasks';

export interface TaskState {
  /** Whole per cent done, while a task is under way. */
  percent?: number;
  failure?: string;
  cancelled?: boolean;
}

export interface TaskRunner extends TaskState {
  start: <Name extends TaskName>(task: Task<Name>, onResult: (result: ResultOf<Name>) => void) => void;
  cancel: () => void;
}

/** One task at a time, which ends with the component that asked for it. */
export function useTask(): TaskRunner {
  const [state, setState] = useState<TaskState>({});
  const running = useRef<Subscription | undefined>(undefined);
  useEffect(() => () => running.current?.unsubscribe(), []);
  return {
    ...state,
    start(task, onResult) {
      running.current?.unsubscribe();
      setState({ percent: 0 });
      running.current = runTask(task).subscribe({
        next(progress) {
          if ('result' in progress) return onResult(progress.result);
          const percent = Math.floor(100 * progress.share);
          setState((last) => (last.percent === percent ? last : { percent }));
        },
        error: (error: unknown) => setState({ failure: messageOf(error) }),
        complete: () => setState({}),
      });
    },
    cancel() {
      running.current?.unsubscribe();
      setState({ cancelled: true });
    },
  };
}
