/** The screen of a shift or a practice round, and its keys and sounds. */
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { PauseDialog, savedWords } from '../../../kit/arcade/pause-dialog';
import { Problem } from '../../../kit/arcade/problem';
import type { Viewport } from '../../../kit/art/viewport';
import { turnsAway, underDialog } from '../../../kit/attention';
import type { GamePorts, SoundEffect } from '../../../kit/ports';
import type { Shift } from '../model/shift';
import { outcomeOf, type Outcome } from '../model/trial';
import { AnswerBar } from './answer-bar';
import { Floor } from './floor';
import { RoomPicker, roomBeside } from './room-picker';
import { Session } from './session';
import { ShiftBar } from './shift-bar';
import { useRefresh } from './use-refresh';

const KEYS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', ' '];

const SOUNDS: Record<Outcome, SoundEffect> = {
  hit: 'tear-out',
  'correct-rejection': 'right',
  miss: 'wrong',
  'false-alarm': 'build',
  'out-of-time': 'wrong',
};

/** Held down, it would press each button that takes the focus in turn. */
function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.key === 'Enter' && event.repeat) event.preventDefault();
}

export function useSession(open: () => Shift): Session {
  const session = useMemo(() => {
    const calm = matchMedia('(prefers-reduced-motion: reduce)');
    return new Session(open(), { calm: () => calm.matches });
  }, []);
  useEffect(() => () => session.close(), [session]);
  return session;
}

function useSounds(session: Session, { sound }: GamePorts): void {
  useEffect(() => {
    const { log, shipped } = session.shift;
    let heard = shipped.length;
    const subscription = session.answered$.subscribe(() => sound.play(SOUNDS[outcomeOf(log[log.length - 1])]));
    subscription.add(
      session.advanced$.subscribe(() => {
        if (shipped.length > heard) sound.play('made');
        heard = shipped.length;
      }),
    );
    return () => subscription.unsubscribe();
  }, [session, sound]);
}

export interface PlayProps {
  session: Session;
  ports: GamePorts;
  /** Dollars for each star. A practice round has none. */
  targets?: number[];
  /** Why the shift is not being saved. */
  problem?: string;
}

export function Play({ session, ports, targets, problem }: PlayProps): JSX.Element {
  const { shift } = session;
  const { keys, navigation } = ports;
  const [paused, setPaused] = useState(false);
  const [drawn, setDrawn] = useState(false);
  const [covered, setCovered] = useState(false);
  const [pointed, setPointed] = useState<number>();
  useRefresh(session, () => (shift.phase === 'overtime' ? String(shift.shipped.length) : ''));
  useSounds(session, ports);
  const held = paused || covered || !drawn;
  useEffect(() => session.hold(held), [session, held]);

  const choosing = shift.phase === 'choosing';
  const selected = pointed ?? roomBeside(shift, shift.room, 'ArrowRight');
  function choose(room: number): void {
    setPointed(undefined);
    session.chooseRoom(room);
  }
  const onKey = useRef<(key: string) => void>(() => undefined);
  onKey.current = (key) => {
    if (shift.phase === 'choosing') {
      if (key === ' ') choose(selected);
      else setPointed(roomBeside(shift, selected, key));
    } else if (key === ' ') session.goOn();
    else if (key === 'ArrowLeft' || key === 'ArrowRight') session.answer(key === 'ArrowLeft' ? 'yes' : 'no');
  };
  useEffect(() => {
    // First, so that the arrows are not taken for the factory's panning.
    const subscription = keys.presses(KEYS).subscribe((key) => onKey.current(key));
    subscription.add(keys.actions$.subscribe((action) => action === 'menu' && setPaused(true)));
    subscription.add(keys.presses(['p']).subscribe(() => setPaused(true)));
    subscription.add(turnsAway().subscribe(() => session.asking && setPaused(true)));
    subscription.add(underDialog().subscribe(setCovered));
    return () => subscription.unsubscribe();
  }, [keys, session]);

  function drawWith(viewport: Viewport): () => void {
    const subscription = session.advanced$.subscribe((moved) => moved && viewport.drawNow());
    subscription.add(session.changed$.subscribe(() => viewport.ask()));
    // The player may have turned away while it loaded.
    if (shift.timed && !document.hasFocus()) setPaused(true);
    setDrawn(true);
    return () => subscription.unsubscribe();
  }

  const inRoom = shift.phase === 'looking' || shift.phase === 'shown';
  const label = inRoom
    ? `Room ${shift.room + 1}, and the Trackalizer with a figure of ${shift.figure.tracks.length} tracks`
    : 'All the rooms';
  const kept = problem === undefined && ports.progress.durable;
  return (
    <main class={inRoom ? 'frenzy frenzy-play' : 'frenzy frenzy-play frenzy-overview'} onKeyDown={ignoreHeldEnter}>
      <ShiftBar session={session} targets={targets} onMenu={() => setPaused(true)} />
      {problem !== undefined && <Problem>This shift is not being saved. {problem}</Problem>}
      <Floor sight={session} label={label} onOpen={drawWith} onClick={() => shift.phase === 'shown' && session.goOn()}>
        {!inRoom && (
          <RoomPicker
            shift={shift}
            selected={choosing ? selected : undefined}
            onSelect={setPointed}
            onChoose={choose}
          />
        )}
      </Floor>
      <AnswerBar session={session} practice={!targets} />
      {paused && (
        <PauseDialog navigation={navigation} onLeave={() => navigation.go('/frenzy')} onResume={() => setPaused(false)}>
          <p>
            <kbd>←</kbd> answers Yes, <kbd>→</kbd> answers No, and <kbd>Space</kbd> goes on.
          </p>
          {targets && <p>{savedWords('shift', kept)}</p>}
        </PauseDialog>
      )}
    </main>
  );
}
