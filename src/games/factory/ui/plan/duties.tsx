import type { JSX } from 'preact';
import { money } from '../../../../kit/format';
import { REASSIGN } from '../../analysis/advice';
import { ROLES, type Role } from '../../model/format/plan-schema';
import { mayDo, roleCovers } from '../../model/roles';
import { staffOf } from '../../model/staff';
import type { Worker } from '../../model/state';
import { workerName } from '../../model/worker-names';
import { useDesk } from '../desk';
import { roleName } from '../words';
import { WarningsAt } from './field';

export function WorkerControls({ worker }: { worker: Worker }): JSX.Element {
  const { plant, phase, decide } = useDesk();
  const { id, role } = worker;
  const name = workerName(id);
  const { wages, fireCost } = plant.level.workers;
  const possible = plant.activities.filter((activity) => roleCovers(role, activity.kind));
  if (worker.leaving) return <p class="aside">{name} is fired, and goes when the job in hand is done.</p>;

  function toggle(activityId: string, on: boolean): void {
    const chosen = possible.filter((activity) => (activity.id === activityId ? on : mayDo(worker, activity)));
    const activities = chosen.length === possible.length ? undefined : chosen.map((activity) => activity.id);
    decide({ kind: 'assign', worker: id, role, ...(activities && { activities }) });
  }

  function changeRole(next: Role | undefined): void {
    if (next) decide({ kind: 'assign', worker: id, role: next });
  }

  return (
    <>
      <div class="worker-terms">
        <select
          aria-label={`Role: ${name}`}
          value={role}
          onChange={({ currentTarget }) => changeRole(ROLES.find((other) => other === currentTarget.value))}
        >
          {ROLES.map((other) => (
            <option key={other} value={other}>
              {`${roleName(other)}, ${money(wages[other])} an hour`}
            </option>
          ))}
        </select>
        <button type="button" class="button small" onClick={() => decide({ kind: 'fire', worker: id })}>
          {phase === 'setup' ? 'Remove' : 'Fire'}
          <span class="visually-hidden"> {name}</span>
          {phase !== 'setup' && ` (${money(fireCost)})`}
        </button>
      </div>
      <div class="duties" role="group" aria-label={`Duties: ${name}`}>
        {possible.map((activity) => (
          <label key={activity.index}>
            <input
              type="checkbox"
              checked={mayDo(worker, activity)}
              onChange={({ currentTarget }) => toggle(activity.id, currentTarget.checked)}
            />
            {activity.name}
          </label>
        ))}
      </div>
    </>
  );
}

export function Duties(): JSX.Element {
  const staff = staffOf(useDesk().state);
  if (staff.length === 0) return <p class="aside">Nobody works here yet. Hire someone under Resources.</p>;
  return (
    <div data-control={REASSIGN.control}>
      <p class="aside">Someone with few duties walks less; someone with many can fill in anywhere.</p>
      {staff.map((worker) => (
        <div key={worker.id} class="plan-item">
          <h3>{workerName(worker.id)}</h3>
          <WorkerControls worker={worker} />
        </div>
      ))}
      <WarningsAt control={REASSIGN.control} />
    </div>
  );
}
