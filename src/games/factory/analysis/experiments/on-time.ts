import { draw } from '../../model/dist';
import { horizonOf } from '../../model/run';
import type { Factory } from '../../model/state';
import { toMs } from '../../model/time';

/** The orders that would still have come, and fallen due before the horizon. No decision changes demand. */
function ordersNeverSeen(factory: Factory): number {
  const { plant, state } = factory;
  const horizon = horizonOf(factory);
  if (horizon === Infinity) return plant.orderCount - state.book.orders.length;
  let unseen = 0;
  for (const arrival of state.book.arrivals) {
    const { count, dueIn, every = 0 } = plant.level.orders[arrival.key];
    const { arrived, streams } = structuredClone(state.book.series[arrival.key]);
    for (let at = arrival.at, left = count - arrived; left > 0 && at < horizon; left--) {
      if (at + toMs(draw(dueIn, streams.dueIn)) < horizon) unseen++;
      at += toMs(draw(every, streams.every));
    }
  }
  return unseen;
}

/**
 * The share of a finished run's orders that began loading by their due time, or `null` if there were none to judge.
 * An order still open and not yet due at the horizon is left out. A lost run misses every order that it did not ship,
 * even those still to come.
 */
export function onTimeRate(factory: Factory): number | null {
  const { book, result } = factory.state;
  const horizon = horizonOf(factory);
  const completed = result === 'completed';
  let onTime = 0;
  let judged = completed ? 0 : ordersNeverSeen(factory);
  for (const { status, late, dueAt } of book.orders) {
    const served = status === 'shipped' || (status === 'loading' && completed);
    if (served && !late) onTime++;
    if (status !== 'open' || dueAt < horizon) judged++;
  }
  return judged > 0 ? onTime / judged : null;
}
