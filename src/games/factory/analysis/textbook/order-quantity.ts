/** The economic order quantity, with all-units discounts. */
import { exactMoney, figure, money } from '../../../../kit/format';
import { unitPrice } from '../../model/activities/purchase';
import type { Offer, Plant, Purchase } from '../../model/plant';
import type { TextbookAnswer } from './answer';
import { demandFor } from './figures';

/** Rates are for one period of any length, such as an hour or a year. */
export interface LotProblem extends Pick<Offer, 'prices' | 'orderCost'> {
  demand: number;
  /** Dollars to hold for a period one unit bought at this price. */
  holding: (price: number) => number;
  /** The largest lot that there is room for. */
  most?: number;
}

export interface Lot {
  quantity: number;
  price: number;
  /** Dollars a period to buy, order and hold. */
  cost: number;
}

export function squareRootLot(demand: number, fixedCost: number, holding: number): number {
  return Math.sqrt((2 * demand * fixedCost) / holding);
}

export function lotOf(problem: LotProblem, quantity: number): Lot {
  const { demand, orderCost, holding } = problem;
  const price = unitPrice(problem, quantity);
  return { quantity, price, cost: demand * price + (demand * orderCost) / quantity + (holding(price) * quantity) / 2 };
}

/** For each price, the lot nearest to its square-root lot among those that pay that price. */
export function candidateLots(problem: LotProblem): Lot[] {
  const { demand, orderCost, holding, prices, most = Infinity } = problem;
  return prices.flatMap(({ from, price }, index) => {
    const largest = Math.min(most, (prices.at(index + 1)?.from ?? Infinity) - 1);
    const ideal = Math.round(squareRootLot(demand, orderCost, holding(price)));
    return from > largest ? [] : lotOf(problem, Math.min(Math.max(ideal, from), largest));
  });
}

export function bestLot(problem: LotProblem): Lot {
  return candidateLots(problem).reduce((best, lot) => (lot.cost < best.cost ? lot : best));
}

export function orderQuantity(plant: Plant, { dock }: Purchase, offer: Offer): TextbookAnswer | undefined {
  const { part, capacity } = dock;
  const { prices, orderCost, quality } = offer;
  const used = demandFor(plant, part)?.mean;
  if (!used || part.holdingCostPerHour === 0 || quality === 0 || capacity < 1) return undefined;
  // Defects are paid for, but never held.
  const [demand, holding] = [used / quality, part.holdingCostPerHour * quality];
  const problem: LotProblem = { demand, orderCost, prices, holding: () => holding, most: capacity };
  const { quantity } = bestLot(problem);
  const defects = quality < 1 ? ', allowing for defects' : '';
  const eoq = squareRootLot(demand, orderCost, holding);
  const working = [
    `Demand D is ${figure(demand)} ${part.plural} an hour, an order costs S = ${money(orderCost)}, and holding one costs H = ${money(holding)} an hour${defects}.`,
    `EOQ = √(2DS ÷ H) = ${figure(eoq)}.`,
  ];
  if (prices.length > 1) {
    working.push(
      'With discounts, take the nearest lot at each price, and compare D × price + DS ÷ Q + HQ ÷ 2.',
      ...candidateLots(problem).map(
        (lot) => `Lots of ${figure(lot.quantity)} at ${money(lot.price)} cost ${exactMoney(lot.cost)} an hour.`,
      ),
    );
  }
  working.push(`Order ${figure(quantity)} at a time.`);
  return {
    name: 'Economic order quantity',
    value: quantity,
    working,
    figures: { eoq: { value: eoq, working: working.slice(0, 2) }, 'best-lot': { value: quantity, working } },
  };
}
