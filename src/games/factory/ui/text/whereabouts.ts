/** Where things are on the floor, and what joins them, in words. */
import { counted, figure } from '../../../../kit/format';
import { explainStanding, recipe } from '../../analysis/explain';
import type { Standing } from '../../analysis/stalls';
import type { Activity, Bin, Plant } from '../../model/plant';
import { ENTRANCE } from '../../model/routes';
import type { Factory, FactoryState, Job } from '../../model/state';
import { inventoryPosition, roomFor } from '../../model/stock';

export function placeName({ stations }: Plant, place: number): string {
  return place === ENTRANCE ? 'Entrance' : (stations.find(({ door }) => door === place)?.name ?? '');
}

/** Of a worker or a piece of equipment: `rested` is where it last stopped. */
export function whereabouts(plant: Plant, rested: number, job: Job | undefined): string {
  if (!job) return placeName(plant, rested);
  const [from, to] = [job.from, job.to].map((place) => placeName(plant, place));
  return from === to ? to : `From ${from} to ${to}`;
}

/** Units. In a storage, that depends on the slots still free. */
export function mostIn(state: FactoryState, bin: Bin): number {
  return inventoryPosition(state, bin) + roomFor(state, bin);
}

/** "8 of 16, 4 coming". */
export function stockIn(state: FactoryState, bin: Bin): string {
  const { units, incoming, reserved } = state.stocks[bin.index];
  const most = mostIn(state, bin);
  const notes = [
    units > 0 && units >= most && 'full',
    incoming > 0 && `${figure(incoming)} coming`,
    reserved > 0 && `${figure(reserved)} reserved`,
  ];
  return [`${figure(units)} of ${figure(most)}`, ...notes.filter(Boolean)].join(', ');
}

export function purposeOf({ plant: { routes }, state }: Factory, activity: Activity): string {
  if (activity.kind === 'purchase') {
    const { quantity, reorderPoint } = state.activities[activity.index].settings ?? {};
    if (!quantity || reorderPoint === undefined) return 'No lot is set';
    return `Orders ${figure(quantity)} at a reorder point of ${figure(reorderPoint)}`;
  }
  if (activity.kind === 'operation') return `Turns ${recipe(activity).replace('→', 'into').replaceAll(' + ', ' and ')}`;
  const { part, station } = activity.source;
  if (activity.kind === 'shipping') return `Loads an order once all its ${part.plural} are here`;
  const to = activity.destination.station;
  return `Carries ${part.plural} ${counted(routes.distance(station.door, to.door), 'tile')} to ${to.name}`;
}

/** What the flow chart's dashed arrow and the floor's red badge say, too. */
export function standingText(factory: Factory, standing: Standing): string {
  const stuck = standing.deadlocked ? 'Deadlocked: ' : standing.stuck ? 'Stuck: ' : '';
  return stuck + explainStanding(factory, standing).text;
}
