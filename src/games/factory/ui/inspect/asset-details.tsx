import type { JSX } from 'preact';
import { exactMoney, figure, money, percent } from '../../../../kit/format';
import { Icon } from '../../../../kit/widgets/icon';
import { setServiceInterval } from '../../analysis/advice';
import { mayDecide } from '../../analysis/course/fixed-decisions';
import { assetTypeOf } from '../../analysis/flows';
import { availability, failureRisk } from '../../analysis/risk';
import { assetName, assetRef } from '../../model/lookup';
import type { Asset } from '../../model/state';
import { HOUR, MINUTE } from '../../model/time';
import { resaleValue, wearMs, workedMs } from '../../model/wear';
import { Facts, Note } from '../bits';
import { useDesk } from '../desk';
import { AssetControls } from '../plan/resources';
import { recipe, span } from '../words';
import { ActivityCard } from './activity-card';
import { assetStatus } from './status';
import { TimeBar } from './time-bar';

function AssetActions({ asset }: { asset: Asset }): JSX.Element | null {
  const { factory, plant, state, phase, decide } = useDesk();
  const type = plant.assetTypes[asset.type];
  const { maintenance } = type.spec;
  if (phase !== 'running' || asset.status === 'sold') return null;
  if (asset.leaving) return <Note advice={{ text: 'Sold: it goes when it is next free.' }} />;
  const ref = assetRef(plant, asset);
  return (
    <div class="actions">
      {maintenance && mayDecide(factory, { kind: 'service', asset: ref }) && (
        <button type="button" class="button small" onClick={() => decide({ kind: 'service', asset: ref })}>
          <Icon name="wrench" /> {asset.serviceAsked ? 'Service booked' : `Service now (${money(maintenance.cost)})`}
        </button>
      )}
      {mayDecide(factory, { kind: 'sell', asset: ref }) && (
        <button type="button" class="button small" onClick={() => decide({ kind: 'sell', asset: ref })}>
          Sell ({money(Math.round(resaleValue(type, asset, state.now)))})
        </button>
      )}
    </div>
  );
}

export function AssetDetails({ asset }: { asset: Asset }): JSX.Element {
  const { factory, plant, state, phase } = useDesk();
  const { now } = state;
  const type = plant.assetTypes[asset.type];
  const { spec } = type;
  const operations = plant.activities
    .filter((activity) => activity.kind === 'operation')
    .filter((activity) => assetTypeOf(activity) === type);
  const worked = workedMs(asset, now);
  const unserviced = asset.breakdowns > 0 && spec.maintenance && state.maintenance[type.index] === null;
  return (
    <>
      <h2>{assetName(plant, asset)}</h2>
      <p class="subtitle">
        {type.kind === 'machine'
          ? operations.map(recipe).join('; ')
          : `Carries ${figure(type.spec.load)} at ${figure(type.spec.speed)} tiles a minute`}
      </p>
      <p class="doing">{assetStatus(factory, asset)}</p>
      <AssetActions asset={asset} />
      <TimeBar kind="asset" id={asset.id} />
      <Facts
        title="So far"
        rows={[
          [type.kind === 'machine' ? 'Units made' : 'Units moved', figure(asset.unitsDone)],
          ['Availability', percent(availability(asset, now))],
          spec.failures && ['Worked since service or repair', span(wearMs(asset, now) / MINUTE)],
          ['Risk of failure, next work hour', percent(failureRisk(type, asset, now))],
          ['Breakdowns', asset.breakdowns],
          ['Running cost', exactMoney((spec.costPerHour * worked) / HOUR)],
          spec.maintenance && [`Services (${asset.services})`, exactMoney(asset.services * spec.maintenance.cost)],
          ['Value lost', exactMoney(spec.price - resaleValue(type, asset, now))],
        ]}
      />
      <h3>Decisions</h3>
      <fieldset disabled={phase === 'ended'}>
        <AssetControls type={type} />
      </fieldset>
      {unserviced && (
        <Note advice={{ text: 'It has broken down, and nobody services it.', remedy: setServiceInterval(type) }} />
      )}
      {operations.map((operation) => (
        <ActivityCard key={operation.index} activity={operation} />
      ))}
    </>
  );
}
