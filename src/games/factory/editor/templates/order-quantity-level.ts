/**
 * Units and dollars stay the book's, and only the clock is changed. The run lasts a whole number of the best lot's
 * cycles, so that its end favours no other lot.
 */
import { figure, listed, money } from '../../../../kit/format';
import { fine } from '../../analysis/course/sheet-table';
import type { Steps } from '../../analysis/experiments/steps';
import type { Lot, LotProblem } from '../../analysis/textbook/order-quantity';
import { unitPrice } from '../../model/activities/purchase';
import type { Draft } from '../draft/draft';
import { ORDER_GAP, QUANTITY, stockroom } from './stockroom';
import { Refusal } from './template';
import { playOnce, priceWith, roughly, roundedUp, scoreOf, starsBetween } from './tuning';

/** Rates are for a year. */
export interface LotBook extends LotProblem {
  item: { name: string; plural: string };
  /** The figures in the words that they were given in. */
  said: { demand: string; holding: string; year: string };
}

const CUSTOMERS_A_LOT = 8;
const CYCLES = [22, 23, 24, 25, 26];
/** Multiples of the best lot that are as good an answer. */
const NEAR = [0.96, 0.98, 0.99, 0.995, 1, 1.005, 1.01, 1.02, 1.04];

/** Odd, so that the opening stock can be half of one: every lot then holds the same stock below its sawtooth. */
function orderSize({ quantity }: Lot): number {
  const size = quantity / CUSTOMERS_A_LOT;
  const grain = size > 200 ? 25 : size > 40 ? 5 : 1;
  return grain * (2 * Math.floor(size / grain / 2) + 1);
}

function yearsAnHour({ demand }: LotBook, best: Lot): number {
  return (orderSize(best) * 60) / ORDER_GAP / demand;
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
      `and holding one ${item.name} costs ${said.holding}.${said.year} They cost ${price}. How many should you order at a time? ${lotScale(book, best)}`,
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
      ],
      questions: [
        'How did you work out your order quantity? Show the calculation.',
        'Which costs more: ordering a fifth too many, or a fifth too few? Why?',
      ],
    },
  };
}

function draftOf(book: LotBook, best: Lot, price: number): Draft {
  const { item, prices, orderCost, holding } = book;
  const size = orderSize(best);
  const half = (size + 1) / 2;
  // The last customer comes just before the best lot would be ordered once more.
  const unsold = (cycles: number): number => (cycles * best.quantity + half - 1) % size;
  const cycles = CYCLES.reduce((one, other) => (unsold(other) < unsold(one) ? other : one));
  const draft = stockroom({
    item,
    look: { shape: 'box', colour: 'orange' },
    price,
    holding: roughly(holding(best.price) * yearsAnHour(book, best), 8),
    room: roundedUp(Math.max(3 * best.quantity, 1.2 * prices.at(-1)!.from) + 2 * size),
    stock: size + half,
    largest: 2 * size,
    offer: { prices, orderCost, leadTime: ORDER_GAP / 2 },
    orders: {
      quantity: size,
      count: Math.floor((cycles * best.quantity + half - 1) / size),
      dueIn: 3 * ORDER_GAP,
      penalty: 0,
    },
    spareCash: 20 * cycles * orderCost + cycles * best.quantity * Math.max(0, prices[0].price - price),
    maxFailedOrders: 0,
    usual: { reorderPoint: size, quantity: Math.max(1, Math.round(roughly(0.28 * best.quantity, 1))) },
  });
  return { ...draft, ...lessonOf(book, best) };
}

export function* lotLevel(book: LotBook, best: Lot): Steps<Draft> {
  const score = (draft: Draft, quantity: number): number =>
    scoreOf(playOnce(draft, { [QUANTITY]: Math.round(quantity) }));
  const atCost = draftOf(book, best, book.prices[0].price);
  const usual = playOnce(atCost);
  // The default earns half of what the best lot gains on it.
  const wanted = (score(atCost, best.quantity) - usual.score) / 2 - usual.score;
  const draft = draftOf(book, best, priceWith(book.prices[0].price, wanted / usual.activities.ship.units));
  yield 0.3;
  const near = NEAR.map((times) => Math.round(times * best.quantity)).filter(
    (lot) => unitPrice(book, lot) === best.price,
  );
  const three = Math.min(...near.map((lot) => score(draft, lot)));
  const stars = starsBetween(scoreOf(playOnce(draft)), three, book.orderCost / 2);
  const rival = [best.quantity / 2, 2 * best.quantity].find((lot) => score(draft, lot) >= stars[2]);
  if (rival === undefined) return { ...draft, stars };
  throw new Refusal(
    `Lots of ${figure(Math.round(rival))} cost almost the same as the best, so stars could not tell them apart. Change a price break.`,
  );
}
