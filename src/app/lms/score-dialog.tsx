import type { JSX } from 'preact';
import { figure } from '../../kit/format';
import { useValue } from '../../kit/use-value';
import { Dialog } from '../../kit/widgets/dialog';
import { Stars } from '../../kit/widgets/stars';
import { mostPointsFor, pointsFor } from '../../lms/scorm/score';
import type { Launch } from './launch';
import { MODE_NOTES, UNSCORED_NOTE, scoreRule, statusRule, whatTravels } from './words';

function Levels({ launch: { ledger } }: { launch: Launch }): JSX.Element {
  useValue(ledger.results$);
  const { levels, assignment } = ledger.syllabus;
  return (
    <ul class="lms-levels" aria-label="What counts">
      {levels.map((scored) => {
        const { level, mark, worth } = scored;
        const result = ledger.resultAt(scored);
        return (
          <li key={mark}>
            <span>{level.title}</span>
            {assignment && (
              <small>{`${figure(pointsFor([worth, result]))} of ${figure(mostPointsFor(worth))} points`}</small>
            )}
            <Stars count={result.earned} />
          </li>
        );
      })}
    </ul>
  );
}

export interface ScoreDialogProps {
  launch: Launch;
  withAccounts: boolean;
  onClose: () => void;
}

export function ScoreDialog({ launch, withAccounts, onClose }: ScoreDialogProps): JSX.Element {
  const { mode, ledger } = launch;
  const { score, status, refusal } = useValue(launch.receipt$);
  const unscored = useValue(ledger.unscored$);
  const actions = (
    <>
      {refusal !== undefined && (
        <button type="button" class="button" onClick={() => launch.report()}>
          Send again
        </button>
      )}
      <button type="button" class="button primary" data-autofocus onClick={onClose}>
        Done
      </button>
    </>
  );
  return (
    <Dialog title="Your score" wide={ledger.syllabus.levels.length > 4} onClose={onClose} actions={actions}>
      <div class="lms-sheet">
        {refusal !== undefined && (
          <p class="shell-problem" role="alert">
            Your course site did not take the latest report. ({refusal}) Check your connection, and that you are still
            logged in there. It is sent again by itself, and when you next open this on this PC.
          </p>
        )}
        {mode !== 'credit' && <p class="lms-note">{MODE_NOTES[mode].long}</p>}
        {unscored && <p class="lms-note">{UNSCORED_NOTE.long}</p>}
        <p class="lms-score">
          Your course site has <b>{score === undefined ? 'no score yet' : `${figure(score)} out of 100`}</b>
          {status && <small>Status: {status}</small>}
        </p>
        <Levels launch={launch} />
        <p>
          {scoreRule(ledger.syllabus)} {statusRule(ledger.syllabus)}
        </p>
        <p class="shell-hint">{whatTravels(withAccounts)}</p>
      </div>
    </Dialog>
  );
}
