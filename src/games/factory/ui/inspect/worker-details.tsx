import type { JSX } from 'preact';
import { exactMoney, figure } from '../../../../kit/format';
import { wagesPaid } from '../../model/staff';
import type { Worker } from '../../model/state';
import { workerName } from '../../model/worker-names';
import { Facts } from '../bits';
import { useDesk } from '../desk';
import { WorkerControls } from '../plan/duties';
import { dayAndTime, roleName } from '../words';
import { workerStatus } from './status';
import { TimeBar } from './time-bar';

export function WorkerDetails({ worker }: { worker: Worker }): JSX.Element {
  const { factory, state, phase } = useDesk();
  const gone = worker.status === 'gone';
  return (
    <>
      <h2>{workerName(worker.id)}</h2>
      <p class="subtitle">{roleName(worker.role)}</p>
      <p class="doing">{workerStatus(factory, worker)}</p>
      <TimeBar kind="worker" id={worker.id} />
      <Facts
        title="So far"
        rows={[
          ['Hired', dayAndTime(worker.hiredAt)],
          ['Jobs done', figure(worker.jobsDone)],
          ['Wages', exactMoney(wagesPaid(worker, state.now))],
        ]}
      />
      {!gone && (
        <fieldset disabled={phase === 'ended'}>
          <h3>Decisions</h3>
          <WorkerControls worker={worker} />
        </fieldset>
      )}
    </>
  );
}
