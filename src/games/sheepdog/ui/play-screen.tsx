/** A run on screen. Resetting it keeps the canvas and its baked land. */
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Subject, filter } from 'rxjs';
import { Figure, useFigures } from '../../../kit/arcade/figures';
import { Problem } from '../../../kit/arcade/problem';
import { Session } from '../../../kit/arcade/session';
import { useKeeping, type Keeping } from '../../../kit/arcade/use-keeping';
import { usePause } from '../../../kit/arcade/use-pause';
import { takeFocus } from '../../../kit/focus';
import { minutesAndSeconds } from '../../../kit/format';
import type { GamePorts, SoundEffect } from '../../../kit/ports';
import { randomId, randomSeed } from '../../../kit/random-id';
import { useRedraw } from '../../../kit/use-redraw';
import { Icon } from '../../../kit/widgets/icon';
import { say } from '../../../kit/widgets/say';
import { command } from '../model/dog';
import { openField } from '../model/field';
import type { Level } from '../model/level';
import { SAVE_FORMAT, resultOf, type Save } from '../model/records';
import { STEP_MS, STEPS_A_SECOND, openRun, pennedIn, type RunEvent } from '../model/run';
import { scoreOf, starsOf, step } from '../model/step';
import { Camera } from '../scene/camera';
import { Pad, useKeys, usePointer, type Helm } from './controls';
import { Ending, Menu } from './dialogs';
import { PasturePicture, ZoomButtons } from './pasture-picture';

const SOUNDS: Record<RunEvent, SoundEffect> = {
  startled: 'bleat',
  penned: 'penned',
  gate: 'gate',
  exhausted: 'panting',
  won: 'win',
  lost: 'lose',
};
const FEW_LEAPS = 10;

export interface PlayProps {
  level: Level;
  ports: GamePorts;
  /** A test of a design has none, and leaves none. */
  record?: { key: string; save: Save | undefined; best: number | undefined; onOvertaken: () => void };
  /** The route back. */
  leave: string;
  /** The route of the next level in the series. */
  next?: string;
}

function newSave(level: Level): Save {
  return { format: SAVE_FORMAT, id: randomId(16), level, run: openRun(level, randomSeed()) };
}

function sessionOf({ level, run }: Save): Session<RunEvent> {
  const field = openField(level, run);
  return new Session({ stepMs: STEP_MS, step: () => step(field), over: () => run.outcome !== undefined });
}

function Tally({ save: { run }, session }: { save: Save; session: Session<RunEvent> }): JSX.Element {
  useFigures(session.frame$, () => `${pennedIn(run)} ${run.dog.leapsLeft} ${Math.floor(run.steps / STEPS_A_SECOND)}`);
  const penned = pennedIn(run);
  return (
    <dl>
      <Figure name="Time">{minutesAndSeconds(1000 * Math.floor(run.steps / STEPS_A_SECOND))}</Figure>
      <Figure name="Penned">{penned}</Figure>
      <Figure name="Sheep left">{run.sheep.length - penned}</Figure>
      <Figure name="Leaps left" low={run.dog.leapsLeft <= FEW_LEAPS}>
        {run.dog.leapsLeft}
      </Figure>
    </dl>
  );
}

export function PlayScreen({ ports, record, leave, next, ...props }: PlayProps): JSX.Element {
  const { keys, navigation, progress, sound } = ports;
  const [save, setSave] = useState(() => record?.save ?? newSave(props.level));
  const { level, run } = save;
  const session = useMemo(() => sessionOf(save), [save]);
  const { paused, setPaused, running, over, onDrawn } = usePause(session, record?.save !== undefined);
  const [{ camera, frame$ }] = useState(() => ({ camera: new Camera('near'), frame$: new Subject<void>() }));
  const [menu, setMenu] = useState(false);
  const [best, setBest] = useState(record?.best);
  const redraw = useRedraw();
  const field = useRef<HTMLDivElement>(null);
  const result: Keeping['result'] = () => ({
    won: run.outcome === 'won',
    score: scoreOf(level, run),
    stars: starsOf(level, run),
    data: resultOf(level, run),
  });
  const problem = useKeeping(
    session,
    record && { progress, level: record.key, save, result, onOvertaken: record.onOvertaken },
  );

  useFigures(session.frame$, () => `${run.orders.length} ${run.dog.order} ${run.spentAt}`);
  useEffect(() => {
    if (run.steps === 0) sound.play('start');
    const following = session.frame$.subscribe(frame$);
    following.add(session.event$.subscribe((event) => sound.play(SOUNDS[event])));
    following.add(
      session.event$
        .pipe(filter((event) => event === 'penned' && ports.preferences.read().verbosity === 'all'))
        .subscribe(() => say(`${pennedIn(run)} of ${run.sheep.length} penned.`)),
    );
    return () => following.unsubscribe();
  }, [session]);
  useLayoutEffect(() => {
    if (!running) return;
    camera.centre = undefined;
    takeFocus(field.current);
  }, [running, session]);

  function reset(): void {
    if (run.outcome === 'won') setBest(Math.max(best ?? 0, scoreOf(level, run)));
    setSave(newSave(props.level));
    setPaused(false);
    setMenu(false);
  }
  const helm: Helm = {
    paused,
    camera,
    dog: run.dog,
    order: (order) => running && (command(run, order), redraw()),
    flipPause: () => setPaused(!paused),
    openMenu: () => setMenu(true),
    redraw,
  };
  useKeys(keys, helm);

  const opening =
    run.orders.length === 0 && `${level.hint ?? ''} The arrows set the dog running, and Space or ■ halts it.`;
  const note = paused
    ? 'Paused. Drag the pasture, or use the arrows, to look around.'
    : run.spentAt === undefined
      ? opening
      : 'The dog is spent.';
  return (
    <main class="arcade arcade-play sheepdog-play">
      <header class="arcade-bar">
        <button type="button" class="bar-button" aria-label="Menu" title="Menu" onClick={helm.openMenu}>
          <Icon name="menu" />
        </button>
        <button type="button" class={paused ? 'bar-button wordy lit' : 'bar-button wordy'} onClick={helm.flipPause}>
          <Icon name={paused ? 'play' : 'pause'} /> {paused ? 'Resume' : 'Pause'}
        </button>
        <button type="button" class="bar-button wordy" onClick={reset}>
          <Icon name="rotate-left" /> Reset
        </button>
        <h1>
          <small>{record ? 'Sheepdog' : 'Test play'}</small> {level.title}
        </h1>
        <Tally save={save} session={session} />
      </header>
      {problem !== undefined && <Problem>This run is not being saved. {problem}</Problem>}
      <PasturePicture
        look={() => ({ level, run, share: session.share, camera, minimap: true })}
        frame$={frame$}
        label="The pasture. The arrows set the dog running, Space halts it and P pauses"
        field={field}
        on={{ ...usePointer(helm), ...(running && { 'data-running': '' }) }}
        onDrawn={onDrawn}
      >
        {note && !over && <p class="arcade-note">{note}</p>}
        <ZoomButtons camera={camera} onChange={redraw} />
        <Pad helm={helm} />
      </PasturePicture>
      {menu && !over && (
        <Menu
          level={level}
          kept={record && problem === undefined && progress.durable}
          navigation={navigation}
          onLeave={() => navigation.go(leave)}
          onRestart={reset}
          onResume={() => (setMenu(false), setPaused(false))}
        />
      )}
      {over && (
        <Ending
          save={save}
          best={record && (best ?? 0)}
          problem={problem}
          navigation={navigation}
          onLeave={() => navigation.go(leave)}
          next={next}
          onAgain={reset}
        />
      )}
    </main>
  );
}
