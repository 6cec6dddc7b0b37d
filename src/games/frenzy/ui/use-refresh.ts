import { useEffect, useReducer } from 'preact/hooks';
import { distinctUntilChanged, map, merge } from 'rxjs';
import type { Session } from './session';

/** Renders again when the session changes, and when time passing has changed what `shown` gives. */
export function useRefresh(session: Session, shown: () => string): void {
  const [, refresh] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    const texts$ = session.advanced$.pipe(map(shown), distinctUntilChanged());
    const subscription = merge(session.changed$, texts$).subscribe(() => refresh());
    refresh();
    return () => subscription.unsubscribe();
  }, [session]);
}
