/** Units in bins, and the room for more. */
import { raise } from './agenda';
import { accrue } from './ledger';
import type { Bin, Station } from './plant';
import type { Factory, FactoryState } from './state';

/** All that is physically in these bins. */
export function unitsIn(state: FactoryState, bins: Bin[]): number {
  return bins.reduce((total, bin) => total + state.stocks[bin.index].units, 0);
}

export function freeStock(state: FactoryState, bin: Bin): number {
  const stock = state.stocks[bin.index];
  return stock.units - stock.reserved;
}

/** All stock, reserved or not, plus the units on their way. */
export function inventoryPosition(state: FactoryState, bin: Bin): number {
  const stock = state.stocks[bin.index];
  return stock.units + stock.incoming;
}

/** Slots that hold stock or are promised to units on their way. A slot holds one kind of part. */
export function slotsInUse(state: FactoryState, { spec, bins }: Station): number {
  if (spec.kind !== 'storage') return 0;
  let slots = 0;
  for (const bin of bins) slots += Math.ceil(inventoryPosition(state, bin) / spec.unitsPerSlot);
  return slots;
}

export function roomFor(state: FactoryState, bin: Bin): number {
  const { station } = bin;
  const position = inventoryPosition(state, bin);
  if (station.spec.kind !== 'storage') return bin.capacity - position;
  const { unitsPerSlot } = station.spec;
  const spareSlots = state.rentals[station.index].slots - slotsInUse(state, station);
  return (spareSlots + Math.ceil(position / unitsPerSlot)) * unitsPerSlot - position;
}

function announce({ agenda }: Factory, bin: Bin): void {
  raise(agenda, agenda.binChanged[bin.index]);
  raise(agenda, agenda.partChanged[bin.part.index]);
}

export function changeStock(factory: Factory, bin: Bin, units: number): void {
  const { state } = factory;
  const stock = state.stocks[bin.index];
  stock.held += stock.units * (state.now - stock.since);
  stock.since = state.now;
  stock.units += units;
  accrue(state, 'holding', units * bin.part.holdingCostPerHour);
  announce(factory, bin);
}

export function reserveUnits(factory: Factory, bin: Bin, units: number): void {
  factory.state.stocks[bin.index].reserved += units;
  announce(factory, bin);
}

export function reserveRoom(factory: Factory, bin: Bin, units: number): void {
  factory.state.stocks[bin.index].incoming += units;
  announce(factory, bin);
}

/** Reserved units leave. */
export function takeUnits(factory: Factory, bin: Bin, units: number): void {
  factory.state.stocks[bin.index].reserved -= units;
  changeStock(factory, bin, -units);
  raise(factory.agenda, factory.agenda.roomMade[bin.station.index]);
}

/** Units for which room was reserved arrive, all but the scrapped ones. */
export function receiveUnits(factory: Factory, bin: Bin, expected: number, scrapped: number = 0): void {
  factory.state.stocks[bin.index].incoming -= expected;
  changeStock(factory, bin, expected - scrapped);
  if (scrapped > 0) raise(factory.agenda, factory.agenda.roomMade[bin.station.index]);
}

export function rentSlots({ state }: Factory, { index, spec }: Station, slots: number): void {
  if (spec.kind !== 'storage') return;
  const rental = state.rentals[index];
  rental.rented += rental.slots * (state.now - rental.since);
  rental.since = state.now;
  accrue(state, 'storage', (slots - rental.slots) * spec.slotCostPerHour);
  rental.slots = slots;
}
