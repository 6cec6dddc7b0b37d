import { useEffect, useRef, useState } from 'preact/hooks';
import type { Observable, Subscription } from 'rxjs';
import { messageOf } from '../../../kit/message-of';
import type { Progress } from '../../../kit/task-steps';

export interface WorkState {
  /** Whole per cent done, while work is under way. */
  percent?: number;
  failure?: string;
  cancelled?: boolean;
}

export interface Work extends WorkState {
  start: <Result>(work$: Observable<Progress<Result>>, onResult: (result: Result) => void) => void;
  cancel: () => void;
}

/** One piece of long work at a time, which ends with the component that asked for it. */
export function useWork(): Work {
  const [state, setState] = useState<WorkState>({});
  const running = useRef<Subscription | undefined>(undefined);
  useEffect(() => () => running.current?.unsubscribe(), []);
  return {
    ...state,
    start(work$, onResult) {
      running.current?.unsubscribe();
      setState({ percent: 0 });
      running.current = work$.subscribe({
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
