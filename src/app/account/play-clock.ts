import { fromEvent, interval, merge, type Subscription } from 'rxjs';
import { ActiveTime, BEAT_MS } from '../../cloud/accounts/active-time';
import type { ActivityLog } from '../../cloud/accounts/activity-log';

/** A screen reader may send only clicks and changes of focus. */
const INPUTS = ['pointerdown', 'pointermove', 'keydown', 'wheel', 'click', 'focusin'];
/** Active milliseconds that a crash can lose. */
const KEEP_EVERY_MS = 15_000;

/** Adds this page's active time to the log, until unsubscribed. */
export function countActiveTime(log: ActivityLog): Subscription {
  const time = new ActiveTime(Date.now(), !document.hidden);
  let unkeptMs = 0;

  function count(keepFromMs: number): void {
    const activeMs = time.take(Date.now());
    log.add(activeMs);
    unkeptMs += activeMs;
    if (unkeptMs < keepFromMs) return;
    unkeptMs = 0;
    void log.keep();
  }

  const early = { capture: true, passive: true };
  const inputs$ = merge(...INPUTS.map((type) => fromEvent(window, type, early)));
  const comingAndGoing$ = merge(fromEvent(document, 'visibilitychange', early), fromEvent(window, 'pagehide', early));
  const subscription = interval(BEAT_MS).subscribe(() => count(KEEP_EVERY_MS));
  subscription.add(inputs$.subscribe(() => time.input(Date.now())));
  subscription.add(
    comingAndGoing$.subscribe(() => {
      time.setVisible(Date.now(), !document.hidden);
      count(1);
    }),
  );
  subscription.add(() => count(1));
  return subscription;
}
