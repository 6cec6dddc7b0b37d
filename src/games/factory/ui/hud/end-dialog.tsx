import type { JSX } from 'preact';
import { figure, money } from '../../../../kit/format';
import { Dialog } from '../../../../kit/widgets/dialog';
import { endingCause, endingTitle } from '../../analysis/ending';
import { reportOn } from '../../model/report';
import { Facts, Stars } from '../bits';
import { useDesk } from '../desk';
import { LedgerLines, scoreRows } from '../panels/ledger-panel';
import { span } from '../words';

export interface EndDialogProps {
  saveProblem: string | undefined;
  onRestart: () => void;
  /** Missing after the last level. */
  onNext: (() => void) | undefined;
  onQuit: () => void;
  onClose: () => void;
}

function Outcome(): JSX.Element {
  const { factory, plant } = useDesk();
  const report = reportOn(factory);
  const { orders, stars } = report;
  const won = report.result === 'completed';
  const nextStar = won ? plant.level.stars?.at(stars) : undefined;
  const breakdowns = factory.state.assets.reduce((total, asset) => total + asset.breakdowns, 0);
  return (
    <div class="outcome">
      <div>
        <div class={won ? 'verdict won' : 'verdict'}>
          {won && plant.level.stars && <Stars count={stars} />}
          <b>{money(report.score)}</b>
          <small>{nextStar === undefined ? 'Score' : `Score. The next star is at ${money(nextStar)}.`}</small>
        </div>
        <p class="cause">{endingCause(factory).join(' ')}</p>
        <Facts
          rows={[
            ...scoreRows(report),
            ['Orders shipped', `${figure(orders.shipped)}, ${figure(orders.late)} of them late`],
            ['Orders lost', figure(orders.failed)],
            orders.meanLeadTime !== null && ['Mean order lead time', span(orders.meanLeadTime)],
            ['Breakdowns', figure(breakdowns)],
            ['Factory time', span(report.minutes)],
            ['Seed', String(report.seed)],
          ]}
        />
      </div>
      <LedgerLines report={report} brief />
    </div>
  );
}

export function EndDialog({ saveProblem, onRestart, onNext, onQuit, onClose }: EndDialogProps): JSX.Element {
  const { session, factory, state } = useDesk();
  const onward = onNext !== undefined && state.result === 'completed';
  const actions = (
    <>
      <button type="button" class={onward ? 'button' : 'button primary'} onClick={onRestart}>
        Restart
      </button>
      {onNext && (
        <button type="button" class={onward ? 'button primary' : 'button'} onClick={onNext}>
          Next level
        </button>
      )}
      <button type="button" class="button" onClick={onQuit}>
        Quit
      </button>
    </>
  );
  const { fault } = session;
  return (
    <Dialog
      title={fault === undefined ? endingTitle(factory) : 'This level cannot go on'}
      wide
      onClose={onClose}
      actions={actions}
    >
      {saveProblem !== undefined && <p class="note alarm">This attempt was not saved. {saveProblem}</p>}
      {fault === undefined ? <Outcome /> : <p>{fault}</p>}
    </Dialog>
  );
}
