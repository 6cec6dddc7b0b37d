/**
 * Units and dollars stay the book's, and only the clock is changed. The run lasts a whole number of the best lot's
 * cycles, so that its end favours no other lot.
 */
import { figure, listed, money } from '../../../../kit/format';
import { fine } from '../../analysis/course/sheet-table';
import { asPiece, type Steps } from '../../analysis/experiments/steps';
import { reachedByAllBut } from '../../analysis/solver/stars';
import type { Lot, LotProblem } from '../../analysis/textbook/order-quantity';
import { unitPrice } from '../../model/activities/purchase';
import type { Draft } from '../draft/draft';
import { ORDER_GAP, QUANTITY, stockroom } from './stockroom';
import { Refusal } from './template';
import { playOften, playOnce, priceWith, roughly, roundedUp, starsBetween, type Moves } from './tuning';

/** Rates are for a year. */
export interface LotBook extends LotProblem {
  item: { name: string; plural: string };
  /** The figures in the words that they were given in. */
  said: { demand: string; holding: string; lead: string; year: string };
  /** 0 if the book gives no lead time. */
  leadYears: number;
}

const CUSTOMERS_A_LOT = 8;
/** Just short of a whole number, so that the best lot is seldom ordered once more at the very end. */
const CYCLES = 23.8;
const MOST_CUSTOMERS = 400;
const RUNS = 30;
/** Multiples of the best lot that are as good an answer. */
const NEAR = [0.96, 1, 1.04];

/** Orders vary a little, or a lot that fell into step with them would hold less stock than its neighbours. */
function customersFor({ quantity }: Lot): { size: number; spread: number; count: number } {
  const size = Math.round(quantity / CUSTOMERS_A_LOT);
  if (size < 3)
    return { size: 1, spread: 0, count: quantity * Math.min(Math.ceil(CYCLES), Math.floor(MOST_CUSTOMERS / quantity)) };
  return { size, spread: Math.max(1, Math.round(0.15 * size)), count: Math.round((CYCLES * quantity) / size) };
}

function yearsAnHour({ demand }: LotBook, best: Lot): number {
  return (customersFor(best).size * 60) / ORDER_GAP / demand;
}

export function lotScale(book: LotBook, best: Lot): string {
  const years = yearsAnHour(book, best);
  const stands =
    years > 1
      ? `An hour on the floor stands for ${fine(years)} years`
      : `A year passes in ${fine(1 / years)} hours on the floor`;
  return `${stands}. Units and dollars are unchanged, and so is the answer.`;
}

function lessonOf(book: LotBook, best: Lot): Pick<Draft, 'briefing' | 'lesson'> {
  const { item, said, prices, orderCost, demand } = book;
  const inLead = demand * book.leadYears;
  const discounts = prices.length > 1;
  const price = listed(
    prices.map(
      ({ from, price: each }) => `${money(each)}${from > 1 ? ` in lots of ${figure(from)} or more` : ' each'}`,
    ),
    'or',
  );
  const yearly = discounts ? best.cost : best.cost - demand * best.price;
  return {
    briefing:
      `You stock ${item.plural}, and customers take ${said.demand} at a steady rate. Placing an order costs ${money(orderCost)}, ` +
      `and holding one ${item.name} costs ${said.holding}.${said.lead}${said.year} They cost ${price}. How many should you order at a time? ${lotScale(book, best)}`,
    lesson: {
      topic: discounts ? 'Order quantity and discounts' : 'Order quantity',
      objective: `Choose the order quantity with the lowest total of ${discounts ? 'buying, ' : ''}ordering and holding costs.`,
      controls: [QUANTITY],
      focus: [QUANTITY],
      speed: 16,
      hints: [
        'Small lots pay for many orders. Large lots sit in the stockroom for longer. Look at the sawtooth of stock in the charts.',
        'EOQ = √(2DS ÷ H). D and H must be for the same period: a year, or an hour as on the data sheet.',
        ...(discounts
          ? [
              'For the EOQ, and for the smallest lot at each lower price, add up D × price + DS ÷ Q + HQ ÷ 2. Take the cheapest.',
            ]
          : []),
      ],
      estimates: [
        {
          question: 'Which order quantity has the lowest total cost?',
          unit: item.plural,
          formula: discounts ? 'best-lot' : 'eoq',
          of: 'buy',
          tolerance: Math.max(0.02, roughly(0.6 / best.quantity)),
        },
        {
          question: `With that quantity, what does a year cost in ${discounts ? 'buying, ' : ''}ordering and holding?`,
          unit: 'dollars',
          answer: roughly(yearly, 7),
          tolerance: discounts ? 0.002 : 0.02,
        },
        ...(inLead > 0
          ? [
              {
                question: 'With no safety stock, what is the reorder point?',
                unit: item.plural,
                answer: roughly(inLead, 7),
                tolerance: Math.min(0.5, Math.max(0.02, roughly(1.1 / inLead))),
              },
            ]
          : []),
      ],
      questions: [
        'How did you work out your order quantity? Show the calculation.',
        'Which costs more: ordering a fifth too many, or a fifth too few? Why?',
      ],
    },
  };
}

/** Far too small, but at the best lot's price if it can be: a margin wide enough to pay a higher one would add luck. */
function poorLot({ prices }: LotBook, best: Lot): number {
  const small = Math.max(1, Math.round(roughly(0.28 * best.quantity, 1)));
  const { from } = prices.find(({ price }) => price === best.price)!;
  return from <= best.quantity / 2 ? Math.max(small, from) : small;
}

function draftOf(book: LotBook, best: Lot, price: number): Draft {
  const { item, prices, orderCost, holding } = book;
  const { size, spread, count } = customersFor(best);
  const inLead = Math.ceil(book.demand * book.leadYears);
  const reorderPoint = inLead + size + spread;
  const leadTime = Math.max(ORDER_GAP / 2, roughly((60 * book.leadYears) / yearsAnHour(book, best), 4));
  const draft = stockroom({
    item,
    look: { shape: 'box', colour: 'orange' },
    price,
    holding: roughly(holding(best.price) * yearsAnHour(book, best), 8),
    room: roundedUp(Math.max(3 * best.quantity, 1.2 * prices.at(-1)!.from) + 2 * size + inLead),
    stock: reorderPoint + 1,
    largest: 2 * size,
    offer: { prices, orderCost, leadTime },
    orders: {
      quantity: spread > 0 ? { triangular: [size - spread, size, size + spread] } : size,
      count,
      dueIn: 3 * ORDER_GAP,
      penalty: 0,
    },
    spareCash: count * (3 * orderCost + size * (prices[0].price - best.price)),
    maxFailedOrders: 0,
    usual: { reorderPoint, quantity: poorLot(book, best) },
  });
  return { ...draft, ...lessonOf(book, best) };
}

export function* lotLevel(book: LotBook, best: Lot): Steps<Draft> {
  const atCost = draftOf(book, best, best.price);
  const [poor, good] = [playOnce(atCost), playOnce(atCost, { [QUANTITY]: best.quantity })];
  // Sales bring in enough for the default to earn at least a quarter of what the best lot gains on it.
  const wanted = (good.score - poor.score) / 4 + Math.max(0, -poor.score);
  const draft = draftOf(book, best, priceWith(best.price, wanted / poor.activities.ship.units));
  let piece = 0;
  /** The score that all but `share` of a lot's runs reach. With no lot, the default's. */
  function* reached(lot: number | undefined, share: number): Steps<number> {
    const moves: Moves = lot === undefined ? {} : { [QUANTITY]: Math.round(lot) };
    return reachedByAllBut(yield* asPiece(piece++, NEAR.length + 3, playOften(draft, moves, RUNS)), share);
  }
  let three = Infinity;
  for (const lot of NEAR.map((times) => Math.round(times * best.quantity))) {
    if (unitPrice(book, lot) === best.price) three = Math.min(three, yield* reached(lot, 0));
  }
  const stars = starsBetween(yield* reached(undefined, 0), three, book.orderCost / 2);
  for (const lot of [best.quantity / 2, 2 * best.quantity]) {
    if ((yield* reached(lot, 0.75)) < stars[2]) continue;
    throw new Refusal(
      `Lots of ${figure(Math.round(lot))} would often score as well as the best, so stars could not tell them apart. Change a price break.`,
    );
  }
  return { ...draft, stars };
}
