/**
 * Units stay the book's. A book gives a service level and no costs, so the level is played to find the penalty for a lost
 * order at which one more unit of safety stock saves just what it costs, at the book's reorder point.
 */
import { figure } from '../../../../kit/format';
import { fine } from '../../analysis/course/sheet-table';
import { asPiece, type Steps } from '../../analysis/experiments/steps';
import { gcd } from '../../analysis/plan-warnings';
import { recordOf } from '../../analysis/solver/solve';
import { reachedByAllBut } from '../../analysis/solver/stars';
import type { Spread } from '../../analysis/textbook/figures';
import type { Dist } from '../../model/dist';
import type { Report } from '../../model/report';
import type { Draft } from '../draft/draft';
import { ORDER_GAP, REORDER_POINT, WAGE, stockroom } from './stockroom';
import { Refusal } from './template';
import { playOften, priceWith, roughly, roundedUp, starsBetween } from './tuning';

export interface SafetyBook {
  item: { name: string; plural: string };
  /** Such as "day". Demand is for one, and the lead time is in them. */
  period: string;
  demand: Spread;
  lead: Spread;
  leadSaid: string;
  serviceLevel: number;
  /** Demand in a lead time. */
  during: Spread;
  z: number;
  point: number;
}

const CUSTOMERS = 400;
const HOURS = (CUSTOMERS * ORDER_GAP) / 60;
/** Minutes: time for a trip to dispatch, and for no lot to arrive in. */
const DUE_IN = 9;
const RUNS = 100;
/** The book's answer earns three stars in all but this share of runs. */
const UNLUCKY = 0.15;

/**
 * Units in a customer's order: about σ, or the step by which stock passes the reorder point would add to σ. A lead time
 * is then some gaps and 0.6, which makes up for that step's mean.
 */
function orderSize({ during, demand }: SafetyBook): number {
  const size =
    during.mean /
    (Math.min(Math.max(Math.round((1.5 * during.mean) / during.sd), 5), 30, Math.floor(during.mean / 2)) + 0.6);
  return demand.sd === 0 ? Math.round(size) : size;
}

const periodsAGap = (book: SafetyBook): number => orderSize(book) / book.demand.mean;

export function safetyScale(book: SafetyBook): string {
  const minutes = ORDER_GAP / periodsAGap(book);
  return `A ${book.period} passes in ${fine(minutes)} minutes on the floor. Units are unchanged, and so is the answer.`;
}

/** Normal while that is never negative, and otherwise lognormal, which keeps the mean and the deviation. */
function distOf(mean: number, sd: number): Dist {
  const both: [number, number] = [roughly(mean, 7), roughly(sd, 7)];
  if (sd === 0) return both[0];
  return sd < 0.3 * mean ? { normal: both } : { lognormal: both };
}

function lessonOf(book: SafetyBook): Pick<Draft, 'briefing' | 'lesson'> {
  const { item, demand, period, leadSaid, serviceLevel, z } = book;
  const share = `${figure(100 * serviceLevel)}%`;
  const spread = demand.sd > 0 ? ` on average, with a standard deviation of ${figure(demand.sd)}` : ', steadily';
  const ask = { unit: item.plural, of: 'buy' };
  // Whole units, and a table's z of two decimals, must pass.
  const within = (value: number): number => Math.max(0.015, roughly(1 / value));
  return {
    briefing:
      `You stock ${item.plural}, and customers take ${figure(demand.mean)} a ${period}${spread}. The lead time is ${leadSaid}. ` +
      `A customer who finds too few goes elsewhere, and stock costs money to hold: it pays best to last through ${share} of lead times. ` +
      `How low may your stock, with what is on order, fall before you order more? ${safetyScale(book)}`,
    lesson: {
      topic: 'Safety stock',
      objective: `Set the reorder point that lasts through ${share} of lead times.`,
      controls: [REORDER_POINT],
      focus: [REORDER_POINT],
      serviceLevel: roughly(serviceLevel, 6),
      speed: 32,
      hints: [
        'What you have when you order must last until the lot arrives. Watch how low the stock gets just before each delivery.',
        'Start from demand in an average lead time, d × L. With only that much, you run out half the time.',
        `Add a safety stock of z × σ, where z is ${z} for ${share}, and σ = √(L × σd² + d² × σL²).`,
      ],
      estimates: [
        {
          question: `How much safety stock lasts through ${share} of lead times?`,
          formula: 'safety-stock',
          ...ask,
          tolerance: within(z * book.during.sd),
        },
        {
          question: 'What is the reorder point, safety stock included?',
          formula: 'reorder-point',
          ...ask,
          tolerance: within(book.point),
        },
      ],
      questions: [
        'What was your reorder point, and how much of it was safety stock? Show the calculation.',
        'A classmate scored more with less safety stock. How would you tell skill from luck?',
      ],
    },
  };
}

function draftOf(book: SafetyBook, penalty: number): Draft {
  const { item, demand, lead, during, z } = book;
  const [size, gap] = [orderSize(book), periodsAGap(book)];
  const sizeSd = demand.sd * Math.sqrt(gap);
  // Lots five deviations apart seldom overtake each other. Steady orders must not fall into step with them.
  let quantity = Math.round(roughly(Math.max(5 * during.sd, 8 * size)));
  if (demand.sd === 0) quantity = Math.round((Math.floor(quantity / size) + 0.38) * size);
  while (demand.sd === 0 && gcd(quantity, size) > 1) quantity++;
  const reorderPoint = Math.ceil(during.mean + (2 * z + 1.5) * during.sd);
  const holding = roughly(Math.max(0.02, 1000 / (during.sd * HOURS)));
  const usualCost = HOURS * (WAGE + holding * (quantity / 2 + reorderPoint - during.mean));
  const stock = Math.round(roughly(during.mean + 3 * during.sd + quantity / 2, 3));
  // The free opening stock pays most of the costs, so the margin can be thin and the luck of sales counts for little.
  const cost = roughly((0.8 * usualCost) / stock, 1);
  const draft = stockroom({
    item,
    look: { shape: 'drum', colour: 'teal' },
    price: priceWith(cost, (0.5 * usualCost) / (CUSTOMERS * size)),
    holding,
    room: roundedUp(2 * reorderPoint + quantity),
    stock,
    largest: Math.ceil(roundedUp(2 * size + 14 * sizeSd)),
    offer: {
      prices: [{ from: 1, price: cost }],
      orderCost: 0,
      leadTime: distOf((lead.mean / gap) * ORDER_GAP, (lead.sd / gap) * ORDER_GAP),
    },
    orders: { quantity: distOf(size, sizeSd), count: CUSTOMERS, dueIn: DUE_IN, penalty },
    spareCash: 10 * usualCost + (penalty * CUSTOMERS) / 10,
    maxFailedOrders: CUSTOMERS / 10,
    usual: { reorderPoint, quantity },
  });
  return { ...draft, ...lessonOf(book) };
}

export function* safetyLevel(book: SafetyBook): Steps<Draft> {
  const { point, during } = book;
  let piece = 0;
  const play = (draft: Draft, at: number | undefined, runs: number = RUNS): Steps<Report[]> =>
    asPiece(piece++, 4, playOften(draft, at === undefined ? {} : { [REORDER_POINT]: Math.round(at) }, runs));
  const lost = (runs: Report[]): number => runs.reduce((total, { orders }) => total + orders.failed, 0) / runs.length;

  const [free, step] = [draftOf(book, 0), Math.max(1, Math.round(during.sd / 4))];
  const [low, high] = [yield* play(free, point - step), yield* play(free, point + step)];
  const [cost, saved] = [recordOf(low).meanScore - recordOf(high).meanScore, lost(low) - lost(high)];
  if (!(cost > 0 && saved > 0)) {
    throw new Refusal(
      'Stockouts at this reorder point are too rare to show in a few minutes of play. Try a lower service level.',
    );
  }
  const draft = draftOf(book, roughly(cost / saved));
  const [right, usual] = [yield* play(draft, point), yield* play(draft, undefined, RUNS / 4)];
  const [three, one] = [reachedByAllBut(right, UNLUCKY), reachedByAllBut(usual, 0.1)];
  if (three > reachedByAllBut(usual, 0.5)) return { ...draft, stars: starsBetween(one, three, (three - one) / 20) };
  throw new Refusal(
    'With these figures luck would count for more than the right answer. Try a lower service level, or smaller standard deviations.',
  );
}
