/** What a well-shaped level's fields must say about each other. */
import { figure } from '../../../../kit/format';
import { quoted, type Fault } from '../../../../kit/reading/fault';
import { unknownId } from './fault';
import { floorFaults } from './floor-faults';
import type { ActivitySpec, Level, MachineSpec, OfferSpec, OrderSeries, StationSpec } from './level-schema';
import { LIMITS } from './limits';
import { lineCapFaults } from './line-cap-faults';
import { partsCalled, titleOf } from './names';
import { own } from './own';

type Faults = Generator<Fault>;

interface Index {
  level: Level;
  parts: Map<string, Level['parts'][number]>;
  stations: Map<string, StationSpec>;
  machines: Map<string, MachineSpec>;
  equipment: Map<string, unknown>;
}

function byId<T extends { id: string }>(things: T[]): Map<string, T> {
  return new Map(things.map((thing) => [thing.id, thing]));
}

function* repeatedIds(level: Level): Faults {
  for (const list of ['parts', 'stations', 'machines', 'equipment', 'suppliers', 'activities'] as const) {
    const seen = new Map<string, number>();
    for (const [index, { id }] of level[list].entries()) {
      const first = seen.get(id);
      if (first === undefined) seen.set(id, index);
      else
        yield {
          place: `${list}[${index}].id`,
          message: `${quoted(id)} repeats the id of ${list}[${first}]. Give each its own.`,
          plain: `the game cannot tell it from ${titleOf(level[list][first])}. Rename one of them.`,
        };
    }
  }
}

function* reference(place: string, what: string, id: string, known: Map<string, unknown>): Faults {
  if (!known.has(id)) yield unknownId(place, what, id, known.keys());
}

function* stationFaults({ parts, level }: Index, station: StationSpec, place: string): Faults {
  for (const id of Object.keys(station.stock)) yield* reference(`${place}.stock.${id}`, 'part', id, parts);
  if (station.kind === 'storage') return;
  for (const id of Object.keys(station.capacity)) yield* reference(`${place}.capacity.${id}`, 'part', id, parts);
  for (const [id, units] of Object.entries(station.stock)) {
    const capacity = own(station.capacity, id) ?? 0;
    if (!parts.has(id) || units <= capacity) continue;
    const message = `${units} units do not fit: the capacity for ${quoted(id)} is ${capacity}. Raise it, or lower the stock.`;
    yield {
      place: `${place}.stock.${id}`,
      message,
      plain: `it opens with ${figure(units)} ${partsCalled(level, id)}, but has room for ${figure(capacity)}. Give it more room, or less stock.`,
    };
  }
}

function* offerFaults({ parts }: Index, offer: OfferSpec, place: string): Faults {
  yield* reference(`${place}.part`, 'part', offer.part, parts);
  const { prices } = offer;
  if (prices.at(0)?.from !== 1 || prices.some(({ from }, index) => index > 0 && from <= prices[index - 1].from)) {
    const message =
      'price breaks must ascend from 1. Start with {"from": 1, …} and make each "from" larger than the last.';
    yield {
      place: `${place}.prices`,
      message,
      plain: 'the first price must be from 1 unit, and each price break must be larger than the last.',
    };
  }
  if (offer.serviceLevel < 1 && offer.delay === undefined) {
    yield {
      place: `${place}.delay`,
      message: 'is missing, but serviceLevel is below 1. Add the minutes that a late lot is delayed.',
      plain: 'some of its lots are late. Say by how long.',
    };
  }
}

/** An activity uses `partId` at `station`, which must be able to hold it. */
function* bucketFaults(index: Index, place: string, station: StationSpec | undefined, partId: string): Faults {
  if (!station || station.kind === 'storage' || !index.parts.has(partId) || Object.hasOwn(station.capacity, partId))
    return;
  const capacity = `stations[${index.level.stations.indexOf(station)}].capacity`;
  yield {
    place,
    message: `the station ${quoted(station.id)} has no bucket for ${quoted(partId)}. Add it to ${capacity}.`,
    plain: `${titleOf(station)} has no room for ${partsCalled(index.level, partId)}. Give it a capacity for them.`,
  };
}

function* stopFaults(index: Index, place: string, id: string, partId: string, kind?: StationSpec['kind']): Faults {
  const station = index.stations.get(id);
  yield* reference(place, 'station', id, index.stations);
  if (station && kind && station.kind !== kind) {
    yield {
      place,
      message: `${quoted(id)} is a ${station.kind} station. Name a ${kind} station.`,
      plain: `${titleOf(station)} is not a ${kind} station. Choose one that is.`,
    };
  } else {
    yield* bucketFaults(index, place, station, partId);
  }
}

function* activityFaults(index: Index, activity: ActivitySpec, place: string): Faults {
  const { parts, level } = index;
  if (activity.kind === 'operation') {
    yield* reference(`${place}.machine`, 'machine', activity.machine, index.machines);
    const station = index.stations.get(index.machines.get(activity.machine)?.station ?? '');
    const uses = Object.keys(activity.inputs).map((id) => [`${place}.inputs.${id}`, id]);
    for (const [field, id] of [...uses, [`${place}.output`, activity.output]]) {
      yield* reference(field, 'part', id, parts);
      yield* bucketFaults(index, field, station, id);
    }
    return;
  }
  yield* reference(`${place}.part`, 'part', activity.part, parts);
  if (activity.kind === 'purchase') {
    yield* stopFaults(index, `${place}.to`, activity.to, activity.part, 'receiving');
  } else if (activity.kind === 'transport') {
    yield* stopFaults(index, `${place}.from`, activity.from, activity.part);
    yield* stopFaults(index, `${place}.to`, activity.to, activity.part);
    yield* reference(`${place}.equipment`, 'equipment', activity.equipment, index.equipment);
    yield* lineCapFaults(level, activity, `${place}.capUntil`);
  } else {
    yield* stopFaults(index, `${place}.from`, activity.from, activity.part, 'dispatch');
    const part = parts.get(activity.part);
    if (part && part.price === undefined) {
      const message = `is missing, but ${place} ships ${quoted(part.id)}. Add the price that a customer pays for a unit.`;
      yield {
        place: `parts[${level.parts.indexOf(part)}].price`,
        message,
        plain: 'it is shipped, but has no price. Say what a customer pays for one.',
      };
    }
  }
}

/** The most units of a part that any station shipping it can hold; `undefined` if none ships it. */
export function largestDispatchBucket({ activities, stations }: Level, partId: string): number | undefined {
  const buckets = activities.flatMap((activity) => {
    if (activity.kind !== 'shipping' || activity.part !== partId) return [];
    const station = stations.find(({ id }) => id === activity.from);
    return (station?.kind === 'dispatch' ? own(station.capacity, partId) : undefined) ?? [];
  });
  return buckets.length > 0 ? Math.max(...buckets) : undefined;
}

function* seriesFaults({ parts, level }: Index, series: OrderSeries, place: string): Faults {
  yield* reference(`${place}.part`, 'part', series.part, parts);
  if (series.count > 1 && series.every === undefined) {
    yield {
      place: `${place}.every`,
      message: `is missing, but count is ${series.count}. Add the minutes between orders.`,
      plain: `there are ${figure(series.count)} of them. Say how long passes from one to the next.`,
    };
  }
  const bucket = largestDispatchBucket(level, series.part);
  if (
    typeof series.quantity === 'number' &&
    bucket !== undefined &&
    Math.max(1, Math.round(series.quantity)) > bucket
  ) {
    const message =
      `an order for ${series.quantity} is larger than the dispatch bucket for ${quoted(series.part)}, ` +
      `which holds ${bucket}. Raise that capacity, or order fewer.`;
    yield {
      place: `${place}.quantity`,
      message,
      plain: `an order for ${figure(series.quantity)} can never ship, as dispatch has room for ${figure(bucket)}. Give it more room, or order fewer.`,
    };
  }
}

function* endingFaults({ orders, horizon, stars }: Level): Faults {
  const count = orders.reduce((total, series) => total + series.count, 0);
  if (count > LIMITS.orders) {
    yield {
      place: 'orders',
      message: `${figure(count)} orders in all is over the limit of ${figure(LIMITS.orders)}. Lower the counts.`,
    };
  }
  if (count === 0 && horizon === undefined) {
    yield {
      place: 'orders',
      message: 'the level has no orders and no horizon, so it would never end. Add either.',
      plain: 'it has no orders and no closing time, so it would never end. Add either.',
    };
  }
  if (stars && (stars[0] > stars[1] || stars[1] > stars[2])) {
    yield {
      place: 'stars',
      message: 'the scores are out of order. List those for one, two and three stars, lowest first.',
      plain: 'the stars are out of order. One star needs the lowest score, and three the highest.',
    };
  }
}

export function* levelFaults(level: Level): Faults {
  const index: Index = {
    level,
    parts: byId(level.parts),
    stations: byId(level.stations),
    machines: byId(level.machines),
    equipment: byId(level.equipment),
  };
  yield* repeatedIds(level);
  yield* floorFaults(level);
  for (const [n, station] of level.stations.entries()) yield* stationFaults(index, station, `stations[${n}]`);
  for (const [n, { station }] of level.machines.entries()) {
    yield* reference(`machines[${n}].station`, 'station', station, index.stations);
  }
  for (const [n, { offers }] of level.suppliers.entries()) {
    const offered = new Set<string>();
    for (const [m, offer] of offers.entries()) {
      const place = `suppliers[${n}].offers[${m}]`;
      yield* offerFaults(index, offer, place);
      if (offered.has(offer.part)) {
        yield {
          place: `${place}.part`,
          message: `this supplier already offers ${quoted(offer.part)}. Give the second offer to another supplier.`,
          plain: `it offers ${partsCalled(level, offer.part)} twice. Give the second offer to another supplier.`,
        };
      }
      offered.add(offer.part);
    }
  }
  for (const [n, activity] of level.activities.entries()) yield* activityFaults(index, activity, `activities[${n}]`);
  for (const [n, series] of level.orders.entries()) yield* seriesFaults(index, series, `orders[${n}]`);
  yield* endingFaults(level);
}
