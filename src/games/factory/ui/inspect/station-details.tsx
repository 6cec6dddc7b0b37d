import type { JSX } from 'preact';
import { capitalised, exactMoney, figure, percent } from '../../../../kit/format';
import { setServiceInterval, type Advice } from '../../analysis/advice';
import { stationOf } from '../../analysis/flows';
import { fleetOf } from '../../model/assets';
import { assetName } from '../../model/lookup';
import type { Bin, Plant, Station } from '../../model/plant';
import type { Asset, FactoryState } from '../../model/state';
import { roomFor, slotsInUse } from '../../model/stock';
import { HOUR } from '../../model/time';
import { Facts, Meter, Note, SubjectLink, type Fact } from '../bits';
import { useDesk } from '../desk';
import { AssetControls } from '../plan/resources';
import { SlotControls } from '../plan/slots';
import { ActivityCard } from './activity-card';
import { assetStatus } from './status';

const PURPOSES = {
  receiving: 'Suppliers unload here',
  process: 'Parts are worked here',
  storage: 'Rented by the slot',
  dispatch: 'Orders are loaded here',
};

function unitHours({ stocks, now }: FactoryState, bin: Bin): number {
  const { held, units, since } = stocks[bin.index];
  return (held + units * (now - since)) / HOUR;
}

/** Dollars that these bins' stock has cost to hold. */
export function holdingCost(state: FactoryState, bins: Bin[]): number {
  return bins.reduce((total, bin) => total + unitHours(state, bin) * bin.part.holdingCostPerHour, 0);
}

function BinRow({ bin }: { bin: Bin }): JSX.Element {
  const { state } = useDesk();
  const { units, incoming, reserved } = state.stocks[bin.index];
  const most = units + incoming + roomFor(state, bin);
  const moving = [incoming > 0 && `${figure(incoming)} coming`, reserved > 0 && `${figure(reserved)} reserved`];
  return (
    <div class="bin">
      <SubjectLink kind="part" index={bin.part.index}>
        {capitalised(bin.part.plural)}
      </SubjectLink>
      <small>{moving.filter(Boolean).join(', ')}</small>
      <b>
        {figure(units)} / {figure(most)}
      </b>
      <Meter share={units / most} />
    </div>
  );
}

function breakdownOf(plant: Plant, asset: Asset): Advice & { lasting: boolean } {
  const type = plant.assetTypes[asset.type];
  return {
    text: `${assetName(plant, asset)} is broken`,
    remedy: type.spec.maintenance && setServiceInterval(type),
    lasting: false,
  };
}

export function StationDetails({ station }: { station: Station }): JSX.Element {
  const { factory, plant, state, troubles, phase } = useDesk();
  const { spec, bins } = station;
  const machines = plant.assetTypes.filter((type) => type.kind === 'machine' && type.station === station);
  const { slots, rented, since } = state.rentals[station.index];
  const slotHours = (rented + slots * (state.now - since)) / HOUR;
  const meanStock =
    state.now > 0 ? (bins.reduce((total, bin) => total + unitHours(state, bin), 0) * HOUR) / state.now : 0;
  const machineRows = machines
    .flatMap((type) => fleetOf(state, type))
    .map((asset): Fact => [
      <SubjectLink key={asset.id} kind="asset" index={asset.id}>
        {assetName(plant, asset)}
      </SubjectLink>,
      assetStatus(factory, asset),
    ]);
  const broken = machines.flatMap((type) => fleetOf(state, type)).find(({ status }) => status === 'broken');
  const trouble = troubles.find((other) => other.station === station) ?? (broken && breakdownOf(plant, broken));
  return (
    <>
      <h2>{station.name}</h2>
      <p class="subtitle">{PURPOSES[spec.kind]}</p>
      {phase !== 'setup' && (
        <div class="note-slot">
          {trouble ? (
            <Note advice={trouble} alarm={trouble.lasting} />
          ) : (
            <p class="note calm">Nothing is stuck here.</p>
          )}
        </div>
      )}
      <h3>Stock</h3>
      {bins.map((bin) => (
        <BinRow key={bin.index} bin={bin} />
      ))}
      <Facts title="Machines" rows={machineRows} />
      <Facts
        title="So far"
        rows={[
          ['Average stock', figure(Math.round(meanStock * 10) / 10)],
          ['Holding cost', exactMoney(holdingCost(state, bins))],
          spec.kind === 'storage' && ['Slots in use', percent(slots > 0 ? slotsInUse(state, station) / slots : 0)],
          spec.kind === 'storage' && ['Rent', exactMoney(slotHours * spec.slotCostPerHour)],
        ]}
      />
      <h3>Decisions</h3>
      <fieldset disabled={phase === 'ended'}>
        <SlotControls station={station} />
        {machines.map((type) => (
          <AssetControls key={type.index} type={type} />
        ))}
      </fieldset>
      {plant.activities.map(
        (activity) => stationOf(activity) === station && <ActivityCard key={activity.index} activity={activity} />,
      )}
    </>
  );
}
