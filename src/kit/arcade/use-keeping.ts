import { useLayoutEffect, useState } from 'preact/hooks';
import { filter, fromEvent, merge, throttleTime } from 'rxjs';
import { messageOf } from '../message-of';
import type { AttemptRecord, ProgressPort } from '../ports';
import type { Session } from './session';

/** A write begun as the page closes is often lost, so a run is also saved as it goes. */
const SAVE_EVERY_MS = 2000;

export interface RunSave {
  id: string;
  run: { steps: number };
}

export interface Keeping {
  progress: ProgressPort;
  level: string;
  /** Its run is the one being played. */
  save: RunSave;
  result: () => Omit<AttemptRecord, 'id' | 'level' | 'finishedAt'>;
  /** Another tab has played this run further, finished it or replaced it. */
  onOvertaken: () => void;
}

/** Saves a run, and records its end. Returns why that has failed, if it has. A trial run has no `keeping`. */
export function useKeeping<Event>(session: Session<Event>, keeping: Keeping | undefined): string | undefined {
  const [problem, setProblem] = useState<string>();
  useLayoutEffect(() => {
    if (!keeping) return undefined;
    const { progress, level, save, result, onOvertaken } = keeping;
    // Looking at an old run again is no change to it, and must not make a conflict with another PC.
    let changed = save.run.steps === 0;
    function write(writing: Promise<void>): void {
      writing.then(
        () => setProblem(undefined),
        (error: unknown) => setProblem(messageOf(error)),
      );
    }
    function keep(): void {
      const running = !session.held$.value;
      if (session.over$.value || !(changed || running)) return;
      changed = running;
      write(progress.putSave({ level, savedAt: Date.now(), data: structuredClone(save) }));
    }
    async function lookForLaterPlay(): Promise<void> {
      const stored = (await progress.saves()).find((row) => row.level === level)?.data as Partial<RunSave> | undefined;
      const overtaken = stored?.id !== save.id || (stored.run?.steps ?? 0) > save.run.steps;
      if (overtaken && !watching.closed && !session.over$.value) onOvertaken();
    }

    const playing$ = session.frame$.pipe(throttleTime(SAVE_EVERY_MS));
    const watching = merge(session.held$, playing$, fromEvent(window, 'pagehide')).subscribe(keep);
    watching.add(
      session.over$
        .pipe(filter(Boolean))
        .subscribe(() => write(progress.finishAttempt({ id: save.id, level, finishedAt: Date.now(), ...result() }))),
    );
    // If storage cannot be read, this tab's run is the best there is.
    watching.add(fromEvent(window, 'focus').subscribe(() => void lookForLaterPlay().catch(() => undefined)));
    return () => {
      keep();
      watching.unsubscribe();
    };
  }, [session]);
  return problem;
}
