import type { JSX } from 'preact';
import { capitalised, counted, figure, percent } from '../../../../kit/format';
import { explainStanding } from '../../analysis/explain';
import { assetTypeOf, stationOf } from '../../analysis/flows';
import { failureRisk } from '../../analysis/risk';
import { fleetOf } from '../../model/assets';
import { assetName } from '../../model/lookup';
import type { Station } from '../../model/plant';
import type { Asset, Factory } from '../../model/state';
import { slotsInUse } from '../../model/stock';
import { Meter } from '../bits';
import { assetStatus } from '../inspect/status';
import { Named, type FloorTextProps } from './named';
import { mostIn, purposeOf, standingText, stockIn } from './whereabouts';

/** Less would read as 0%. */
const LEAST_RISK_TOLD = 0.005;

export function assetText(factory: Factory, asset: Asset): string {
  const type = factory.plant.assetTypes[asset.type];
  const down = asset.status === 'broken' || asset.status === 'service';
  const risk = down ? 0 : failureRisk(type, asset, factory.state.now);
  const notes = [
    risk >= LEAST_RISK_TOLD && `${percent(risk)} risk of failure in the next work hour`,
    asset.leaving && 'to be sold',
  ];
  return [assetStatus(factory, asset), ...notes.filter(Boolean)].join('; ');
}

/** Why an idle machine is not at work: the first of its operations that cannot start. */
function idleBecause({ factory, standings, started }: FloorTextProps, asset: Asset): string {
  if (!started || asset.status !== 'idle') return '';
  const held = standings.find(({ activity, obstacle }) => obstacle && assetTypeOf(activity)?.index === asset.type);
  return held ? ` ${explainStanding(factory, { ...held, running: 0 }).text}.` : '';
}

export function StationText({ station, ...props }: FloorTextProps & { station: Station }): JSX.Element {
  const { factory, standings, started, linked } = props;
  const { plant, state } = factory;
  const types = plant.assetTypes.filter((type) => type.kind === 'machine' && type.station === station);
  const here = standings.filter(({ activity }) => stationOf(activity) === station);
  return (
    <li class="floor-text-card">
      <h4>
        <Named kind="station" index={station.index} name={station.name} linked={linked} />
      </h4>
      <ul aria-label={`Stock in ${station.name}`}>
        {station.bins.map((bin) => (
          <li key={bin.index}>
            {capitalised(bin.part.plural)}: <b>{stockIn(state, bin)}</b>
            <Meter share={state.stocks[bin.index].units / mostIn(state, bin)} />
          </li>
        ))}
        {station.spec.kind === 'storage' && (
          <li>
            In use:{' '}
            <b>{`${figure(slotsInUse(state, station))} of ${counted(state.rentals[station.index].slots, 'slot')}`}</b>
          </li>
        )}
      </ul>
      {here.length + types.length > 0 && (
        <ul class="floor-text-work" aria-label={`Work at ${station.name}`}>
          {types.map((type) => {
            const fleet = fleetOf(state, type);
            if (fleet.length === 0) return <li key={type.index}>No {type.name.toLowerCase()}.</li>;
            return fleet.map((asset) => (
              <li key={`asset ${asset.id}`}>
                <Named kind="asset" index={asset.id} name={assetName(plant, asset)} linked={linked} />:{' '}
                {assetText(factory, asset)}.{idleBecause(props, asset)}
              </li>
            ));
          })}
          {here.map((standing) => (
            <li key={standing.activity.id} class={started && standing.stuck ? 'floor-text-stuck' : undefined}>
              <b>{standing.activity.name}:</b> {started && `${standingText(factory, standing)}. `}
              <small>{purposeOf(factory, standing.activity)}.</small>
            </li>
          ))}
        </ul>
      )}
    </li>
  );
}
