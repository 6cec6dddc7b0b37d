/** A match on this PC: it is saved as it goes, and ends in a result. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { fromEvent } from 'rxjs';
import { savedWords } from '../../../kit/arcade/pause-dialog';
import { Problem } from '../../../kit/arcade/problem';
import { messageOf } from '../../../kit/message-of';
import type { GamePorts } from '../../../kit/ports';
import type { Save } from '../model/records';
import { replay } from '../model/rules';
import { BoardScreen } from './board-screen';
import { GiveUp } from './give-up';
import { keep, loadRecords } from './keeping';
import { LocalTable } from './local-table';

export interface LocalProps {
  save: Save;
  ports: GamePorts;
  /** Starts a match like this one, with the given seat to move first. */
  onAgain: (first: number) => void;
  /** Another tab has played this match further, finished it or replaced it. */
  onOvertaken: () => void;
}

export function LocalScreen({ save, ports, onAgain, onOvertaken }: LocalProps): JSX.Element {
  const { progress, navigation } = ports;
  const [problem, setProblem] = useState<string>();
  const [restarting, setRestarting] = useState(false);
  const [table] = useState(
    () =>
      new LocalTable(save, (played, match) => {
        keep(progress, played, match).then(
          () => setProblem(undefined),
          (error: unknown) => setProblem(messageOf(error)),
        );
      }),
  );
  useEffect(() => {
    async function lookForLaterPlay(): Promise<void> {
      const { save: stored, problems } = await loadRecords(progress);
      const { id, setup, moves } = table.save;
      if (subscription.closed || problems.length > 0 || replay(setup, moves).match.winner !== undefined) return;
      if (stored?.id !== id || stored.moves.length > moves.length) onOvertaken();
    }
    const subscription = fromEvent(window, 'focus').subscribe(() => void lookForLaterPlay());
    return () => subscription.unsubscribe();
  }, [table]);

  const { first, seats } = save.setup;
  const leave = (): void => navigation.go('/ladders');
  const notice = <Problem>This game is not being saved. {problem}</Problem>;
  const ending = (
    <>
      <button type="button" class="button ladders-go" onClick={() => onAgain((first + 1) % seats)}>
        Play again
      </button>
      <button type="button" class="button" onClick={leave}>
        Leave
      </button>
    </>
  );
  return (
    <>
      <BoardScreen
        table={table}
        ports={ports}
        onLeave={leave}
        notices={problem !== undefined && notice}
        ending={ending}
        menu={<p>{savedWords('game', problem === undefined && progress.durable)}</p>}
        onRestart={() => setRestarting(true)}
      />
      {restarting && <GiveUp onConfirm={() => onAgain(first)} onClose={() => setRestarting(false)} />}
    </>
  );
}
