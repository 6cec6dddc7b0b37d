import { useEffect } from 'preact/hooks';
import { fromEvent, merge, type Observable } from 'rxjs';

interface Upkept {
  readonly atRisk: boolean;
  settle(): Promise<void>;
  flush(): void;
}

/** Has a drawer take up changes from elsewhere, and store its own before the page goes. */
export function useUpkeep(drawer: Upkept, arrivals$: Observable<void>): void {
  useEffect(() => {
    const watching = merge(fromEvent(window, 'focus'), arrivals$).subscribe(() => void drawer.settle());
    const hidden$ = merge(fromEvent(window, 'pagehide'), fromEvent(document, 'visibilitychange'));
    watching.add(hidden$.subscribe(() => drawer.flush()));
    watching.add(
      fromEvent(window, 'beforeunload').subscribe((event) => {
        drawer.flush();
        if (drawer.atRisk) event.preventDefault();
      }),
    );
    watching.add(() => drawer.flush());
    return () => watching.unsubscribe();
  }, [drawer, arrivals$]);
}
