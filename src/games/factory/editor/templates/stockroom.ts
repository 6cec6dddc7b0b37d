/** The floor of the two templates about stock: one part is bought, stored, and driven to dispatch when it is ordered. */
import { capitalised } from '../../../../kit/format';
import type { Dist } from '../../model/dist';
import type { Draft } from '../draft/draft';
import { slugOf } from '../references/names';
import { roundedUp } from './tuning';

/** Minutes from one customer to the next. A trip there and back takes under half of it. */
export const ORDER_GAP = 20;
export const QUANTITY = 'activities.buy.quantity';
export const REORDER_POINT = 'activities.buy.reorderPoint';
export const WAGE = 7;

export interface Stockroom {
  item: { name: string; plural: string };
  look: Pick<Draft['parts'][number], 'shape' | 'colour'>;
  /** Dollars a unit: from a customer, and to hold for an hour. */
  price: number;
  holding: number;
  /** Units: what the store holds, what it opens with, and the largest order to allow for. */
  room: number;
  stock: number;
  largest: number;
  offer: { prices: { from: number; price: number }[]; leadTime: Dist; orderCost: number };
  orders: { quantity: Dist; count: number; dueIn: number; penalty: number };
  /** Dollars beyond what it takes to fill the store. */
  spareCash: number;
  maxFailedOrders: number;
  usual: { reorderPoint: number; quantity: number };
}

export function stockroom(figures: Stockroom): Draft {
  const { item, look, price, holding, room, stock, largest, offer, orders, spareCash, maxFailedOrders, usual } =
    figures;
  const prices = offer.prices.map((step) => step.price);
  return {
    format: 1,
    id: slugOf(item.plural),
    title: capitalised(item.plural),
    cash: roundedUp(1000 + spareCash + 1.2 * room * Math.max(...prices)),
    overheadPerHour: 0,
    floor: { width: 16, height: 11, entrance: [0, 9] },
    parts: [{ id: 'item', ...item, ...look, price, holdingCostPerHour: holding, value: Math.min(...prices) }],
    stations: [
      {
        id: 'store',
        name: 'Stockroom',
        kind: 'receiving',
        at: [0, 0],
        size: [8, 7],
        door: [8, 4],
        capacity: { item: room },
        stock: { item: stock },
      },
      {
        id: 'dispatch',
        name: 'Dispatch',
        kind: 'dispatch',
        at: [12, 6],
        size: [4, 5],
        door: [11, 8],
        capacity: { item: largest },
      },
    ],
    workers: { limit: 1, hireCost: 0, fireCost: 0, speed: 4, wages: { handler: WAGE, operator: 10, versatile: 12 } },
    equipment: [
      {
        id: 'forklift',
        name: 'Forklift',
        look: 'forklift',
        limit: 1,
        price: 0,
        costPerHour: 0,
        load: largest,
        speed: 2,
      },
    ],
    suppliers: [{ id: 'supplier', name: 'Harbour Supplies', offers: [{ part: 'item', ...offer }] }],
    activities: [
      { id: 'buy', name: `Buy ${item.plural}`, kind: 'purchase', part: 'item', to: 'store' },
      {
        id: 'pick',
        name: `Pick ${item.plural}`,
        kind: 'transport',
        part: 'item',
        from: 'store',
        to: 'dispatch',
        equipment: 'forklift',
        handling: 0,
      },
      { id: 'ship', name: `Ship ${item.plural}`, kind: 'shipping', part: 'item', from: 'dispatch', time: 5 },
    ],
    orders: [{ part: 'item', at: ORDER_GAP, every: ORDER_GAP, ...orders }],
    maxFailedOrders,
    defaultPlan: {
      workers: [{ role: 'handler' }],
      equipment: { forklift: 1 },
      activities: { buy: { supplier: 'supplier', ...usual }, pick: { unitLoad: largest } },
    },
  };
}
