import { useEffect, useState } from 'preact/hooks';
import { EMPTY, distinctUntilChanged, fromEvent, map, merge, of, switchMap, timer } from 'rxjs';
import { HOMEWORK_KEY } from '../../kit/ports';
import { same } from '../../progress/runs';
import type { Services } from '../services';
import { isAllSent, type Whereabouts } from './standing';

/** A run is saved again within this time, so "sent" does not flash up in the middle of play. */
const STEADY_MS = 2500;

function whereabouts({ store, player, school }: Services): Whereabouts {
  const { id, knownBy } = player.profile$.value;
  return {
    storage: store.status$.value,
    refusal: store.held.problemOf(id),
    heldAttempts: store.held.list('attempt', id).flatMap(({ problem, sent = false }) => (problem ? [sent] : [])),
    sync: knownBy === 'account' && school?.account$.value ? school.sync$.value : undefined,
  };
}

/** Bad news shows at once, and good news once it has lasted. */
export function useWhereabouts(services: Services): Whereabouts {
  const [shown, setShown] = useState(() => whereabouts(services));
  useEffect(() => {
    const { store, player, school } = services;
    let savedAt = -Infinity;
    const subscription = store.changes$.subscribe(({ addresses }) => {
      if (addresses.some(([kind]) => kind === 'save')) savedAt = performance.now();
    });
    const shown$ = merge<unknown[]>(store.status$, store.held.changed$, player.profile$, school?.sync$ ?? EMPTY).pipe(
      map(() => whereabouts(services)),
      distinctUntilChanged<Whereabouts>(same),
      switchMap((now) => {
        const wait = now.sync && isAllSent(now.sync) && !now.refusal ? savedAt + STEADY_MS - performance.now() : 0;
        return wait > 0 ? timer(wait).pipe(map(() => now)) : of(now);
      }),
    );
    subscription.add(shown$.subscribe(setShown));
    return () => subscription.unsubscribe();
  }, [services]);
  return shown;
}

/** Has the browser ask before the page is closed on finished work that nothing else holds, or that a teacher awaits. */
export function useLeavingGuard(services: Services): void {
  useEffect(() => {
    const { player, lms, finished$ } = services;
    // Homework has a guard of its own, which a hand-in lifts.
    const finishers = new Set<string>();
    const subscription = finished$.subscribe(({ profile, attempt }) => {
      if (!attempt.level.startsWith(HOMEWORK_KEY)) finishers.add(profile);
    });
    const atRisk = (): boolean => {
      const { storage, heldAttempts, sync } = whereabouts(services);
      if (sync?.pressing) return true;
      if (sync) return heldAttempts.includes(false) || (storage !== 'durable' && sync.waiting > 0);
      const unkept = storage === 'memory' || heldAttempts.length > 0;
      return !lms && unkept && finishers.has(player.profile$.value.id);
    };
    subscription.add(fromEvent(window, 'beforeunload').subscribe((event) => atRisk() && event.preventDefault()));
    return () => subscription.unsubscribe();
  }, [services]);
}
