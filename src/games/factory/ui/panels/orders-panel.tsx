import type { JSX } from 'preact';
import { figure } from '../../../../kit/format';
import { Facts, SubjectLink } from '../bits';
import { useDesk } from '../desk';
import { lotsOnOrder, orderStatus } from '../inspect/status';
import { Lots } from '../inspect/supplier-details';
import { goodsOf } from '../words';
import { OrderCards } from './order-cards';

/** Of open orders, and of closed ones: a level may hold a million. */
const MOST_SHOWN = 30;

export function OrdersPanel(): JSX.Element {
  const { factory, plant, state } = useDesk();
  const { orders, shipped, failed } = state.book;
  const closed = orders.filter(({ closedAt }) => closedAt !== null);
  return (
    <>
      <h2>Orders</h2>
      <Facts
        rows={[
          ['Shipped', `${figure(shipped)} of ${figure(plant.orderCount)}`],
          ['Lost', `${figure(failed)}, of ${figure(plant.level.maxFailedOrders)} allowed`],
          ['Still to come', figure(plant.orderCount - orders.length)],
        ]}
      />
      <h3>Open</h3>
      {orders.length > closed.length ? <OrderCards most={MOST_SHOWN} /> : <p class="aside">No customer is waiting.</p>}
      <Lots title="Deliveries expected" lots={lotsOnOrder(factory)} />
      <Facts
        title="Closed"
        rows={closed
          .slice(-MOST_SHOWN)
          .reverse()
          .map((order) => [
            <SubjectLink key={order.id} kind="order" index={order.id}>
              {goodsOf(plant, order)}
            </SubjectLink>,
            <small key="status">{orderStatus(order, state.now)}</small>,
          ])}
      />
    </>
  );
}
