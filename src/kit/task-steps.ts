/** Long work as a generator, and the worker's side of running it. The page's side is in `run-task.ts`. */
import { messageOf } from './message-of';

/** Each pause gives the share done, from 0 to 1, or a finished piece of the work. */
export type TaskSteps<Result, Piece extends object = never> = Generator<number | Piece, Result, undefined>;

export type Progress<Result, Piece extends object = never> = { share: number } | Piece | { result: Result };

/** What the worker posts. It opens with a share of 0, to show that it has started. */
export type Bulletin<Result, Piece extends object> =
  { progress: Progress<Result, Piece>; done: boolean } | { failure: string };

/** Real milliseconds. */
const BULLETIN_EVERY_MS = 100;

/** Works for about `ms` real milliseconds, or until there is a piece or a result to give. */
export function workFor<Result, Piece extends object>(
  steps: TaskSteps<Result, Piece>,
  ms: number,
): Bulletin<Result, Piece> {
  const stopAt = performance.now() + ms;
  try {
    for (;;) {
      const step = steps.next();
      if (step.done) return { progress: { result: step.value }, done: true };
      if (typeof step.value !== 'number') return { progress: step.value, done: false };
      if (performance.now() >= stopAt) return { progress: { share: step.value }, done: false };
    }
  } catch (error) {
    return { failure: messageOf(error) };
  }
}

export function isLast(bulletin: Bulletin<unknown, object>): boolean {
  return 'failure' in bulletin || bulletin.done;
}

/** The whole of a worker's script. `stepsOf` is a generator, so that whatever it throws comes as a bulletin. */
export function serveTasks<Task>(stepsOf: (task: Task) => TaskSteps<unknown, object>): void {
  self.addEventListener('message', ({ data }: MessageEvent<Task>) => {
    self.postMessage({ progress: { share: 0 }, done: false });
    const steps = stepsOf(data);
    for (;;) {
      const bulletin = workFor(steps, BULLETIN_EVERY_MS);
      self.postMessage(bulletin);
      if (isLast(bulletin)) return;
    }
  });
}
