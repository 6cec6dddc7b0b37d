import { raise } from '../agenda';
import { draw } from '../dist';
import { beginStep, newJob } from '../jobs';
import { earn } from '../ledger';
import type { Obstacle } from '../obstacle';
import { closeOrder, nextOrder } from '../orders';
import type { Shipping } from '../plant';
import type { Factory, Job } from '../state';
import { freeStock, reserveUnits, takeUnits } from '../stock';
import { complete } from './complete';

/** Why the order that is due first cannot be loaded now, or `undefined` when it can. */
export function shippingObstacle({ state }: Factory, { index, source, bays }: Shipping): Obstacle | undefined {
  const order = nextOrder(state.book, source.part);
  if (!order) return { kind: 'no-order', bin: source };
  if (state.activities[index].running >= bays) return { kind: 'no-bay' };
  if (freeStock(state, source) < order.quantity) return { kind: 'no-stock', bin: source, needed: order.quantity };
  return undefined;
}

export function startShipping(factory: Factory, { index, source, time }: Shipping): void {
  const { state } = factory;
  const order = nextOrder(state.book, source.part);
  if (!order) throw new Error('Loading began with no open order.');
  closeOrder(factory, order, 'loading');
  reserveUnits(factory, source, order.quantity);
  const job = newJob(index, order.quantity, source.station.door);
  job.order = order.id;
  beginStep(factory, job, 'ship', draw(time, state.activities[index].streams.time));
  factory.onEvent?.({ at: state.now, kind: 'loading', activity: index, order: order.id });
}

export function finishShippingStep(factory: Factory, { index, source }: Shipping, job: Job): void {
  const { state, agenda } = factory;
  const order = state.book.orders[job.order];
  const income = job.units * source.part.price;
  takeUnits(factory, source, job.units);
  earn(state, 'partSales', income);
  raise(agenda, agenda.cashEarned);
  order.status = 'shipped';
  order.closedAt = state.now;
  state.book.shipped++;
  complete(state, job, job.units);
  factory.onEvent?.({ at: state.now, kind: 'shipped', activity: index, order: order.id, income });
}
