/** What is kept of a run for its charts and its debrief. Its size depends on the plant, and not on the run's length. */
import type { Factory } from '../../model/state';
import { enter, type FlowClock } from './flow-clock';
import { materialOf, type Material } from './material';
import { openOrderWaits, type OrderWaits } from './order-waits';
import { openChannels, openTally, type Tally } from './tally';

/** Where each set of channels begins in the tally. */
export interface Channels {
  /** Dollars in hand: the one channel that is a level and not a sum. */
  cash: number;
  /** By bin: unit-milliseconds in stock. */
  stock: number;
  /** By activity: unit-milliseconds on a trolley or in a machine. */
  inHand: number;
  /** By activity: units finished. */
  finished: number;
  /** By activity: a purchase's reorder point, times the milliseconds for which it stood. */
  reorderPoints: number;
  /** By id: the first of one channel for each of `DOINGS`, in milliseconds. */
  workers: number[];
  assets: number[];
}

/** What one purchase bought. */
export interface Buying {
  supplier: number;
  lots: number;
  units: number;
  dollars: number;
  /** The part of `dollars` that paid for placing the orders. */
  ordering: number;
  scrapped: number;
  /** Deliveries awaited with some stock to live on, and how many of them came after it had run out. */
  leadTimes: number;
  stockOuts: number;
  /** It has run out while waiting for the next lot. */
  dry: boolean;
  /** The least stock that a lot found at the dock, the first lot aside, and when. */
  lowest: { units: number; at: number } | null;
}

/** Milliseconds. */
export interface Spell {
  from: number;
  to: number;
}

export interface RunRecord {
  factory: Factory;
  material: Material;
  tally: Tally;
  channels: Channels;
  orders: OrderWaits;
  /** By the key of a cause: the latest and the longest time that it held orders up without a break. */
  spells: Map<number, { latest: Spell; longest: Spell }>;
  clock: FlowClock;
  /** By activity. */
  buying: Buying[];
  /** By activity: milliseconds for which it lacked only a worker. */
  unstaffed: number[];
  /** By station: the most slots ever in use. */
  peakSlots: number[];
}

/** For a factory at time zero. */
export function openRecord(factory: Factory): RunRecord {
  const { plant, state } = factory;
  const { bins, activities, stations } = plant;
  const tally = openTally();
  const [cash, stock, inHand, finished] = [1, bins.length, activities.length, activities.length].map((count) =>
    openChannels(tally, count),
  );
  const reorderPoints = openChannels(tally, activities.length);
  const material = materialOf(plant);
  const clock: FlowClock = { lots: [], left: 0, leftMs: 0 };
  for (const { index } of bins) enter(clock, state.stocks[index].units * material.inBin[index], 0);
  return {
    factory,
    material,
    tally,
    channels: { cash, stock, inHand, finished, reorderPoints, workers: [], assets: [] },
    orders: openOrderWaits(plant),
    spells: new Map(),
    clock,
    buying: activities.map(() => ({
      supplier: 0,
      lots: 0,
      units: 0,
      dollars: 0,
      ordering: 0,
      scrapped: 0,
      leadTimes: 0,
      stockOuts: 0,
      dry: false,
      lowest: null,
    })),
    unstaffed: activities.map(() => 0),
    peakSlots: stations.map(() => 0),
  };
}

/** All that the record holds of its own, as JSON. */
export function recordText({ factory: _factory, material: _material, ...own }: RunRecord): string {
  return JSON.stringify(own, (_, value: unknown) => (value instanceof Map ? [...value] : value));
}

/** Bytes, at eight for each number that the record holds. */
export function recordSize(record: RunRecord): number {
  return 8 * (recordText(record).match(/-?\d[\d.e+-]*/g)?.length ?? 0);
}
