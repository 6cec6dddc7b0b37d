import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Observable } from 'rxjs';
import { messageOf } from '../../kit/message-of';

export function useLatest<T>(source$: Observable<T>): T | undefined {
  const [latest, setLatest] = useState<T>();
  useLayoutEffect(() => {
    const subscription = source$.subscribe((value) => setLatest(() => value));
    return () => subscription.unsubscribe();
  }, [source$]);
  return latest;
}

/** Neither field is set until the first load has ended. A later one leaves the last outcome up meanwhile. */
export function useLoaded<T>(load: () => Promise<T>, inputs: unknown[]): { value?: T; failure?: string } {
  const [outcome, setOutcome] = useState<{ value?: T; failure?: string }>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setOutcome({ value }),
      (error: unknown) => wanted && setOutcome({ failure: messageOf(error) }),
    );
    return () => void (wanted = false);
  }, inputs);
  return outcome;
}

/** Changes whenever records have come from another PC. */
export function useArrivals(arrivals$: Observable<void>): number {
  const [count, setCount] = useState(0);
  useEffect(() => {
    const subscription = arrivals$.subscribe(() => setCount((before) => before + 1));
    return () => subscription.unsubscribe();
  }, [arrivals$]);
  return count;
}
