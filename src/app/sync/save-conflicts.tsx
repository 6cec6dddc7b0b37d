/** Notices a level that has two saves, and asks about it when that disturbs nothing else. */
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { asyncScheduler, filter, merge, observeOn, switchMap } from 'rxjs';
import { useValue } from '../../kit/use-value';
import { Icon } from '../../kit/widgets/icon';
import { onDemand } from '../../kit/widgets/on-demand';
import { conflictsOf, type Conflict } from '../../progress/conflicts';
import { GAMES } from '../games';
import type { Services } from '../services';

const ConflictDialog = onDemand(async () => (await import('./conflict-dialog')).ConflictDialog);

type Slot = Pick<Conflict, 'game' | 'level'>;

const keyOf = ({ game, level }: Slot): string => JSON.stringify([game, level]);

/** The factory's routes name a level. Another game may be playing any of its own. */
function gameOnScreen([room, level]: string[]): Partial<Slot> {
  const game = GAMES.get(room)?.game;
  return game !== 'factory' ? { game } : level === undefined ? {} : { game, level };
}

function isOnScreen({ game, level }: Slot, path: string[]): boolean {
  const shown = gameOnScreen(path);
  return shown.game === game && (shown.level ?? level) === level;
}

function useConflicts({ store, arrivals$, router }: Services, profile: string): Conflict[] {
  const [conflicts, setConflicts] = useState<Conflict[]>([]);
  useEffect(() => {
    const saved$ = store.changes$.pipe(filter(({ addresses }) => addresses.some(([kind]) => kind === 'save')));
    const subscription = merge(saved$, arrivals$, router.path$)
      .pipe(
        // Not at once, since a change may be announced from within a larger write.
        observeOn(asyncScheduler),
        switchMap(() => conflictsOf(store, profile).catch(() => [])),
      )
      .subscribe((found) => setConflicts((shown) => (shown.length + found.length > 0 ? found : shown)));
    return () => subscription.unsubscribe();
  }, [store, profile]);
  return conflicts;
}

interface SaveConflictsProps {
  services: Services;
  profile: string;
  onAsk: () => void;
}

export function SaveConflicts({ services, profile, onAsk }: SaveConflictsProps): JSX.Element | null {
  const { store, router, arrivals$, overlay$ } = services;
  const conflicts = useConflicts(services, profile);
  const path = useValue(router.path$);
  const overlay = useValue(overlay$);
  const [asking, setAsking] = useState<{ key: string; returnTo?: string[] }>();
  /** The marks of the saves that the player has been shown. */
  const asked = useRef(new Set<string | undefined>());
  const conflict = conflicts.find((one) => keyOf(one) === asking?.key);

  /** A level on screen steps aside, and so is saved. It opens again from whichever save stands. */
  function ask(about: Conflict): void {
    const returnTo = isOnScreen(about, path) ? path : undefined;
    onAsk();
    setAsking({ key: keyOf(about), returnTo });
    if (returnTo) router.path$.next([]);
  }

  function close(): void {
    setAsking(undefined);
    if (asking?.returnTo && router.path$.value.length === 0) router.path$.next(asking.returnTo);
    arrivals$.next();
  }

  useEffect(() => {
    for (const { origin } of conflict?.saves ?? []) asked.current.add(origin?.mark);
    if (asking) return conflict ? undefined : close();
    const free = !overlay && gameOnScreen(path).game === undefined;
    const fresh = conflicts.filter(({ saves }) =>
      saves.slice(1).some(({ origin }) => !asked.current.has(origin?.mark)),
    );
    const due = fresh.find((one) => free || (!overlay && isOnScreen(one, path)));
    if (due) ask(due);
  }, [conflicts, path, overlay, asking]);

  if (conflicts.length === 0) return null;
  return (
    <>
      <button type="button" class="status-bar-item sync-state sync-trouble" onClick={() => ask(conflicts[0])}>
        <Icon name="warning" /> Choose between two saves
      </button>
      {conflict && (
        <div class="sync-dialog">
          <ConflictDialog key={asking?.key} store={store} conflict={conflict} onClose={close} />
        </div>
      )}
    </>
  );
}
