/** The order book: customers arrive, wait, and are served or give up. */
import { draw } from './dist';
import { LIMITS } from './format/limits';
import { accrue, pay } from './ledger';
import type { Part, Plant } from './plant';
import { raise } from './signal';
import type { Factory, Order, OrderBook } from './state';
import { seriesStreams } from './streams';
import { toMs } from './time';
import { earliestAt, insert, takeEarliest, type Timed } from './timeline';

export function openOrderBook({ level, parts }: Plant, seed: number): OrderBook {
  const arrivals: Timed[] = [];
  for (const [key, series] of level.orders.entries()) insert(arrivals, { at: toMs(series.at), key });
  return {
    orders: [],
    series: level.orders.map((series, index) => ({ arrived: 0, streams: seriesStreams(seed, series, index) })),
    arrivals,
    queues: parts.map(() => []),
    demand: parts.map(() => 0),
    dueTimes: [],
    deadlines: [],
    shipped: 0,
    failed: 0,
  };
}

/** The first order on one of the book's timelines that is still open. */
function firstOpen(book: OrderBook, timeline: Timed[]): Order | undefined {
  return timeline.length > 0 ? book.orders[timeline[0].key] : undefined;
}

/** Keeps an open order at the head of each timeline, so that reading one never has to change it. */
function dropClosed(book: OrderBook, timeline: Timed[]): void {
  while (timeline.length > 0 && book.orders[timeline[0].key].status !== 'open') takeEarliest(timeline);
}

/** The open order for a part that is due first. */
export function nextOrder(book: OrderBook, part: Part): Order | undefined {
  return firstOpen(book, book.queues[part.index]);
}

function takeInOrder(factory: Factory, series: number): void {
  const { state, plant, agenda } = factory;
  const { book, now } = state;
  const { quantity, dueIn, grace, count, every = 0 } = plant.level.orders[series];
  const { streams } = book.series[series];
  const dueAt = now + toMs(draw(dueIn, streams.dueIn));
  const order: Order = {
    id: book.orders.length,
    series,
    part: plant.orderedParts[series].index,
    quantity: Math.min(Math.max(1, Math.round(draw(quantity, streams.quantity))), LIMITS.quantity),
    arrivedAt: now,
    dueAt,
    deadline: dueAt + toMs(grace),
    status: 'open',
    late: false,
    closedAt: null,
  };
  book.orders.push(order);
  book.demand[order.part] += order.quantity;
  insert(book.queues[order.part], { at: dueAt, key: order.id });
  insert(book.deadlines, { at: order.deadline, key: order.id });
  if (order.deadline > dueAt) insert(book.dueTimes, { at: dueAt, key: order.id });
  if (++book.series[series].arrived < count) {
    insert(book.arrivals, { at: now + toMs(draw(every, streams.every)), key: series });
  }
  raise(agenda.partChanged[order.part]);
  factory.onEvent?.({ at: now, kind: 'order-arrived', order: order.id });
}

export function takeInOrders(factory: Factory): void {
  const { book, now } = factory.state;
  while (earliestAt(book.arrivals) <= now) takeInOrder(factory, takeEarliest(book.arrivals).key);
}

/** An order stops being open when its loading begins, or when it fails. */
export function closeOrder({ state, plant, agenda }: Factory, order: Order, status: 'loading' | 'failed'): void {
  const { book } = state;
  order.status = status;
  book.demand[order.part] -= order.quantity;
  if (order.late) accrue(state, state.ledger.expenses.penalties, -plant.level.orders[order.series].lateCostPerHour);
  dropClosed(book, book.queues[order.part]);
  dropClosed(book, book.dueTimes);
  dropClosed(book, book.deadlines);
  raise(agenda.partChanged[order.part]);
}

function markLate(factory: Factory, order: Order): void {
  const { state, plant } = factory;
  dropClosed(state.book, state.book.dueTimes);
  order.late = true;
  accrue(state, state.ledger.expenses.penalties, plant.level.orders[order.series].lateCostPerHour);
  factory.onEvent?.({ at: state.now, kind: 'order-late', order: order.id });
}

/** Starts the late cost of the orders that are still open at the close of their due instant. */
export function markLateOrders(factory: Factory): void {
  const { book, now } = factory.state;
  while (earliestAt(book.dueTimes) <= now) markLate(factory, book.orders[takeEarliest(book.dueTimes).key]);
}

function fail(factory: Factory, order: Order): void {
  const { state, plant } = factory;
  closeOrder(factory, order, 'failed');
  order.closedAt = state.now;
  state.book.failed++;
  pay(state, 'penalties', plant.level.orders[order.series].penalty);
  factory.onEvent?.({ at: state.now, kind: 'order-failed', order: order.id });
}

/** Returns whether any order failed. */
export function failExpiredOrders(factory: Factory): boolean {
  const { book, now } = factory.state;
  const failedBefore = book.failed;
  while (earliestAt(book.deadlines) <= now) fail(factory, book.orders[book.deadlines[0].key]);
  return book.failed > failedBefore;
}

/** At the horizon an open order costs its penalty, but does not count as failed. */
export function penaliseOpenOrders({ state, plant }: Factory): void {
  for (const order of state.book.orders) {
    if (order.status === 'open') pay(state, 'penalties', plant.level.orders[order.series].penalty);
  }
}
