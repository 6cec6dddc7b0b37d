/** A shift that counts: it is saved as it goes, and ends in a result. */
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { filter, fromEvent, merge, throttleTime } from 'rxjs';
import { messageOf } from '../../../kit/message-of';
import type { GamePorts } from '../../../kit/ports';
import { resultOf, type Result, type Save } from '../model/records';
import { perfectShift, starsFor, targetsFrom } from '../model/score';
import { loadRecords, recordResult, saveShift } from './keeping';
import { Play, useSession } from './play';

const SAVE_CLOCK_MS = 1000;

export interface ShiftProps {
  save: Save;
  ports: GamePorts;
  /** `problem` says why the result was not kept. */
  onEnd: (result: Result, problem?: string) => void;
  /** Another tab has played this shift further, finished it or replaced it. */
  onOvertaken: () => void;
}

export function ShiftScreen({ save: { id, shift }, ports, onEnd, onOvertaken }: ShiftProps): JSX.Element {
  const { progress, sound } = ports;
  const session = useSession(() => shift);
  const targets = useMemo(() => targetsFrom(perfectShift(shift)), [shift]);
  const [problem, setProblem] = useState<string>();

  useEffect(() => {
    function save(): void {
      saveShift(progress, id, shift).then(
        () => setProblem(undefined),
        (error: unknown) => setProblem(messageOf(error)),
      );
    }
    function finish(): void {
      subscription.unsubscribe();
      const result = resultOf(shift);
      sound.play(starsFor(result.cash, result.targets) > 0 ? 'win' : 'lose');
      recordResult(progress, id, result).then(
        () => onEnd(result),
        (error: unknown) => onEnd(result, messageOf(error)),
      );
    }
    async function lookForLaterPlay(): Promise<void> {
      const { save: stored, problems } = await loadRecords(progress);
      const overtaken = stored ? stored.id !== id || stored.shift.log.length > shift.log.length : problems.length === 0;
      if (overtaken && !subscription.closed) onOvertaken();
    }
    const subscription = session.changed$.subscribe(() => (shift.phase === 'over' ? finish() : save()));
    // A write begun as the page closes is often lost, so the clock is saved as it runs.
    const clock$ = session.advanced$.pipe(filter(() => shift.timed && session.asking));
    subscription.add(clock$.pipe(throttleTime(SAVE_CLOCK_MS)).subscribe(save));
    const back$ = merge(fromEvent(window, 'focus'), fromEvent(document, 'visibilitychange'));
    subscription.add(back$.subscribe(() => !document.hidden && void lookForLaterPlay()));
    return () => subscription.unsubscribe();
  }, [session]);

  return <Play session={session} ports={ports} targets={targets} problem={problem} />;
}
