/** Units in bins, and the room for more. What moves them is in `live-bins.ts`. */
import { accrue } from './ledger';
import type { Bin, Station } from './plant';
import type { Factory, FactoryState, Stock } from './state';

/** Not reserved to leave. */
export function freeUnits(stock: Stock): number {
  return stock.units - stock.reserved;
}

/** All stock, reserved or not, plus the units on their way. */
export function positionOf(stock: Stock): number {
  return stock.units + stock.incoming;
}

/** A slot holds one kind of part. */
export function slotsTaken(stock: Stock, unitsPerSlot: number): number {
  return Math.ceil(positionOf(stock) / unitsPerSlot);
}

/** The spare slots, and what is left of the part's last one. */
export function roomInStorage(stock: Stock, unitsPerSlot: number, spareSlots: number): number {
  return (spareSlots + slotsTaken(stock, unitsPerSlot)) * unitsPerSlot - positionOf(stock);
}

/** All that is physically in these bins. */
export function unitsIn(state: FactoryState, bins: Bin[]): number {
  return bins.reduce((total, bin) => total + state.stocks[bin.index].units, 0);
}

export function freeStock(state: FactoryState, bin: Bin): number {
  return freeUnits(state.stocks[bin.index]);
}

export function inventoryPosition(state: FactoryState, bin: Bin): number {
  return positionOf(state.stocks[bin.index]);
}

/** Slots that hold stock or are promised to units on their way. */
export function slotsInUse(state: FactoryState, { spec, bins }: Station): number {
  if (spec.kind !== 'storage') return 0;
  return bins.reduce((slots, bin) => slots + slotsTaken(state.stocks[bin.index], spec.unitsPerSlot), 0);
}

export function roomFor(state: FactoryState, bin: Bin): number {
  const { station } = bin;
  if (station.spec.kind !== 'storage') return bin.capacity - inventoryPosition(state, bin);
  const spareSlots = state.rentals[station.index].slots - slotsInUse(state, station);
  return roomInStorage(state.stocks[bin.index], station.spec.unitsPerSlot, spareSlots);
}

export function rentSlots({ state }: Factory, { index, spec }: Station, slots: number): void {
  if (spec.kind !== 'storage') return;
  const rental = state.rentals[index];
  rental.rented += rental.slots * (state.now - rental.since);
  rental.since = state.now;
  accrue(state, state.ledger.expenses.storage, (slots - rental.slots) * spec.slotCostPerHour);
  rental.slots = slots;
}
