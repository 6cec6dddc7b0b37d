/** Runs a task away from the screen's work: in a worker, or in slices where the page may not have one. */
import { Observable, catchError, throwError, timeout } from 'rxjs';
import { stepsOf, workFor, type Bulletin, type ResultOf, type Task, type TaskName } from './tasks';
// Inline, as a page opened from a file or in a sandboxed frame cannot fetch a worker's script.
import TaskWorker from './worker?worker&inline';

export type Progress<Result> = { share: number } | { result: Result };

/** Real milliseconds: short enough that a click is answered at once. */
const SLICE_MS = 25;
/** Real milliseconds after which a worker that has said nothing is given up. */
const WORKER_START_MS = 5000;

class NoWorkerError extends Error {}

function inWorker<Name extends TaskName>(task: Task<Name>): Observable<Progress<ResultOf<Name>>> {
  return new Observable((subscriber) => {
    let worker: Worker;
    try {
      worker = new TaskWorker();
    } catch {
      return subscriber.error(new NoWorkerError());
    }
    // A content security policy refuses only now. The task's own errors come as bulletins.
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      subscriber.error(new NoWorkerError());
    });
    worker.addEventListener('message', ({ data }: MessageEvent<Bulletin<ResultOf<Name>>>) => {
      if ('failure' in data) return subscriber.error(new Error(data.failure));
      subscriber.next(data);
      if ('result' in data) subscriber.complete();
    });
    worker.postMessage(task);
    return () => worker.terminate();
  });
}

function inSlices<Name extends TaskName>(task: Task<Name>): Observable<Progress<ResultOf<Name>>> {
  return new Observable((subscriber) => {
    const steps = stepsOf(task);
    // Unlike a timer, a message is not held back, even in a tab that is hidden.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      try {
        const step = workFor(steps, SLICE_MS);
        subscriber.next(step.done ? { result: step.value } : { share: step.value });
        if (step.done) subscriber.complete();
        else port2.postMessage(null);
      } catch (error) {
        subscriber.error(error);
      }
    };
    port2.postMessage(null);
    return () => port1.close();
  });
}

/** Gives the share done from time to time, and then the result. Unsubscribing cancels. */
export function runTask<Name extends TaskName>(task: Task<Name>): Observable<Progress<ResultOf<Name>>> {
  return inWorker(task).pipe(
    timeout({ first: WORKER_START_MS, with: () => throwError(() => new NoWorkerError()) }),
    catchError((error: unknown) => (error instanceof NoWorkerError ? inSlices(task) : throwError(() => error))),
  );
}
