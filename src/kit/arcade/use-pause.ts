import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { turnsAway, underDialog } from '../attention';
import { useValue } from '../use-value';
import type { Session } from './session';

export interface Pause {
  /** By the player's wish, or because they turned away. */
  paused: boolean;
  setPaused: (paused: boolean) => void;
  running: boolean;
  over: boolean;
  /** Nothing runs until this has been called. */
  onDrawn: () => void;
}

/** Runs a session while it is drawn, uncovered and attended to, and closes it with the screen. */
export function usePause<Event>(session: Session<Event>, atFirst: boolean): Pause {
  const [paused, setPaused] = useState(atFirst);
  const [covered, setCovered] = useState(false);
  const [drawn, setDrawn] = useState(false);
  const over = useValue(session.over$);
  const running = drawn && !paused && !covered && !over;
  useLayoutEffect(() => session.hold(!running), [session, running]);
  useEffect(() => {
    const watching = underDialog().subscribe(setCovered);
    watching.add(turnsAway().subscribe(() => setPaused(true)));
    watching.add(() => session.close());
    return () => watching.unsubscribe();
  }, [session]);

  function onDrawn(): void {
    // The player may have turned away while it loaded.
    if (!document.hasFocus()) setPaused(true);
    setDrawn(true);
  }
  return { paused: paused && !over, setPaused, running, over, onDrawn };
}
