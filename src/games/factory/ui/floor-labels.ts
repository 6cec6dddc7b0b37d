import { figure } from '../../../kit/format';
import type { Trouble } from '../analysis/troubles';
import type { Bin, Station } from '../model/plant';
import type { Factory, FactoryState } from '../model/state';
import { slotsInUse, unitsIn } from '../model/stock';
import { MINUTE } from '../model/time';
import type { FloorLabel } from '../scene/floor-view';

/** `outputs` are the bins that operations fill. */
function contents(state: FactoryState, station: Station, outputs: Set<Bin>): string | undefined {
  if (station.spec.kind === 'storage')
    return `${slotsInUse(state, station)} / ${state.rentals[station.index].slots} slots`;
  const units = unitsIn(state, station.bins);
  if (units === 0) return undefined;
  const outgoing = station.bins.filter((bin) => outputs.has(bin));
  const made = unitsIn(state, outgoing);
  return outgoing.length > 0 ? `${figure(units - made)} in · ${figure(made)} out` : figure(units);
}

/** Each station's name and its most urgent trouble, and whoever is out of action or about to go. */
export function floorLabels({ plant, state }: Factory, troubles: Trouble[]): FloorLabel[] {
  const outputs = new Set(
    plant.activities.flatMap((activity) => (activity.kind === 'operation' ? activity.output : [])),
  );
  const labels: FloorLabel[] = [];
  for (const station of plant.stations) {
    const subject = { kind: 'station', index: station.index } as const;
    const trouble = troubles.find((other) => other.station === station);
    labels.push({ subject, text: station.name, detail: contents(state, station, outputs), tone: 'plain' });
    if (trouble)
      labels.push({ subject, text: trouble.brief ?? trouble.text, tone: trouble.lasting ? 'alarm' : 'warning' });
  }
  for (const { asset, suspended, step } of state.calendar) {
    if (!suspended && step !== 'service') continue;
    const subject = { kind: 'asset', index: asset } as const;
    const detail = `for ${Math.floor((state.now - state.assets[asset].since) / MINUTE)} min`;
    if (suspended) labels.push({ subject, text: 'Broken', detail, tone: 'alarm' });
    else labels.push({ subject, text: 'Service', detail, tone: 'plain' });
  }
  for (const { id, leaving, status } of state.workers) {
    if (leaving && status !== 'gone')
      labels.push({ subject: { kind: 'worker', index: id }, text: 'Fired', tone: 'warning' });
  }
  for (const { id, leaving, status } of state.assets) {
    if (leaving && status !== 'sold')
      labels.push({ subject: { kind: 'asset', index: id }, text: 'To be sold', tone: 'warning' });
  }
  return labels;
}
