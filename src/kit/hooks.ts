/** Screens that wait for something. */
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Observable } from 'rxjs';
import { messageOf } from './message-of';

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

export interface Action {
  busy: boolean;
  problem: string | undefined;
  /** Does nothing while another is under way. Its button stays enabled, so that it keeps the focus. */
  run: (work: () => Promise<unknown>) => void;
}

export function useAction(explain: (error: unknown) => string = messageOf): Action {
  const [state, setState] = useState<Omit<Action, 'run'>>({ busy: false, problem: undefined });
  const running = useRef(false);
  async function run(work: () => Promise<unknown>): Promise<void> {
    running.current = true;
    setState({ busy: true, problem: undefined });
    const problem = await work().then(() => undefined, explain);
    running.current = false;
    setState({ busy: false, problem });
  }
  return { ...state, run: (work) => void (running.current || run(work)) };
}
