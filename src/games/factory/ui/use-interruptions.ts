/** The menu and the confirmations. The clock stands while any dialog is open, and then goes on if it was going. */
import { useEffect, useRef, useState } from 'preact/hooks';
import { underDialog } from '../../../kit/attention';
import type { GamePorts } from '../../../kit/ports';
import type { ConfirmProps, Question } from './hud/run-menu';
import type { Session } from './session/session';

export interface Interruptions {
  menuOpen: boolean;
  setMenuOpen: (open: boolean) => void;
  question: ConfirmProps | undefined;
  /** Resolves at once to true when there is no run to lose. */
  confirm: (question: Question) => Promise<boolean>;
}

/** Sessions on their way to a screen that leads straight back. */
const steppingOut = new WeakSet<Session>();

/** Pauses, which saves, and goes to the route without asking. */
export function stepOut(session: Session, ports: GamePorts, route: string): void {
  session.pause();
  steppingOut.add(session);
  ports.navigation.go(route);
}

export function useInterruptions(session: Session, ports: GamePorts, saveProblem: string | undefined): Interruptions {
  const [menuOpen, setMenuOpen] = useState(false);
  const [question, setQuestion] = useState<ConfirmProps>();
  const kept = ports.progress.durable && saveProblem === undefined;
  const [covered, setCovered] = useState(false);
  const interrupted = menuOpen || question !== undefined || covered;
  const leaving = useRef(false);

  function confirm(asked: Question): Promise<boolean> {
    if (session.phase !== 'running') return Promise.resolve(true);
    return new Promise((resolve) => {
      const onAnswer = (agreed: boolean): void => {
        setQuestion(undefined);
        resolve(agreed);
      };
      setQuestion({ ...asked, onAnswer });
    });
  }

  useEffect(() => {
    if (!interrupted || session.paused$.value) return undefined;
    leaving.current = false;
    session.pause();
    return () => {
      if (!leaving.current) session.resume();
    };
  }, [session, interrupted]);

  useEffect(() => {
    const text = kept
      ? 'It is saved, and will be here when you come back.'
      : 'It is not saved on this PC, so you may lose it.';
    return ports.navigation.guard(async () => {
      const asked = { title: 'Leave this run?', text, action: 'Leave', refusal: 'Stay' };
      leaving.current = steppingOut.delete(session) || (await confirm(asked));
      return leaving.current;
    });
  }, [session, ports, kept]);

  useEffect(() => {
    const subscription = ports.keys.actions$.subscribe((action) => action === 'menu' && setMenuOpen(true));
    subscription.add(underDialog().subscribe(setCovered));
    return () => subscription.unsubscribe();
  }, [ports]);

  return { menuOpen, setMenuOpen, question, confirm };
}
