/** The economic order quantity, with all-units price breaks if there are any. */
import { counted, exactMoney, figure, money } from '../../../../kit/format';
import { fine } from '../../analysis/course/sheet-table';
import { bestLot, candidateLots, squareRootLot } from '../../analysis/textbook/order-quantity';
import { readerOf, rowReaders } from './entries';
import { lotLevel, lotScale, type LotBook } from './order-quantity-level';
import { Refusal, type Entries, type Field, type Form, type Table, type Template, type Worked } from './template';

const PERIODS = ['a year', 'a month', 'a week', 'a day'];
const OF_PRICE = '% of its price';
/** Lots that a level can show: fewer leave nothing to choose, and more would not fit the format's store. */
const LOTS = { least: 5, most: 200_000 };
const LOTS_IN_LEAD = 2;

function countsDays({ demandPer, holdingPer, lead = '' }: Entries): boolean {
  return [demandPer, holdingPer].includes('a day') || lead.trim() !== '';
}

const FIELDS: Field[] = [
  { key: 'item', label: 'What is bought', words: true, hint: 'One of them, such as “pump”.' },
  {
    key: 'demand',
    label: 'Demand, D',
    choices: [{ key: 'demandPer', label: 'Period of the demand', options: PERIODS }],
  },
  { key: 'orderCost', label: 'Cost of an order, S', sign: '$' },
  {
    key: 'holding',
    label: 'Cost of holding one, H',
    choices: [
      { key: 'holdingIn', label: 'Unit of the holding cost', options: ['dollars', OF_PRICE] },
      { key: 'holdingPer', label: 'Period of the holding cost', options: PERIODS },
    ],
  },
  {
    key: 'lead',
    label: 'Lead time, in days',
    hint: 'If the book gives one. It sets the reorder point, and not the lot.',
  },
  {
    key: 'days',
    label: 'Working days a year',
    when: countsDays,
  },
  { key: 'price', label: 'Price of one', sign: '$', hint: 'Before any discount. If the book gives none, any will do.' },
];

const BREAKS: Table = {
  title: 'Price breaks, if any',
  row: 'price break',
  least: 0,
  most: 5,
  columns: [
    { key: 'from', label: 'From a lot of' },
    { key: 'price', label: 'Price of each', sign: '$' },
  ],
};

function pricesIn({ rows }: Form, price: number): LotBook['prices'] {
  const prices = [{ from: 1, price }];
  for (const row of rowReaders(BREAKS.columns, rows)) {
    const [last, step] = [
      prices.at(-1)!,
      { from: row.number('from', { whole: true, most: 2 * LOTS.most }), price: row.number('price') },
    ];
    if (step.from <= last.from)
      throw row.refuse('from', `Give more than ${figure(last.from)}, as breaks go from small to large.`);
    if (step.price >= last.price)
      throw row.refuse('price', `Give less than ${money(last.price)}, the price of a smaller lot.`);
    prices.push(step);
  }
  return prices;
}

function bookIn(form: Form): LotBook {
  const { demandPer, holdingPer, holdingIn } = form.values;
  const read = readerOf(FIELDS, form.values);
  const inAYear = (period: string): number =>
    period === 'a day' ? read.number('days', { least: 1, most: 366 }) : [1, 12, 52][PERIODS.indexOf(period)];
  const item = read.part('item');
  const [demand, orderCost] = [read.number('demand'), read.number('orderCost', { least: 0.1, most: 1e6 })];
  const holding = read.number('holding');
  const yearly = holding * inAYear(holdingPer);
  const ofPrice = holdingIn === OF_PRICE;
  const lead = read.number('lead', { least: 0, most: 366, blank: 0 });
  return {
    item,
    leadYears: lead > 0 ? lead / inAYear('a day') : 0,
    orderCost,
    demand: demand * inAYear(demandPer),
    holding: (price) => (ofPrice ? (yearly * price) / 100 : yearly),
    prices: pricesIn(form, read.number('price', { least: 0.001, most: 100_000 })),
    said: {
      demand: `${figure(demand)} ${demandPer}`,
      holding: `${ofPrice ? `${fine(holding)}${OF_PRICE}` : money(holding)} ${holdingPer}`,
      lead: lead > 0 ? ` A lot arrives ${counted(lead, 'working day')} after it is ordered.` : '',
      year: countsDays(form.values) ? ` A year has ${figure(inAYear('a day'))} working days.` : '',
    },
  };
}

function work(form: Form): Worked {
  const book = bookIn(form);
  const { demand, orderCost, holding, prices, item } = book;
  const best = bestLot(book);
  if (best.quantity < LOTS.least) {
    throw new Refusal(
      `The best lot is only ${figure(best.quantity)}, which leaves a player little to choose. A level needs ${LOTS.least} or more: check that the periods are right.`,
    );
  }
  if (best.quantity > LOTS.most) {
    throw new Refusal(
      `The best lot is ${figure(best.quantity)}, and a level allows ${figure(LOTS.most)}. Count in boxes of 100 or 1,000.`,
    );
  }
  if (bestLot({ ...book, holding: () => holding(best.price) }).quantity !== best.quantity) {
    throw new Refusal(
      'Two lots cost so nearly the same that a level, whose holding cost does not follow the price, would prefer the other. Give the holding cost in dollars.',
    );
  }
  const inLead = demand * book.leadYears;
  if (inLead > LOTS_IN_LEAD * best.quantity) {
    throw new Refusal(
      `More than ${LOTS_IN_LEAD} lots would be on their way at once, which a level is too short for. Shorten the lead time, or leave it out.`,
      'lead',
    );
  }
  const reorder = inLead > 0 ? [`Reorder point = demand in the lead time = ${figure(inLead)}.`] : [];
  const first = holding(prices[0].price);
  const eoq = `√(2 × ${figure(demand)} × ${fine(orderCost)} ÷ ${fine(first)}) = ${figure(squareRootLot(demand, orderCost, first))}`;
  const costs =
    prices.length > 1
      ? candidateLots(book).map(
          (lot) => `Lots of ${figure(lot.quantity)} at ${money(lot.price)} cost ${exactMoney(lot.cost)} a year in all.`,
        )
      : [
          `That is ${figure(demand / best.quantity)} orders a year, and ${exactMoney(best.cost - demand * best.price)} a year to order and hold.`,
        ];
  return {
    answer: `Order ${figure(best.quantity)} ${item.plural} at a time.`,
    working: [`EOQ = √(2DS ÷ H) = ${eoq}${prices.length > 1 ? ', at the full price' : ''}.`, ...costs, ...reorder],
    scale: lotScale(book, best),
    make: () => lotLevel(book, best),
  };
}

export const ORDER_QUANTITY: Template = {
  id: 'order-quantity',
  title: 'Order quantity',
  blurb: 'How many to order at a time, from demand and the costs of ordering and holding. Price breaks are optional.',
  fields: FIELDS,
  table: BREAKS,
  example: {
    values: {
      item: 'pump',
      demand: '1,000',
      demandPer: 'a year',
      orderCost: '10',
      holding: '0.50',
      holdingIn: 'dollars',
      holdingPer: 'a year',
      lead: '',
      days: '250',
      price: '10',
    },
    rows: [],
  },
  work,
};
