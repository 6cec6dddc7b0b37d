import { draw } from '../dist';
import { beginStep, newJob } from '../jobs';
import { earn } from '../ledger';
import { reserveUnits, takeUnits } from '../live-bins';
import type { Obstacle } from '../obstacle';
import { closeOrder, nextOrder } from '../orders';
import { raise } from '../signal';
import type { Factory, FactoryState, Job } from '../state';
import { freeUnits } from '../stock';
import type { ShippingTurn } from '../turns';
import { complete } from './complete';

/** Why the order that is due first cannot be loaded now, or `undefined` when it can. */
export function shippingObstacle(state: FactoryState, turn: ShippingTurn): Obstacle | undefined {
  const { source, bays } = turn.activity;
  const order = nextOrder(state.book, source.part);
  if (!order) return { kind: 'no-order', bin: source };
  if (turn.progress.running >= bays) return { kind: 'no-bay' };
  if (freeUnits(turn.source.stock) < order.quantity) return { kind: 'no-stock', bin: source, needed: order.quantity };
  return undefined;
}

export function startShipping(factory: Factory, turn: ShippingTurn): void {
  const { index, source, time } = turn.activity;
  const { state } = factory;
  const order = nextOrder(state.book, source.part);
  if (!order) throw new Error('Loading began with no open order.');
  closeOrder(factory, order, 'loading');
  reserveUnits(turn.source, order.quantity);
  const job = newJob(index, order.quantity, source.station.door);
  job.order = order.id;
  beginStep(factory, job, 'ship', draw(time, turn.progress.streams.time));
  factory.onEvent?.({ at: state.now, kind: 'loading', activity: index, order: order.id });
}

export function finishShippingStep(factory: Factory, turn: ShippingTurn, job: Job): void {
  const { index, source } = turn.activity;
  const { state, agenda } = factory;
  const order = state.book.orders[job.order];
  const income = job.units * source.part.price;
  takeUnits(state, turn.source, job.units);
  earn(state, 'partSales', income);
  raise(agenda.cashEarned);
  order.status = 'shipped';
  order.closedAt = state.now;
  state.book.shipped++;
  complete(turn.progress, job.units);
  factory.onEvent?.({ at: state.now, kind: 'shipped', activity: index, order: order.id, income });
}
