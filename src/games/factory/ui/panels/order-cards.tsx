import type { JSX } from 'preact';
import { figure, roundMoney } from '../../../../kit/format';
import type { Factory, Order } from '../../model/state';
import { freeStock } from '../../model/stock';
import { Meter } from '../bits';
import { useDesk } from '../desk';
import { orderStatus } from '../inspect/status';
import { goodsOf } from '../words';

/** Orders still in play: those being loaded, then the open ones by due time. */
export function liveOrders({ state }: Factory): Order[] {
  const rank = ({ status, dueAt }: Order): number => (status === 'loading' ? -1 : dueAt);
  return state.book.orders.filter(({ closedAt }) => closedAt === null).sort((a, b) => rank(a) - rank(b));
}

/** How many units each of these live orders has at dispatch. What stands there goes to them in turn. */
export function stagedFor({ plant, state }: Factory, orders: Order[]): { order: Order; ready: number }[] {
  const staged = plant.parts.map(() => 0);
  for (const bin of plant.bins)
    if (bin.station.spec.kind === 'dispatch') staged[bin.part.index] += freeStock(state, bin);
  return orders.map((order) => {
    const ready = order.status === 'open' ? Math.min(order.quantity, staged[order.part]) : order.quantity;
    if (order.status === 'open') staged[order.part] -= ready;
    return { order, ready };
  });
}

/** Cards for the first `most` live orders. */
export function OrderCards({ most }: { most: number }): JSX.Element {
  const { factory, plant, state, inspect } = useDesk();
  const cards = stagedFor(factory, liveOrders(factory).slice(0, most)).map(({ order, ready }) => (
    <button key={order.id} type="button" class="order-card" onClick={() => inspect({ kind: 'order', index: order.id })}>
      <span>
        <b>{goodsOf(plant, order)}</b> · {roundMoney(order.quantity * plant.parts[order.part].price)}
      </span>
      <span class={order.late && order.status === 'open' ? 'late' : undefined}>
        {orderStatus(order, state.now)} · {figure(ready)} at dispatch
      </span>
      <Meter share={ready / order.quantity} tone={ready === order.quantity ? 'green' : order.late ? 'red' : 'amber'} />
    </button>
  ));
  return (
    <div class="order-cards" role="group" aria-label="Open orders">
      {cards}
    </div>
  );
}
