import type { JSX } from 'preact';
import { money } from '../../../../kit/format';
import { explainStanding } from '../../analysis/explain';
import { rootOf } from '../../analysis/stalls';
import type { Order } from '../../model/state';
import { Facts, Note } from '../bits';
import { useDesk } from '../desk';
import { dayAndTime, goodsOf, orderName } from '../words';
import { orderStatus } from './status';

export function OrderDetails({ order }: { order: Order }): JSX.Element {
  const { factory, plant, state, standings } = useDesk();
  const { lateCostPerHour, penalty } = plant.level.orders[order.series];
  const shipping = standings.find(
    ({ activity }) => activity.kind === 'shipping' && activity.source.part.index === order.part,
  );
  const root = order.status === 'open' && shipping ? rootOf(shipping) : undefined;
  const why = root && explainStanding(factory, root);
  return (
    <>
      <h2>{orderName(order)}</h2>
      <p class="subtitle">{goodsOf(plant, order)}</p>
      <p class="doing">{orderStatus(order, state.now)}</p>
      <Facts
        rows={[
          ['Pays', money(order.quantity * plant.parts[order.part].price)],
          ['Arrived', dayAndTime(order.arrivedAt)],
          ['Due', dayAndTime(order.dueAt)],
          order.deadline > order.dueAt && ['Each hour late costs', money(lateCostPerHour)],
          ['The customer gives up', dayAndTime(order.deadline)],
          ['Losing it costs', money(penalty)],
        ]}
      />
      {root && why && (
        <Note advice={{ ...why, text: `It waits on “${root.activity.name}”. ${why.text}` }} alarm={root.stuck} />
      )}
    </>
  );
}
