import { useEffect } from 'preact/hooks';
import { distinctUntilChanged, map, merge } from 'rxjs';
import { useRedraw } from '../../../kit/use-redraw';
import type { Session } from './session';

/** Renders again when the session changes, and when time passing has changed what `shown` gives. */
export function useRefresh(session: Session, shown: () => string): void {
  const refresh = useRedraw();
  useEffect(() => {
    const texts$ = session.advanced$.pipe(map(shown), distinctUntilChanged());
    const subscription = merge(session.changed$, texts$).subscribe(() => refresh());
    refresh();
    return () => subscription.unsubscribe();
  }, [session]);
}
