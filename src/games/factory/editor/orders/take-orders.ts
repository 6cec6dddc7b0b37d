import { own } from '../../model/format/own';
import { withValue, type Draft } from '../draft/draft';
import { indexOf, type Entry } from '../references/lists';
import { throughout } from '../references/variants';

/** An order is loaded whole, so each bay that ships its part must hold it. */
function withRoomFor(draft: Draft, { part, quantity }: Entry<'orders'>): Draft {
  return draft.activities.reduce((so, activity) => {
    if (activity.kind !== 'shipping' || activity.part !== part) return so;
    const index = indexOf(so, 'stations', activity.from);
    const bay = index < 0 ? undefined : so.stations[index];
    if (bay?.kind !== 'dispatch' || (own(bay.capacity, part) ?? 0) >= Number(quantity)) return so;
    return withValue(so, ['stations', index, 'capacity', part], quantity);
  }, draft);
}

/** Replacing them also drops what the variants said of the old ones. */
export function withOrders(draft: Draft, orders: Entry<'orders'>[], how: 'add' | 'replace'): Draft {
  return throughout(draft, (each) => {
    const kept = how === 'add' ? (each.orders ?? []) : [];
    return orders.reduce(withRoomFor, withValue(each, ['orders'], [...kept, ...orders]));
  });
}
