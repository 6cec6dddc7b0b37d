import type { JSX } from 'preact';
import type { GamePorts } from '../../../kit/ports';
import { randomSeed } from '../../../kit/random-id';
import { Dialog } from '../../../kit/widgets/dialog';
import { TRIALS_A_VISIT, openPractice } from '../model/shift';
import { isRight } from '../model/trial';
import { Play, useSession } from './play';
import { useRefresh } from './use-refresh';

export interface PracticeProps {
  ports: GamePorts;
  onAgain: () => void;
  onDone: () => void;
}

export function PracticeScreen({ ports, onAgain, onDone }: PracticeProps): JSX.Element {
  const session = useSession(() => openPractice(randomSeed()));
  useRefresh(session, () => '');
  const { phase, log } = session.shift;
  return (
    <>
      <Play session={session} ports={ports} />
      {phase === 'over' && (
        <Dialog
          title={`Practice over: ${log.filter(isRight).length} of ${log.length} right`}
          onClose={onDone}
          actions={
            <>
              <button type="button" class="button" onClick={onAgain}>
                Practise again
              </button>
              <button type="button" class="button primary" data-autofocus onClick={onDone}>
                Ready for a shift
              </button>
            </>
          }
        >
          <ul class="frenzy-lessons">
            <li>
              A right Yes tears out the figure’s surplus track, and lights any that the trains need. They always follow
              a lit track.
            </li>
            <li>A wrong Yes brings more track, and stops the trains for the next figure. If in doubt, say No.</li>
            <li>
              Cash comes from the trains, slowly at first and much faster once rooms are clean. Enough of it earns
              stars.
            </li>
            <li>A shift has several rooms. After {TRIALS_A_VISIT} figures you choose where to work next.</li>
          </ul>
        </Dialog>
      )}
    </>
  );
}
