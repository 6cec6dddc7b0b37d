import type { JSX } from 'preact';
import { money, roundMoney } from '../../../../kit/format';
import { CONTROLS } from '../../analysis/advice';
import { fleetOf } from '../../model/assets';
import { LIMITS } from '../../model/format/limits';
import { ROLES, type Role } from '../../model/format/plan-schema';
import { assetRef, typeRef } from '../../model/lookup';
import type { AssetType } from '../../model/plant';
import { staffOf } from '../../model/staff';
import { resaleValue } from '../../model/wear';
import { useDesk } from '../desk';
import { Field } from './field';
import { roughly } from '../words';

const ROLE_LABELS: Record<Role, [label: string, work: string]> = {
  handler: ['Handlers', 'Move parts'],
  operator: ['Operators', 'Run machines'],
  versatile: ['Versatile workers', 'Do both'],
};

/** The newest idle one goes first, since a busy one would stay to finish. */
function nextToGo<T extends { status: string }>(staying: T[]): T | undefined {
  return staying.filter(({ status }) => status === 'idle').at(-1) ?? staying.at(-1);
}

function WorkerCount({ role }: { role: Role }): JSX.Element {
  const { plant, state, decide } = useDesk();
  const { limit, wages } = plant.level.workers;
  const staff = staffOf(state);
  const staying = staff.filter((worker) => worker.role === role && !worker.leaving);
  const [label, work] = ROLE_LABELS[role];
  const goer = nextToGo(staying);
  return (
    <Field
      label={label}
      hint={`${work} · ${money(wages[role])} an hour`}
      control={CONTROLS.workers(role)}
      value={staying.length}
      min={0}
      max={staying.length + limit - staff.length}
      buttonsOnly
      onChange={(count = 0) =>
        decide(goer && count < staying.length ? { kind: 'fire', worker: goer.id } : { kind: 'hire', role })
      }
    />
  );
}

export function AssetControls({ type }: { type: AssetType }): JSX.Element {
  const { plant, state, decide } = useDesk();
  const { price, costPerHour, limit, failures, maintenance } = type.spec;
  const staying = fleetOf(state, type).filter((asset) => !asset.leaving);
  const goer = nextToGo(staying);
  const sale = ` · resells for ${roundMoney(goer ? resaleValue(type, goer, state.now) : price * (1 - type.spec.depreciation))}`;
  const wear = failures
    ? `Unserviced, breaks after ${roughly(failures.uptime)} of work; repair takes ${roughly(failures.repair)}. `
    : '';
  return (
    <>
      <Field
        label={type.name}
        hint={`${money(price)} each · ${money(costPerHour)} a working hour${sale}`}
        control={CONTROLS.assets(type)}
        value={staying.length}
        min={0}
        max={limit}
        buttonsOnly
        onChange={(count = 0) =>
          decide(
            goer && count < staying.length
              ? { kind: 'sell', asset: assetRef(plant, goer) }
              : { kind: 'buy', type: typeRef(type) },
          )
        }
      />
      {maintenance && (
        <>
          <Field
            label="Service every"
            of={type.name}
            hint="working minutes"
            control={CONTROLS.interval(type)}
            value={state.maintenance[type.index] ?? undefined}
            min={0}
            max={LIMITS.quantity}
            step={30}
            first={240}
            empty="never"
            onChange={(minutes) => decide({ kind: 'maintain', type: typeRef(type), minutes: minutes ?? null })}
          />
          <p class="aside">
            {wear}A service costs {money(maintenance.cost)} and takes {roughly(maintenance.time)}.
          </p>
        </>
      )}
    </>
  );
}

export function Resources(): JSX.Element {
  const { plant } = useDesk();
  const { hireCost, fireCost, limit } = plant.level.workers;
  return (
    <>
      <p class="aside">
        Up to {limit} workers, paid busy or not. Hiring costs {money(hireCost)}; once started, firing costs{' '}
        {money(fireCost)}.
      </p>
      {ROLES.map((role) => (
        <WorkerCount key={role} role={role} />
      ))}
      {plant.assetTypes.map((type) => (
        <div key={type.index} class="plan-item">
          <AssetControls type={type} />
        </div>
      ))}
    </>
  );
}
