/** A shift that counts: it is saved as it goes, and ends in a result. */
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { fromEvent, merge } from 'rxjs';
import { messageOf } from '../../../kit/message-of';
import type { GamePorts } from '../../../kit/ports';
import { resultOf, type Result, type Save } from '../model/records';
import { perfectShift, starsFor, targetsFrom } from '../model/score';
import { recordResult, saveShift } from './keeping';
import { Play, useSession } from './play';

export interface ShiftProps {
  save: Save;
  ports: GamePorts;
  /** `problem` says why the result was not kept. */
  onEnd: (result: Result, problem?: string) => void;
}

export function ShiftScreen({ save: { id, shift }, ports, onEnd }: ShiftProps): JSX.Element {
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
    /** Only a timed shift's clock is worth saving between answers. Saving more could undo play in another tab. */
    const flush = (): unknown => shift.timed && session.asking && save();
    const subscription = session.changed$.subscribe(() => (shift.phase === 'over' ? finish() : save()));
    subscription.add(merge(fromEvent(window, 'pagehide'), fromEvent(document, 'visibilitychange')).subscribe(flush));
    subscription.add(flush);
    return () => subscription.unsubscribe();
  }, [session]);

  return <Play session={session} ports={ports} targets={targets} problem={problem} />;
}
