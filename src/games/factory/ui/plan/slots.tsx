import type { JSX } from 'preact';
import { counted, money } from '../../../../kit/format';
import { CONTROLS } from '../../analysis/advice';
import { own } from '../../model/format/own';
import type { Station } from '../../model/plant';
import { slotsInUse } from '../../model/stock';
import { useDesk } from '../desk';
import { Field } from './field';
import { AlreadySet, Intro, useShown } from './shown';

export function SlotControls({ station }: { station: Station }): JSX.Element | null {
  const { state, plan, phase, decide } = useDesk();
  const shown = useShown();
  const { spec } = station;
  if (spec.kind !== 'storage') return null;
  if (!shown(CONTROLS.slots(station))) return <AlreadySet thing={station} />;
  const slots = own(plan.slots, station.id);
  const inUse = slotsInUse(state, station);
  const rented = slots ?? 0;
  return (
    <>
      <Field
        label="Slots"
        of={station.name}
        hint={`Up to ${spec.slots}, each ${money(spec.slotCostPerHour)} an hour and holding ${counted(spec.unitsPerSlot, 'unit')}`}
        control={CONTROLS.slots(station)}
        value={slots}
        // While it runs the model refuses instead, and says why.
        min={phase === 'setup' ? inUse : 0}
        max={spec.slots}
        onChange={(next = inUse) => decide({ kind: 'rent', station: station.id, slots: next })}
      />
      <p class="aside">
        Room for {counted(rented * spec.unitsPerSlot, 'unit')} at {money(rented * spec.slotCostPerHour)} an hour
        {inUse > 0 && `; ${inUse} in use`}.
      </p>
    </>
  );
}

export function Slots(): JSX.Element {
  const shown = useShown();
  const storages = useDesk().plant.stations.filter((station) => shown(CONTROLS.slots(station)));
  return (
    <>
      <Intro text="A slot holds one kind of part, and costs rent whether it is full or empty." />
      {storages.map((station) => (
        <div key={station.index} class="plan-item">
          <h3>{station.name}</h3>
          <SlotControls station={station} />
        </div>
      ))}
    </>
  );
}
