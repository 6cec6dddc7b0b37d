/** Moving units in and out of bins, and waking whoever waits for that. */
import { accrue } from './ledger';
import type { Bin, Plant } from './plant';
import { raise, type Signal } from './signal';
import type { FactoryState, Stock } from './state';
import { positionOf, roomInStorage, slotsInUse, slotsTaken } from './stock';

interface Storage {
  unitsPerSlot: number;
  /** Counted as units move, so that a storage of many parts costs no more to check than one of few. */
  spareSlots: number;
}

/** A bin joined to its stock in one run. */
export interface LiveBin {
  bin: Bin;
  stock: Stock;
  capacity: number;
  holdingCostPerHour: number;
  /** Shared by the bins of one storage. */
  storage: Storage | undefined;
  /** A delivery, a load or a batch arrived. */
  unitsArrived: Signal;
  /** Units left, or were scrapped on arrival. */
  unitsLeft: Signal;
  /** The same for any bin that shares this one's room. */
  roomMade: Signal;
  /** The part's stock changed anywhere, or its orders did. */
  partChanged: Signal;
}

/** By bin. `partChanged` is by part. */
export function liveBins(plant: Plant, state: FactoryState, partChanged: Signal[], signal: () => Signal): LiveBin[] {
  const storages = plant.stations.map((station): Storage | undefined => {
    if (station.spec.kind !== 'storage') return undefined;
    const spareSlots = state.rentals[station.index].slots - slotsInUse(state, station);
    return { unitsPerSlot: station.spec.unitsPerSlot, spareSlots };
  });
  const roomMade = plant.stations.map(signal);
  return plant.bins.map((bin) => ({
    bin,
    stock: state.stocks[bin.index],
    capacity: bin.capacity,
    holdingCostPerHour: bin.part.holdingCostPerHour,
    storage: storages[bin.station.index],
    unitsArrived: signal(),
    unitsLeft: signal(),
    roomMade: roomMade[bin.station.index],
    partChanged: partChanged[bin.part.index],
  }));
}

export function roomIn({ capacity, stock, storage }: LiveBin): number {
  if (storage === undefined) return capacity - positionOf(stock);
  return roomInStorage(stock, storage.unitsPerSlot, storage.spareSlots);
}

/** Call this before the position changes by `units`. */
function takeSlots(storage: Storage, stock: Stock, units: number): void {
  const { unitsPerSlot } = storage;
  storage.spareSlots -= Math.ceil((positionOf(stock) + units) / unitsPerSlot) - slotsTaken(stock, unitsPerSlot);
}

export function changeStock(state: FactoryState, live: LiveBin, units: number): void {
  const { stock } = live;
  stock.held += stock.units * (state.now - stock.since);
  stock.since = state.now;
  stock.units += units;
  if (live.holdingCostPerHour > 0) accrue(state, state.ledger.expenses.holding, units * live.holdingCostPerHour);
  raise(live.partChanged);
}

export function reserveUnits(live: LiveBin, units: number): void {
  live.stock.reserved += units;
  raise(live.partChanged);
}

export function reserveRoom(live: LiveBin, units: number): void {
  if (live.storage !== undefined) takeSlots(live.storage, live.stock, units);
  live.stock.incoming += units;
  raise(live.partChanged);
}

function makeRoom(live: LiveBin, units: number): void {
  if (live.storage !== undefined) takeSlots(live.storage, live.stock, -units);
  raise(live.unitsLeft);
  raise(live.roomMade);
}

/** Reserved units leave. */
export function takeUnits(state: FactoryState, live: LiveBin, units: number): void {
  makeRoom(live, units);
  live.stock.reserved -= units;
  changeStock(state, live, -units);
}

/** Units for which room was reserved arrive. */
export function receiveUnits(state: FactoryState, live: LiveBin, units: number): void {
  live.stock.incoming -= units;
  changeStock(state, live, units);
  raise(live.unitsArrived);
}

/** Units for which room was reserved will never arrive. */
export function scrapUnits(live: LiveBin, units: number): void {
  makeRoom(live, units);
  live.stock.incoming -= units;
}
