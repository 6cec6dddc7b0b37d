/** Ties a session to the screen and the app for as long as it is shown. */
import { useEffect, useState } from 'preact/hooks';
import { fromEvent, merge, throttle, timer } from 'rxjs';
import { onScreen, type Look } from '../../../kit/art/thrift';
import type { GamePorts } from '../../../kit/ports';
import { alarmsOf } from './session/alarms';
import { keepSaved } from './session/autosave';
import type { Sitting } from './session/open-session';
import { soundOf } from './session/sounds';

/** Real milliseconds between redraws of the panels. Faster is unreadable, and takes frames from the floor. */
const PANEL_REFRESH_MS: Record<Look, number> = { full: 250, plain: 500, coarse: 1000 };

/** Redraws the caller as the session changes, and returns why its last save failed, if it did. */
export function useSession(sitting: Sitting, levelKey: string, ports: GamePorts): string | undefined {
  const [, setDrawn] = useState(0);
  const [saveProblem, setSaveProblem] = useState<string>();
  useEffect(() => {
    const { session } = sitting;
    const { progress, sound, keys } = ports;
    const redraw$ = merge(
      session.changed$,
      session.advanced$.pipe(throttle(() => timer(PANEL_REFRESH_MS[onScreen.look]))),
    );
    const subscriptions = [
      redraw$.subscribe(() => setDrawn((count) => count + 1)),
      keepSaved(sitting, levelKey, progress, setSaveProblem),
      session.events$.subscribe((event) => {
        const effect = soundOf(event, session.rushing);
        if (effect) sound.play(effect);
      }),
      alarmsOf(session).subscribe(() => {
        session.pause();
        sound.play('warning');
      }),
      keys.actions$.subscribe((action) => {
        if (action === 'pause' && session.phase === 'running') session.togglePause();
        if (action === 'slower' || action === 'faster') session.shiftSpeed(action === 'faster' ? 1 : -1);
      }),
      // Where nothing is kept, closing the page is leaving the run.
      fromEvent(window, 'beforeunload').subscribe((event) => {
        if (!progress.durable && session.phase === 'running') event.preventDefault();
      }),
    ];
    return () => {
      for (const subscription of subscriptions) subscription.unsubscribe();
      session.close();
    };
  }, [sitting, levelKey, ports]);
  return saveProblem;
}
