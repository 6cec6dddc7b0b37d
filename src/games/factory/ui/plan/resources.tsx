import type { JSX } from 'preact';
import { figure, money, roundMoney } from '../../../../kit/format';
import { CONTROLS } from '../../analysis/advice';
import { fleetOf } from '../../model/assets';
import type { Decision } from '../../model/commands';
import { DUTIES, isOpen } from '../../model/controls';
import { meanOf } from '../../model/dist-shape';
import { LIMITS } from '../../model/format/limits';
import { ROLES, type Role } from '../../model/format/plan-schema';
import { assetRef, typeRef } from '../../model/lookup';
import type { AssetType } from '../../model/plant';
import { staffOf } from '../../model/staff';
import { resaleValue } from '../../model/wear';
import { useDesk } from '../desk';
import { Field } from './field';
import { AlreadySet, Intro, useShown } from './shown';
import { roughly } from '../words';

const ROLE_LABELS: Record<Role, [label: string, work: string]> = {
  handler: ['Handlers', 'Move parts'],
  operator: ['Operators', 'Run machines'],
  versatile: ['Versatile workers', 'Do both'],
};

/** Those who must go to leave `count`. The newest idle one goes first, since a busy one would stay to finish. */
function surplus<T extends { status: string }>(staying: T[], count: number): T[] {
  const idle = ({ status }: T): number => Number(status === 'idle');
  return [...staying]
    .sort((a, b) => idle(a) - idle(b))
    .slice(count)
    .reverse();
}

/** The places to fill, counted from 0, to bring `present` up to `count`. */
function vacancies(present: number, count: number): number[] {
  return Array.from({ length: Math.max(0, count - present) }, (_, index) => present + index);
}

function WorkerCount({ role }: { role: Role }): JSX.Element {
  const { plant, state, decide } = useDesk();
  const { limit, wages } = plant.level.workers;
  const staff = staffOf(state);
  const staying = staff.filter((worker) => worker.role === role && !worker.leaving);
  const [label, work] = ROLE_LABELS[role];
  const { level } = plant;
  // Fixed duties go with the post, whenever it is filled.
  const posts = isOpen(level, DUTIES) ? [] : level.defaultPlan.workers.filter((post) => post.role === role);
  return (
    <Field
      label={label}
      hint={`${work} · ${money(wages[role])} an hour`}
      control={CONTROLS.workers(role)}
      value={staying.length}
      min={0}
      max={staying.length + limit - staff.length}
      count
      // The 1 on the way to 12 would let workers go, and their duties with them.
      eager={false}
      onChange={(count = 0) =>
        decide(
          ...surplus(staying, count).map(({ id }): Decision => ({ kind: 'fire', worker: id })),
          ...vacancies(staying.length, count).map((place): Decision => ({
            kind: 'hire',
            ...(posts.at(place) ?? { role }),
          })),
        )
      }
    />
  );
}

export function AssetControls({ type }: { type: AssetType }): JSX.Element {
  const { plant, state, decide } = useDesk();
  const shown = useShown();
  const { price, costPerHour, limit, failures, maintenance } = type.spec;
  const staying = fleetOf(state, type).filter((asset) => !asset.leaving);
  const goer = surplus(staying, 0).at(0);
  const sale = ` · resells for ${roundMoney(goer ? resaleValue(type, goer, state.now) : price * (1 - type.spec.depreciation))}`;
  const wear = failures
    ? `Unserviced, breaks after ${figure(Math.round(meanOf(failures.uptime)))} working minutes on average; repair takes ${roughly(failures.repair)}. `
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
        count
        onChange={(count = 0) =>
          decide(
            ...surplus(staying, count).map((asset): Decision => ({ kind: 'sell', asset: assetRef(plant, asset) })),
            ...vacancies(staying.length, count).map((): Decision => ({ kind: 'buy', type: typeRef(type) })),
          )
        }
      />
      {maintenance && shown(CONTROLS.interval(type)) && (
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
      <AlreadySet thing={type} />
    </>
  );
}

export function Resources(): JSX.Element {
  const { plant } = useDesk();
  const shown = useShown();
  const types = plant.assetTypes.filter((type) => shown(CONTROLS.assets(type), CONTROLS.interval(type)));
  const { hireCost, fireCost, limit } = plant.level.workers;
  return (
    <>
      {shown(...ROLES.map(CONTROLS.workers)) && (
        <Intro
          text={`Up to ${limit} workers, paid busy or not. Hiring costs ${money(hireCost)}; once started, firing costs ${money(fireCost)}.`}
        />
      )}
      {ROLES.map((role) => (
        <WorkerCount key={role} role={role} />
      ))}
      {types.map((type) => (
        <div key={type.index} class="plan-item">
          {!shown(CONTROLS.assets(type)) && <h3>{type.name}</h3>}
          <AssetControls type={type} />
        </div>
      ))}
    </>
  );
}
