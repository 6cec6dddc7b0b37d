/** Adds a thing of any kind, with whatever it needs that the draft lacks. */
import type { Draft, ListName } from '../draft/draft';
import { connected } from './connect';
import { newOffer } from './figures';
import { idOf, withEntry, type Activity, type Made, type Station } from './lists';
import { freshName } from './names';
import { newOperation, newOrderSeries, newPurchase, newShipping, partsAt, partsWaitingAt } from './new-activities';
import { newEquipment, newMachine, newPart, newStation, newWall, someStation, type Site } from './new-things';
import { madeThroughout } from './variants';

export interface Seed extends Site {
  kind?: Station['kind'] | Activity['kind'];
  /** The id of the station where a machine or an activity is to be. */
  station?: string;
}

function atStation(draft: Draft, seed: Seed, kind: Station['kind'], make: (draft: Draft, id: string) => Made): Made {
  if (seed.station !== undefined) return make(draft, seed.station);
  const station = someStation(draft, kind);
  return make(station.draft, idOf(station));
}

/** The first of `likely`, or else the newest part, which is made if there is none. */
function withPart(draft: Draft, likely: string[], make: (draft: Draft, id: string) => Made): Made {
  const part = likely.at(0) ?? draft.parts.at(-1)?.id;
  return part === undefined ? withPart(newPart(draft).draft, [], make) : make(draft, part);
}

function partsOf({ activities }: Draft, kind: 'purchase' | 'shipping'): string[] {
  return activities.flatMap((activity) => (activity.kind === kind ? activity.part : []));
}

/** From where something waits, or else from the dock, to the next kind of station along. */
function someTransport(draft: Draft, seed: Seed): Made {
  const waiting = draft.stations.find(({ id, kind }) => kind !== 'dispatch' && partsWaitingAt(draft, id).length > 0);
  return atStation(draft, { station: seed.station ?? waiting?.id }, 'receiving', (sited, from) => {
    const next = sited.stations.some(({ id, kind }) => id === from && kind === 'process') ? 'dispatch' : 'process';
    return atStation(sited, {}, next, (both, to) => {
      const made = connected(both, from, to);
      return made.draft === draft ? connected(newOperation(draft, from).draft, from, to) : made;
    });
  });
}

function someActivity(draft: Draft, seed: Seed): Made {
  if (seed.kind === 'purchase') return atStation(draft, seed, 'receiving', newPurchase);
  if (seed.kind === 'transport') return someTransport(draft, seed);
  if (seed.kind !== 'shipping') return atStation(draft, seed, 'process', newOperation);
  return atStation(draft, seed, 'dispatch', (sited, bay) =>
    withPart(sited, [...partsWaitingAt(sited, bay), ...partsAt(sited, bay)], (ready, part) =>
      newShipping(ready, bay, part),
    ),
  );
}

function someSupplier(draft: Draft): Made {
  const offers = partsOf(draft, 'purchase').slice(0, 1).map(newOffer);
  return withEntry(draft, 'suppliers', { ...freshName(draft, 'suppliers', 'Supplier'), offers });
}

const MAKERS: Record<ListName, (draft: Draft, seed: Seed) => Made> = {
  parts: (draft) => newPart(draft),
  stations: (draft, seed) => newStation(draft, (seed.kind ?? 'process') as Station['kind'], seed),
  walls: newWall,
  machines: (draft, seed) => atStation(draft, seed, 'process', newMachine),
  equipment: newEquipment,
  suppliers: someSupplier,
  activities: someActivity,
  orders: (draft) => withPart(draft, partsOf(draft, 'shipping'), newOrderSeries),
};

export function addThing(draft: Draft, list: ListName, seed: Seed = {}): Made {
  return madeThroughout(draft, (each) => MAKERS[list](each, seed));
}
