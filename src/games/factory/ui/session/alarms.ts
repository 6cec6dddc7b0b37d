/** Stops the clock when the player must act: at high speed, a warning alone would come too late. */
import { distinctUntilChanged, filter, map, merge, take, throttleTime, type Observable } from 'rxjs';
import { shortRunway } from '../../analysis/runway';
import { standingsOf } from '../../analysis/stalls';
import type { Session } from './session';

/** Real milliseconds between searches for a deadlock. */
const SEARCH_EVERY_MS = 200;

/** Emits when the cash first runs low, and when each deadlock begins. */
export function alarmsOf(session: Session): Observable<unknown> {
  const watched$ = session.advanced$.pipe(filter(() => !session.rushing && session.phase === 'running'));
  const lowCash$ = watched$.pipe(
    filter(() => shortRunway(session.factory) !== undefined),
    take(1),
  );
  const deadlock$ = watched$.pipe(
    throttleTime(SEARCH_EVERY_MS),
    map(() => standingsOf(session.factory).some(({ deadlocked }) => deadlocked)),
    distinctUntilChanged(),
    filter(Boolean),
  );
  return merge(lowCash$, deadlock$);
}
