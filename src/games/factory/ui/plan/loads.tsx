import type { JSX } from 'preact';
import { exactMoney, figure } from '../../../../kit/format';
import { CONTROLS } from '../../analysis/advice';
import { isOpenKey, settingKeys } from '../../analysis/course/plan-controls';
import { oneBatch, roundTrip } from '../../analysis/estimates';
import { LIMITS } from '../../model/format/limits';
import { own } from '../../model/format/own';
import type { Settings } from '../../model/format/plan-schema';
import type { Operation, Transport } from '../../model/plant';
import { useDesk } from '../desk';
import { Field } from './field';
import { AlreadySet, Intro, useShown } from './shown';
import { recipe, roughly, span } from '../words';

export function TransportControls({ transport }: { transport: Transport }): JSX.Element {
  const { plant, plan, phase, decide } = useDesk();
  const shown = useShown();
  if (!shown(...settingKeys(transport))) return <AlreadySet thing={transport} />;
  const { unitLoad, cap } = own(plan.activities, transport.id) ?? {};
  const { equipment, destination } = transport;
  const trip = unitLoad === undefined ? undefined : roundTrip(plant, transport, unitLoad);
  const carries = `${equipment.name} takes ${equipment.spec.load}`;
  // Switching off would take a fixed cap with it.
  const staysOn = cap !== undefined && !isOpenKey(plant, CONTROLS.setting(transport, 'cap'));

  function configure(load: number | undefined, limit: number | undefined): void {
    const settings: Settings = limit === undefined ? { unitLoad: load } : { unitLoad: load, cap: limit };
    decide({ kind: 'configure', activity: transport.id, settings: load === undefined ? null : settings });
  }

  return (
    <>
      <Field
        label="Unit load"
        of={transport.name}
        hint={Number.isFinite(destination.capacity) ? `${carries}; room there for ${destination.capacity}` : carries}
        control={CONTROLS.setting(transport, 'unitLoad')}
        value={unitLoad}
        min={1}
        max={equipment.spec.load}
        empty={staysOn ? undefined : phase === 'setup' ? '?' : 'off'}
        onChange={(load) => configure(load, cap)}
      />
      <Field
        label={transport.capUntil ? 'Kanban cards' : 'Cap'}
        of={transport.name}
        hint={
          transport.capUntil
            ? `The most units in the line, until “${transport.capUntil.name}” is done`
            : `Most to keep in ${destination.station.name}`
        }
        control={CONTROLS.setting(transport, 'cap')}
        value={cap}
        min={0}
        max={LIMITS.quantity}
        step={unitLoad}
        first={2 * (unitLoad ?? 1)}
        empty="none"
        disabled={unitLoad === undefined}
        onChange={(limit) => configure(unitLoad, limit)}
      />
      {trip && (
        <p class="aside">
          A round trip takes {span(trip.minutes)}: {exactMoney(trip.dollars / trip.units)} a unit.
        </p>
      )}
      <AlreadySet thing={transport} />
    </>
  );
}

export function OperationControls({ operation }: { operation: Operation }): JSX.Element {
  const { plant, plan, phase, decide } = useDesk();
  const shown = useShown();
  if (!shown(...settingKeys(operation))) return <AlreadySet thing={operation} />;
  const { batch } = own(plan.activities, operation.id) ?? {};
  const round = batch === undefined ? undefined : oneBatch(plant, operation, batch);
  const hourly =
    round &&
    round.minutes > 0 &&
    `, ${figure(Math.round((600 * round.units) / round.minutes) / 10)} ${operation.output.part.plural} an hour`;
  return (
    <>
      <Field
        label="Batch size"
        of={operation.name}
        hint={`Cycles run in one go. Each batch first needs ${roughly(operation.setup)} to set up`}
        control={CONTROLS.setting(operation, 'batch')}
        value={batch}
        min={1}
        max={LIMITS.quantity}
        empty={phase === 'setup' ? '?' : 'off'}
        onChange={(next) =>
          decide({ kind: 'configure', activity: operation.id, settings: next === undefined ? null : { batch: next } })
        }
      />
      <p class="aside">
        A cycle is {recipe(operation)}, in {roughly(operation.time)}.
        {round &&
          ` A batch takes ${span(round.minutes)}: ${exactMoney(round.dollars / round.units)} a unit${hourly || ''}.`}
      </p>
    </>
  );
}

export function Loads(): JSX.Element {
  const shown = useShown();
  const activities = useDesk().plant.activities.filter((activity) => shown(...settingKeys(activity)));
  const sized = activities.some((one) => shown(CONTROLS.setting(one, 'unitLoad'), CONTROLS.setting(one, 'batch')));
  return (
    <>
      {sized && <Intro text="Large loads and batches save trips and setups, but parts wait longer for one to fill." />}
      {activities.map(
        (activity) =>
          (activity.kind === 'transport' || activity.kind === 'operation') && (
            <div key={activity.index} class="plan-item">
              <h3>{activity.name}</h3>
              {activity.kind === 'transport' ? (
                <TransportControls transport={activity} />
              ) : (
                <OperationControls operation={activity} />
              )}
            </div>
          ),
      )}
    </>
  );
}
