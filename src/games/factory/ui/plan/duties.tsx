import type { JSX } from 'preact';
import { money } from '../../../../kit/format';
import { REASSIGN } from '../../analysis/advice';
import { mayDecide } from '../../analysis/course/fixed-decisions';
import { ROLES, type Role } from '../../model/format/plan-schema';
import { mayDo, roleCovers } from '../../model/roles';
import { staffOf } from '../../model/staff';
import type { Worker } from '../../model/state';
import { workerName } from '../../model/worker-names';
import { useDesk } from '../desk';
import { roleName } from '../words';
import { WarningsAt } from './field';
import { Intro, useShown } from './shown';

export function WorkerControls({ worker }: { worker: Worker }): JSX.Element {
  const { factory, plant, phase, decide } = useDesk();
  const shown = useShown();
  const { id, role } = worker;
  const name = workerName(id);
  const { wages, fireCost } = plant.level.workers;
  const possible = plant.activities.filter((activity) => roleCovers(role, activity.kind));
  if (worker.leaving) return <p class="aside">{name} is fired, and goes when the job in hand is done.</p>;
  const roles = ROLES.filter((other) => mayDecide(factory, { kind: 'assign', worker: id, role: other }));
  const mayFire = mayDecide(factory, { kind: 'fire', worker: id });
  if (!mayFire && !shown(REASSIGN.control)) return <Intro text={`This level has set ${name}’s work for you.`} />;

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
        {roles.length > 1 && (
          <select
            aria-label={`Role: ${name}`}
            value={role}
            onChange={({ currentTarget }) => changeRole(ROLES.find((other) => other === currentTarget.value))}
          >
            {roles.map((other) => (
              <option key={other} value={other}>
                {`${roleName(other)}, ${money(wages[other])} an hour`}
              </option>
            ))}
          </select>
        )}
        {mayFire && (
          <button type="button" class="button small" onClick={() => decide({ kind: 'fire', worker: id })}>
            {phase === 'setup' ? 'Remove' : 'Fire'}
            <span class="visually-hidden"> {name}</span>
            {phase !== 'setup' && ` (${money(fireCost)})`}
          </button>
        )}
      </div>
      {shown(REASSIGN.control) && (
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
      )}
    </>
  );
}

export function Duties(): JSX.Element {
  const staff = staffOf(useDesk().state);
  if (staff.length === 0) return <p class="aside">Nobody works here yet. Hire someone under Resources.</p>;
  return (
    <div data-control={REASSIGN.control}>
      <Intro text="Someone with few duties walks less; someone with many can fill in anywhere." />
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
