/** A flight on screen. Restarting it keeps the canvas and its baked art. */
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Subject, filter, merge } from 'rxjs';
import { useFigures } from '../../../kit/arcade/figures';
import { pixelAt } from '../../../kit/arcade/picture';
import { Problem } from '../../../kit/arcade/problem';
import { Session } from '../../../kit/arcade/session';
import { useKeeping } from '../../../kit/arcade/use-keeping';
import { usePause } from '../../../kit/arcade/use-pause';
import { takeFocus } from '../../../kit/focus';
import type { GamePorts, SoundEffect } from '../../../kit/ports';
import { useRedraw } from '../../../kit/use-redraw';
import { outcomeOf, type Result, type Save } from '../model/records';
import { isOver, type Run, type RunEvent } from '../model/run';
import { STEP_MS } from '../model/sky';
import { step, takeOff } from '../model/step';
import { layOut } from '../scene/layout';
import { readBindings } from './bindings';
import { Briefing, Ending, GiveUp, Pause } from './dialogs';
import { FlightBar } from './flight-bar';
import { LEVEL, bestScore, isWorthKeeping, newSave } from './keeping';
import { KeysDialog } from './keys-dialog';
import { SkyPicture } from './sky-picture';
import { Stick } from './stick';

const SOUNDS: Record<RunEvent, SoundEffect> = {
  shot: 'shot',
  dry: 'click',
  bomb: 'bomb',
  'enemy-shot': 'enemy-shot',
  pop: 'pop',
  blast: 'blast',
  hit: 'breakdown',
  pickup: 'pickup',
  'extra-life': 'extra-life',
  opening: 'right',
  mothership: 'warning',
  cleared: 'win',
  won: 'victory',
  lost: 'lose',
};
/** CSS pixels by which the helicopter keeps ahead of a finger, which would hide it. */
const FINGER = 60;

function noteOn({ mothership, rounds, bombsLeft, lives }: Run): string {
  if (lives === 0 || mothership?.state === 'falling') return '';
  if (rounds === 0) return 'Out of rounds. Catch the crate.';
  if (mothership?.state === 'open') return 'The shield is open. Shoot the core!';
  if (mothership?.state === 'arriving') return 'The mothership. Dodge until its shield opens.';
  return bombsLeft === 0 ? 'Out of bombs. Catch the crate.' : '';
}

function Trigger({ stick, move, name }: { stick: Stick; move: 'shoot' | 'bomb'; name: string }): JSX.Element {
  const release = (): void => stick.release(move);
  return (
    <button
      type="button"
      class="arcade-pad"
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        stick.press(move);
      }}
      onLostPointerCapture={release}
      onPointerUp={release}
      onClick={({ detail }) => detail === 0 && (stick.press(move), release())}
      onContextMenu={(event) => event.preventDefault()}
    >
      {name}
    </button>
  );
}

export interface FlightProps {
  first: Save;
  past: Result[];
  ports: GamePorts;
  onOvertaken: () => void;
}

export function FlightScreen({ first, past, ports, onOvertaken }: FlightProps): JSX.Element {
  const { keys, navigation, preferences, progress, sound } = ports;
  const [{ save, earlier }, setFlights] = useState({ save: first, earlier: past });
  const { run } = save;
  const [{ stick, frame$, calm }] = useState(() => ({
    stick: new Stick(),
    frame$: new Subject<void>(),
    calm: matchMedia('(prefers-reduced-motion: reduce)'),
  }));
  const session = useMemo(
    () => new Session({ stepMs: STEP_MS, step: () => step(run, stick.read(run.helicopter)), over: () => isOver(run) }),
    [run],
  );
  const { paused, setPaused, running, over, onDrawn } = usePause(session, true);
  const problem = useKeeping(session, { progress, level: LEVEL, save, result: () => outcomeOf(run), onOvertaken });
  const [rebinding, setRebinding] = useState(false);
  const [restarting, setRestarting] = useState(false);
  const redraw = useRedraw();
  const field = useRef<HTMLDivElement>(null);
  const bindings = readBindings(preferences);

  useFigures(session.frame$, () => `${run.phase} ${run.stage} ${noteOn(run)}`);
  useEffect(() => {
    const following = session.frame$.subscribe(frame$);
    following.add(session.event$.subscribe((event) => sound.play(SOUNDS[event])));
    return () => following.unsubscribe();
  }, [session]);
  useLayoutEffect(() => {
    if (!running) return undefined;
    takeFocus(field.current);
    // First, so that the arrows are not taken for the factory's panning.
    const listening = keys
      .held(Object.values(bindings).flat().filter(Boolean))
      .subscribe((down) => stick.hold(down, bindings));
    const pausing$ = merge(keys.presses(['Escape', 'p']), keys.actions$.pipe(filter((action) => action === 'menu')));
    listening.add(pausing$.subscribe(() => setPaused(true)));
    listening.add(() => stick.letGo());
    return () => listening.unsubscribe();
  }, [running, session]);

  function point(event: PointerEvent): void {
    const { clientWidth, clientHeight } = event.currentTarget as Element;
    const [{ x, y }, sky] = [pixelAt(event), layOut(clientWidth, clientHeight)];
    if (running && event.buttons === 1)
      stick.flyTo({
        x: (x + (event.pointerType === 'touch' ? FINGER : 0) - sky.x) / sky.scale,
        y: (y - sky.y) / sky.scale,
      });
  }
  function fly(): void {
    takeOff(run);
    setPaused(false);
    redraw();
    sound.play('start');
  }
  function restart(from: number): void {
    if (isWorthKeeping(run)) session.end();
    setFlights({ save: newSave({ ...run, from }), earlier: [...earlier, outcomeOf(run).data] });
  }
  const quit = (): void => navigation.go('/bluesky');

  const [briefing, note] = [run.phase === 'briefing', noteOn(run)];
  return (
    <main class="arcade arcade-play">
      <FlightBar run={run} frame$={frame$} onPause={() => setPaused(true)} />
      {problem !== undefined && <Problem>This flight is not being saved. {problem}</Problem>}
      <SkyPicture
        look={() => ({ run, share: session.share, calm: calm.matches })}
        frame$={frame$}
        label="The sky. Esc pauses, and names the keys"
        field={field}
        on={{ onPointerDown: point, onPointerMove: point, ...(running && { 'data-running': '' }) }}
        onDrawn={onDrawn}
      >
        <div class="bluesky-notes" role="status">
          {note && <p class="arcade-note">{note}</p>}
        </div>
        <p class="bluesky-turn">Turn the phone on its side for a larger sky.</p>
        <div class="bluesky-triggers">
          <Trigger stick={stick} move="bomb" name="Bomb" />
          <Trigger stick={stick} move="shoot" name="Shoot" />
        </div>
      </SkyPicture>
      {briefing && <Briefing key={save.id} run={run} bindings={bindings} onFly={fly} onLeave={quit} />}
      {paused && !briefing && (
        <Pause
          bindings={bindings}
          kept={problem === undefined && progress.durable}
          onResume={() => setPaused(false)}
          onLeave={quit}
          onRestart={() => (isWorthKeeping(run) ? setRestarting(true) : restart(run.from))}
          onKeys={() => setRebinding(true)}
          navigation={navigation}
        />
      )}
      {restarting && <GiveUp onConfirm={() => restart(run.from)} onClose={() => setRestarting(false)} />}
      {rebinding && <KeysDialog preferences={preferences} onClose={() => setRebinding(false)} />}
      {over && (
        <Ending
          bindings={bindings}
          run={run}
          best={bestScore(earlier, run)}
          problem={problem}
          onAgain={() => restart(run.phase === 'won' ? 0 : run.stage)}
          onLeave={quit}
        />
      )}
    </main>
  );
}
