/** Runs a task away from the screen's work: in a worker, or in slices where the page may not have one. */
import { Observable, catchError, map, takeWhile, timeout } from 'rxjs';
import { isLast, workFor, type Bulletin, type Progress, type TaskSteps } from './task-steps';

/** Two ways to do the same work. The task and all that it gives must survive `structuredClone`. */
export interface Runner<Task, Result, Piece extends object = never> {
  /** Inline, as a page opened from a file or in a sandboxed frame cannot fetch a worker's script. */
  Worker: new () => Worker;
  stepsOf: (task: Task) => TaskSteps<Result, Piece>;
}

/** Real milliseconds: short enough that a click is answered at once. */
const SLICE_MS = 25;
/** Real milliseconds after which a worker that has said nothing is given up. */
const WORKER_START_MS = 5000;

/** Fails only for want of a worker. The task's own errors come as bulletins. */
function inWorker<Message>(TaskWorker: new () => Worker, task: unknown): Observable<Message> {
  return new Observable((subscriber) => {
    const worker = new TaskWorker();
    // A content security policy refuses only now.
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      subscriber.error(new Error('The worker stopped.'));
    });
    worker.addEventListener('message', ({ data }: MessageEvent<Message>) => subscriber.next(data));
    worker.postMessage(task);
    return () => worker.terminate();
  });
}

function inSlices<Result, Piece extends object>(steps: TaskSteps<Result, Piece>): Observable<Bulletin<Result, Piece>> {
  return new Observable((subscriber) => {
    // Unlike a timer, a message is not held back, even in a tab that is hidden.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      subscriber.next(workFor(steps, SLICE_MS));
      if (!subscriber.closed) port2.postMessage(null);
    };
    port2.postMessage(null);
    return () => port1.close();
  });
}

/** Gives the share done from time to time, each piece, and then the result. Unsubscribing cancels. */
export function runTask<Task, Result, Piece extends object = never>(
  runner: Runner<Task, Result, Piece>,
  task: Task,
): Observable<Progress<Result, Piece>> {
  return inWorker<Bulletin<Result, Piece>>(runner.Worker, task).pipe(
    timeout({ first: WORKER_START_MS }),
    catchError(() => inSlices(runner.stepsOf(task))),
    takeWhile((bulletin) => !isLast(bulletin), true),
    map((bulletin) => {
      if ('failure' in bulletin) throw new Error(bulletin.failure);
      return bulletin.progress;
    }),
  );
}
