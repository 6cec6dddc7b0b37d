/** A record's figures over time. Each x is a factory millisecond. */
import { cash } from '../../model/ledger';
import type { Bin, Part, Purchase } from '../../model/plant';
import { NONE, type Order } from '../../model/state';
import { HOUR } from '../../model/time';
import { IN_HAND } from './material';
import type { RunRecord } from './record';
import { sum } from './shares';
import { bucketsOf, type Bucket } from './tally';

export interface Series {
  label: string;
  x: number[];
  y: number[];
}

/** Shipments are lumpy, so each stretch of a rate takes in a few orders. */
const RATE_BUCKETS = { least: 3, most: 20, orders: 3 };
export const MOST_ORDER_POINTS = 400;

type Gain = Bucket['gain'];

export function cashSeries({ tally, channels, factory: { state } }: RunRecord): Series {
  const marks = tally.marks.filter((_, index) => index * tally.step < state.now);
  return {
    label: 'Cash',
    x: [...marks.map((_, index) => index * tally.step), state.now],
    y: [...marks.map((totals) => totals[channels.cash]), cash(state)],
  };
}

/** Each bucket's average, which holds from its x to the next. The last is repeated at the end of the run. */
function averages(record: RunRecord, label: string, amount: (gain: Gain) => number, most?: number): Series {
  const buckets = bucketsOf(record.tally, record.factory.state.now, most);
  const y = buckets.map(({ from, to, gain }) => amount(gain) / (to - from));
  return {
    label,
    x: [...buckets.map(({ from }) => from), ...buckets.slice(-1).map(({ to }) => to)],
    y: [...y, ...y.slice(-1)],
  };
}

/** Unit-milliseconds in these bins. */
export function heldIn({ channels, tally }: RunRecord, bins: Bin[], gain: Gain = (at) => tally.totals[at]): number {
  return sum(bins.map(({ index }) => gain(channels.stock + index)));
}

export function binsOf({ factory }: RunRecord, part: Part): Bin[] {
  return factory.plant.bins.filter((bin) => bin.part === part);
}

/** For each part, or each station, that has ever held any. */
export function stockSeries(record: RunRecord, by: 'part' | 'station'): Series[] {
  const { parts, stations } = record.factory.plant;
  const groups = by === 'station' ? stations : parts.map((part) => ({ name: part.plural, bins: binsOf(record, part) }));
  return groups
    .filter(({ bins }) => heldIn(record, bins) > 0)
    .map(({ name, bins }) => averages(record, name, (gain) => heldIn(record, bins, gain)));
}

/** Unit-milliseconds of work in process, in the material's yardstick. */
export function inProcess({ material, channels }: RunRecord, gain: Gain): number {
  const inBins = material.inBin.map((content, bin) => content * gain(channels.stock + bin));
  const inHand = material.passages.map(({ held }, activity) => held * gain(channels.inHand + activity));
  return (sum(inBins) + sum(inHand)) / material.scale;
}

/** Units that left the process, in the material's yardstick. */
export function output({ material, channels }: RunRecord, gain: Gain): number {
  return (
    sum(material.passages.map(({ leaves }, activity) => leaves * gain(channels.finished + activity))) / material.scale
  );
}

/** Units in process at this moment, in the material's yardstick. */
function inProcessNow({ material, factory: { state } }: RunRecord): number {
  const inBins = material.inBin.map((content, bin) => content * state.stocks[bin].units);
  const inHand = state.calendar
    .filter(({ activity, step }) => activity !== NONE && IN_HAND.has(step))
    .map(({ activity, units }) => units * material.passages[activity].held);
  return (sum(inBins) + sum(inHand)) / material.scale;
}

/** It ends on the count at that moment, which Little's law quotes, and not on an average. */
export function wipSeries(record: RunRecord): Series {
  const { label, x, y } = averages(record, 'Work in process', (gain) => inProcess(record, gain));
  return { label, x, y: y.map((mean, index) => (index === y.length - 1 ? inProcessNow(record) : mean)) };
}

export function reorderPointSeries(record: RunRecord, { index }: Purchase): Series {
  return averages(record, 'Reorder point', (gain) => gain(record.channels.reorderPoints + index));
}

function rateBuckets({ factory: { plant, state } }: RunRecord): number {
  const { least, most, orders } = RATE_BUCKETS;
  return plant.orderCount === 0 ? most : Math.min(most, Math.max(least, Math.round(state.book.shipped / orders)));
}

/** Units an hour: of each product shipped or, in a plant with no customers, of all that it finishes. */
export function throughputSeries(record: RunRecord, most: number = rateBuckets(record)): Series[] {
  const { activities, orderedParts } = record.factory.plant;
  if (orderedParts.length === 0) return [averages(record, 'Finished', (gain) => HOUR * output(record, gain), most)];
  return [...new Set(orderedParts)].map((part) => {
    const bays = activities.filter((activity) => activity.kind === 'shipping' && activity.source.part === part);
    const shipped = (gain: Gain): number => sum(bays.map(({ index }) => gain(record.channels.finished + index)));
    return averages(record, part.plural, (gain) => HOUR * shipped(gain), most);
  });
}

export interface LeadTimes {
  allowed: Series;
  onTime: Series;
  late: Series;
  lost: Series;
  open: Series;
  /** Every so many orders are shown. */
  stride: number;
}

/** Each order's milliseconds from arrival to its end, and to its due time, against when it arrived. */
export function leadTimes({ factory: { state } }: RunRecord): LeadTimes {
  const { orders } = state.book;
  const stride = Math.max(1, Math.ceil(orders.length / MOST_ORDER_POINTS));
  const shown = Array.from({ length: Math.ceil(orders.length / stride) }, (_, index) => orders[index * stride]);
  function taken(label: string, belongs: (order: Order) => boolean): Series {
    const those = shown.filter(belongs);
    const y = those.map(({ closedAt, arrivedAt }) => (closedAt ?? state.now) - arrivedAt);
    return { label, x: those.map(({ arrivedAt }) => arrivedAt), y };
  }
  return {
    allowed: { ...taken('Due after', () => true), y: shown.map(({ dueAt, arrivedAt }) => dueAt - arrivedAt) },
    onTime: taken('On time', ({ status, late }) => status === 'shipped' && !late),
    late: taken('Late', ({ status, late }) => status === 'shipped' && late),
    lost: taken('Lost', ({ status }) => status === 'failed'),
    open: taken('Still open', ({ closedAt }) => closedAt === null),
    stride,
  };
}

/** The millisecond at which these bins held most. */
export function fullestAt(record: RunRecord, bins: Bin[]): number {
  const { x, y } = averages(record, '', (gain) => heldIn(record, bins, gain));
  return x[y.indexOf(Math.max(...y))] ?? 0;
}
