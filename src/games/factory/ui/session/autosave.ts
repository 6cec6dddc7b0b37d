/** Keeps a session's save up to date, and swaps it for an attempt when the run ends. */
import { fromEvent, merge, throttleTime, type Subscription } from 'rxjs';
import { messageOf } from '../../../../kit/message-of';
import type { ProgressPort } from '../../../../kit/ports';
import { levelHash } from '../../model/records';
import type { Sitting } from './open-session';

/** Real milliseconds of play that a crash can lose. */
const SAVE_EVERY_MS = 2000;

/** `onOutcome` gets the reason for each write that failed, and `undefined` for each that was kept. */
export function keepSaved(
  { session, levelText, replacesSave }: Sitting,
  level: string,
  progress: ProgressPort,
  onOutcome: (problem: string | undefined) => void,
): Subscription {
  let levelKept = false;
  let finished = false;

  async function writeLevel(): Promise<void> {
    if (!levelKept) await progress.putLevel({ hash: levelHash(session.plant.level), text: levelText, imported: false });
    levelKept = true;
  }

  async function writeRun(): Promise<void> {
    if (session.phase !== 'ended') return progress.putSave({ level, savedAt: Date.now(), data: session.toSave() });
    if (session.fault !== undefined) return progress.removeSave(level);
    const data = session.toAttempt();
    const { result, score, stars } = data.report;
    const won = result === 'completed';
    await progress.finishAttempt({ id: data.id, level, finishedAt: Date.now(), won, score, stars, data });
    finished = true;
  }

  function write(): void {
    if (finished || session.torn) return;
    // Both start at once: a page that is closing gets no second turn.
    Promise.all([writeLevel(), writeRun()]).then(
      () => onOutcome(undefined),
      (error: unknown) => onOutcome(messageOf(error)),
    );
  }

  /** A paused run is saved already, and saving it again could undo progress made in another tab. */
  function flush(): void {
    if (!session.paused$.value) write();
  }

  const subscription = merge(session.changed$, session.advanced$.pipe(throttleTime(SAVE_EVERY_MS))).subscribe(write);
  subscription.add(merge(fromEvent(window, 'pagehide'), fromEvent(document, 'visibilitychange')).subscribe(flush));
  subscription.add(flush);
  if (replacesSave) write();
  return subscription;
}
