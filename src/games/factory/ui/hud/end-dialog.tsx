import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { figure, money, percent } from '../../../../kit/format';
import type { HomeworkTerms } from '../../../../kit/ports';
import { Dialog } from '../../../../kit/widgets/dialog';
import { Icon } from '../../../../kit/widgets/icon';
import { onDemand } from '../../../../kit/widgets/on-demand';
import { Stars } from '../../../../kit/widgets/stars';
import { endingCause, endingTitle } from '../../analysis/ending';
import { reportOn } from '../../model/report';
import { busyMs, employedMs } from '../../model/staff';
import type { Worker } from '../../model/state';
import { Facts } from '../bits';
import { useDesk } from '../desk';
import { CountingNote } from '../homework/counting-note';
import { attemptName } from '../homework/open-homework';
import { LedgerLines, scoreRows } from '../panels/ledger-panel';
import { TRIAL_KEY, debriefRoute, homeOf } from '../routes';
import { span } from '../words';
import './end-dialog.css';

const EndFindings = onDemand(async () => (await import('../debrief/end-findings')).EndFindings);

export interface EndDialogProps {
  saveProblem: string | undefined;
  lastScore: number | undefined;
  attemptNumber: number;
  /** Milliseconds since 1970. */
  finishedAt: number;
  onRestart: (sameLuck: boolean) => void;
  /** Missing after the last level. */
  onNext: (() => void) | undefined;
  onQuit: () => void;
  onClose: () => void;
}

function Outcome({ lastScore }: Pick<EndDialogProps, 'lastScore'>): JSX.Element {
  const { factory, plant } = useDesk();
  const report = reportOn(factory);
  const { orders, stars } = report;
  const won = report.result === 'completed';
  const nextStar = won ? plant.level.stars?.at(stars) : undefined;
  const { workers, now } = factory.state;
  const staffMs = (ms: (worker: Worker, now: number) => number): number =>
    workers.reduce((total, worker) => total + ms(worker, now), 0);
  const paidMs = staffMs(employedMs);
  const breakdowns = factory.state.assets.reduce((total, asset) => total + asset.breakdowns, 0);
  return (
    <>
      <div class="end-lead">
        <div id="end-verdict">
          <div class={won ? 'verdict won' : 'verdict'}>
            {won && plant.level.stars && <Stars count={stars} />}
            <b>{money(report.score)}</b>
            <small>{nextStar === undefined ? 'Score' : `Score. The next star is at ${money(nextStar)}.`}</small>
          </div>
          <p class="cause">{endingCause(factory).join(' ')}</p>
        </div>
        <section aria-label="Findings">
          <EndFindings />
        </section>
      </div>
      <div class="outcome">
        <div>
          <Facts
            title="Result"
            rows={[
              ...scoreRows(factory, report),
              lastScore !== undefined && ['Your score last time', money(lastScore)],
              [
                'Orders',
                `${figure(orders.shipped - orders.late)} on time · ${figure(orders.late)} late · ${figure(orders.failed)} lost`,
              ],
              paidMs > 0 && ['Workers were busy', `${percent(staffMs(busyMs) / paidMs)} of the time`],
              orders.meanLeadTime !== null && ['Mean order lead time', span(orders.meanLeadTime)],
              ['Breakdowns', figure(breakdowns)],
              ['Factory time', span(report.minutes)],
              ['Seed (the number behind its luck)', String(report.seed)],
            ]}
          />
        </div>
        <LedgerLines report={report} brief />
      </div>
    </>
  );
}

function FreePlayActions({ stored, onRestart, onNext, onQuit }: EndDialogProps & { stored: boolean }): JSX.Element {
  const { key } = useDesk().entry;
  const [sameLuck, setSameLuck] = useState(false);
  return (
    <>
      <label class="same-luck">
        <input
          type="checkbox"
          checked={sameLuck}
          onChange={({ currentTarget }) => setSameLuck(currentTarget.checked)}
        />
        Restart with the same orders and luck
      </label>
      <button type="button" class={stored ? 'button' : 'button primary'} onClick={() => onRestart(sameLuck)}>
        Restart
      </button>
      {onNext && (
        <button type="button" class="button" onClick={onNext}>
          Next level
        </button>
      )}
      <button type="button" class="button" onClick={onQuit}>
        {key.startsWith(TRIAL_KEY) ? homeOf(key).label : 'Quit'}
      </button>
    </>
  );
}

function HomeworkActions({
  terms,
  attemptNumber,
  saveProblem,
  onRestart,
  onQuit,
}: EndDialogProps & { terms: HomeworkTerms }): JSX.Element {
  const { navigation } = useDesk().ports;
  const left = (terms.attemptLimit ?? Infinity) - attemptNumber;
  return (
    <>
      <span class="same-luck">
        {attemptName(terms, attemptNumber)}.{terms.planOnly && ' Only the opening plan is graded.'}
      </span>
      {left > 0 && (
        <button type="button" class="button" onClick={() => onRestart(false)}>
          Next attempt
        </button>
      )}
      <button type="button" class="button" onClick={onQuit}>
        Homework
      </button>
      {(!terms.forClass || saveProblem !== undefined) && (
        <button type="button" class="button" onClick={() => navigation.go(terms.handInRoute)}>
          Hand in
        </button>
      )}
    </>
  );
}

/** No button takes the focus: the run ends unbidden, and a press meant for Pause would skip the result. */
export function EndDialog(props: EndDialogProps): JSX.Element {
  const { saveProblem, lastScore, attemptNumber, finishedAt, onClose } = props;
  const { session, factory, entry, ports } = useDesk();
  const { fault } = session;
  const stored = fault === undefined && saveProblem === undefined;
  const actions = (
    <>
      {entry.homework ? (
        <HomeworkActions {...props} terms={entry.homework} />
      ) : (
        <FreePlayActions {...props} stored={stored} />
      )}
      {stored && (
        <button
          type="button"
          class="button primary"
          onClick={() => ports.navigation.go(debriefRoute(entry.key, session.id))}
        >
          <Icon name="chart" /> Debrief
        </button>
      )}
    </>
  );
  return (
    <Dialog
      title={fault === undefined ? endingTitle(factory) : 'This level cannot go on'}
      wide
      describedBy="end-verdict"
      onClose={onClose}
      actions={actions}
    >
      {saveProblem !== undefined && (
        <p class="note alarm">
          This attempt was not saved. {saveProblem}
          {entry.homework && ' Hand in before you close this page.'}
        </p>
      )}
      {entry.homework && fault === undefined && (
        <CountingNote terms={entry.homework} attemptNumber={attemptNumber} finishedAt={finishedAt} />
      )}
      {fault === undefined ? <Outcome lastScore={lastScore} /> : <p id="end-verdict">{fault}</p>}
    </Dialog>
  );
}
