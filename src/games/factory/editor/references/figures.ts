/** The figures of new things. Together they make a plant that wins with its default setup, and has room to do better. */
import type { Entry } from './lists';

export const STARTING = {
  /** Units of each part that a station holds. */
  capacity: 40,
  /** Units in a load, and cycles in a batch. */
  lot: 5,
  /** Units in an order. */
  order: 10,
  /** Minutes allowed for it. */
  dueIn: 360,
  /** Dollars that a customer pays. */
  price: 50,
  /** Dollars left once the default setup is paid for. */
  float: 2000,
  transportsForOneHandler: 2,
  slotsRented: 8,
};

export const NEW_PART = { holdingCostPerHour: 0.05 };
export const NEW_STORAGE = { slots: 20, unitsPerSlot: 10, slotCostPerHour: 0.2 };
export const NEW_MACHINE = { limit: 3, price: 400, costPerHour: 4 };
export const NEW_EQUIPMENT = { limit: 4, price: 100, costPerHour: 1, load: 10, speed: 2 };
export const NEW_FAILURES = { uptime: { exponential: 480 }, repair: 30 };
export const NEW_MAINTENANCE = { cost: 20, time: 15 };
/** Minutes. */
export const NEW_TIMES = { handling: 0.1, cycle: 4, loading: 5 };

export function newOffer(part: string): Entry<'suppliers'>['offers'][number] {
  return { part, prices: [{ from: 1, price: 5 }], leadTime: 30, orderCost: 10 };
}

export function newOrders(part: string, quantity: number): Entry<'orders'> {
  return { part, quantity, count: 8, every: 120, dueIn: STARTING.dueIn };
}
