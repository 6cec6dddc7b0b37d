/** What follows from an activity: room for its parts, a price, and its place in the default setup. */
import { own } from '../../model/format/own';
import type { Role } from '../../model/format/plan-schema';
import { valueAt, withValue, type Draft } from '../draft/draft';
import { STARTING, newOffer } from './figures';
import { appended, entryOf, indexOf, withDefault, withEntry, type Activity, type Entry } from './lists';
import { freshName } from './names';

export type Stop = [station: string, part: string];

export function sellersOf(draft: Draft, part: string): Entry<'suppliers'>[] {
  return (draft.suppliers ?? []).filter(({ offers }) => offers.some((offer) => offer.part === part));
}

function siteOf(draft: Draft, machine: string): string {
  return entryOf(draft, 'machines', machine)?.station ?? '';
}

/** Where an activity takes parts from. */
export function takenBy(draft: Draft, activity: Activity): Stop[] {
  if (activity.kind === 'purchase') return [];
  if (activity.kind !== 'operation') return [[activity.from, activity.part]];
  return Object.keys(activity.inputs).map((part) => [siteOf(draft, activity.machine), part]);
}

/** Where it leaves them. */
export function leftBy(draft: Draft, activity: Activity): Stop[] {
  if (activity.kind === 'shipping') return [];
  return [
    activity.kind === 'operation' ? [siteOf(draft, activity.machine), activity.output] : [activity.to, activity.part],
  ];
}

function stopsOf(draft: Draft, activity: Activity): Stop[] {
  return [...takenBy(draft, activity), ...leftBy(draft, activity)];
}

function withRoom(draft: Draft, [station, part]: Stop): Draft {
  const index = indexOf(draft, 'stations', station);
  if (index < 0 || draft.stations[index].kind === 'storage' || !entryOf(draft, 'parts', part)) return draft;
  return withDefault(draft, ['stations', index, 'capacity', part], STARTING.capacity);
}

/** Room for every part that an activity handles, and none kept for what only `before` handled. */
export function withRooms(before: Draft, after: Draft): Draft {
  const stopsIn = (draft: Draft): Map<string, Stop> =>
    new Map(draft.activities.flatMap((each) => stopsOf(draft, each)).map((stop) => [JSON.stringify(stop), stop]));
  const [old, used] = [stopsIn(before), stopsIn(after)];
  let draft = [...used.values()].reduce((so, stop) => withRoom(so, stop), after);
  for (const [key, [station, part]] of old) {
    const site = ['stations', indexOf(draft, 'stations', station)];
    if (used.has(key) || valueAt(draft, [...site, 'stock', part]) !== undefined) continue;
    draft = withValue(draft, [...site, 'capacity', part], undefined);
  }
  return draft;
}

function withOffer(draft: Draft, part: string): Draft {
  if (sellersOf(draft, part).length > 0) return draft;
  if (draft.suppliers?.length) return appended(draft, ['suppliers', 0, 'offers'], newOffer(part));
  return withEntry(draft, 'suppliers', { ...freshName(draft, 'suppliers', 'Supplier'), offers: [newOffer(part)] })
    .draft;
}

function withPrice(draft: Draft, part: string): Draft {
  const index = indexOf(draft, 'parts', part);
  return index < 0 ? draft : withDefault(draft, ['parts', index, 'price'], STARTING.price);
}

/** Enough cash to hire and buy the default setup, and to begin. */
export function afforded(draft: Draft): Draft {
  const { defaultPlan: plan } = draft;
  const assets = (['machines', 'equipment'] as const).flatMap((list) =>
    (draft[list] ?? []).map(({ id, price }) => price * (own(plan[list] ?? {}, id) ?? 0)),
  );
  const cost = assets.reduce((total, each) => total + each, plan.workers.length * draft.workers.hireCost);
  return cost > draft.cash ? withValue(draft, ['cash'], Math.ceil(cost + STARTING.float)) : draft;
}

export function hired(draft: Draft, role: Role): Draft {
  const more = appended(draft, ['defaultPlan', 'workers'], { role });
  return withValue(more, ['workers', 'limit'], Math.max(draft.workers.limit, more.defaultPlan.workers.length));
}

/** Makes the rest of the draft fit the activity as it now is. One that the default setup leaves out stays out. */
export function fitted(draft: Draft, index: number): Draft {
  const activity = draft.activities[index];
  const entry = ['defaultPlan', 'activities', activity.id];
  const settings = own(draft.defaultPlan.activities, activity.id);
  if (activity.kind === 'shipping') return withPrice(draft, activity.part);
  if (activity.kind === 'purchase') {
    const offered = withOffer(draft, activity.part);
    const sellers = sellersOf(offered, activity.part).map(({ id }) => id);
    const sound = !settings || sellers.includes(settings.supplier ?? '');
    return sound ? offered : withValue(offered, [...entry, 'supplier'], sellers[0]);
  }
  const load = activity.kind === 'transport' ? entryOf(draft, 'equipment', activity.equipment)?.load : undefined;
  return load !== undefined && (settings?.unitLoad ?? 0) > load
    ? withValue(draft, [...entry, 'unitLoad'], load)
    : draft;
}

/** The settings with which a new activity runs. */
export function startingSettings(draft: Draft, activity: Activity): object | undefined {
  const room = (stop: Stop): number => {
    const station = entryOf(draft, 'stations', stop[0]);
    return (station && station.kind !== 'storage' ? own(station.capacity, stop[1]) : undefined) ?? STARTING.capacity;
  };
  const half = Math.max(1, Math.floor(Math.min(...stopsOf(draft, activity).map(room)) / 2));
  if (activity.kind === 'shipping') return undefined;
  if (activity.kind === 'operation') return { batch: Math.min(STARTING.lot, half) };
  if (activity.kind === 'transport') {
    return { unitLoad: Math.min(STARTING.lot, half, entryOf(draft, 'equipment', activity.equipment)?.load ?? 1) };
  }
  const supplier = sellersOf(draft, activity.part).at(0)?.id;
  return { ...(supplier !== undefined && { supplier }), reorderPoint: Math.floor(half / 2), quantity: half };
}
