import { useEffect, useState } from 'preact/hooks';
import { EMPTY, startWith, switchMap, type Observable } from 'rxjs';

/**
 * Loads on arriving at a screen, and whenever `again` is called. Given `arrivals$`, it also follows what comes from
 * other PCs, which a game under way should not. `again(true)` takes the old value down meanwhile.
 */
export function useRecords<T>(
  load: () => Promise<T>,
  arrivals$: Observable<void> = EMPTY,
): [records: T | undefined, again: (blank?: boolean) => void] {
  const [records, setRecords] = useState<T>();
  const [readings, setReadings] = useState(0);
  useEffect(() => {
    const reading = arrivals$.pipe(startWith(undefined), switchMap(load)).subscribe(setRecords);
    return () => reading.unsubscribe();
  }, [arrivals$, readings]);
  function again(blank: boolean = false): void {
    if (blank) setRecords(undefined);
    setReadings((count) => count + 1);
  }
  return [records, again];
}
