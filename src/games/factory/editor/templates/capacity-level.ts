/**
 * Each step keeps the book's load, so the counts of machines are the book's. Orders are due as soon as the book's plan
 * can fill them, and lateness costs enough that one machine too few never pays.
 */
import { figure, listed } from '../../../../kit/format';
import { fine } from '../../analysis/course/sheet-table';
import type { Steps } from '../../analysis/experiments/steps';
import { MINUTE } from '../../model/time';
import type { Draft } from '../draft/draft';
import { bottleneckOf, type CapacityBook } from './capacity';
import { Refusal } from './template';
import { playOnce, playerOf, roughly, roundedUp, scoreOf, starsBetween, type Moves } from './tuning';
import { DEPRECIATION, MACHINE_PRICE, workshops, type Recipe } from './workshops';

/** Products an hour that a floor can show, and what any other rate is turned into. */
const PACE = { least: 8, most: 20, usual: 12 };
const ORDER = 6;
const HOURS = 24;
/** Dollars that one machine too many costs. */
const SPARE = MACHINE_PRICE * DEPRECIATION;
/** Dollars for a product, until the level has been played. */
const TRIAL_PRICE = 100;
const LATE_COST = { least: 40, most: 5000 };

function paceOf({ units, hours }: CapacityBook): number {
  const hourly = units / hours;
  return hourly >= PACE.least && hourly <= PACE.most ? hourly : PACE.usual;
}

export function capacityScale(book: CapacityBook): string {
  const times = book.units / book.hours / paceOf(book);
  if (times === 1) return 'Work on the floor takes just these times.';
  const slower = times > 1 ? `${fine(times)} times as long` : `1/${fine(1 / times)} as long`;
  return `On the floor everything takes ${slower}, the wait for customers included, so the answer is unchanged.`;
}

const controlOf = (index: number): string => `machines.step-${index + 1}`;

function lessonOf(book: CapacityBook, topic: string, making: string): Pick<Draft, 'briefing' | 'lesson'> {
  const { steps, product, units, period, hours, timeUnit } = book;
  const slowest = bottleneckOf(book);
  const controls = steps.map((_, index) => controlOf(index));
  const working = period === 'an hour' ? '' : `, in ${figure(hours)} working hours`;
  const times = listed(steps.map(({ name, time }) => `${name} ${fine(time)}`));
  const counts = steps.some(({ each }) => each > 1);
  return {
    briefing:
      `Customers want ${figure(units)} ${product.plural} ${period}${working}. ${making} On one machine, the ${timeUnit} for one unit are: ${times}. ` +
      `The last manager bought plenty of everything. Your crew is hired: how many machines does each step need? ${capacityScale(book)}`,
    lesson: {
      topic,
      objective: 'Buy just enough machines at each step to keep up with demand.',
      controls,
      focus: [...new Set([controlOf(steps.indexOf(slowest)), ...controls])],
      speed: 8,
      hints: [
        counts
          ? `Count the parts first: a step must make demand × the number of its part in one ${product.name}.`
          : 'The bottleneck is the step whose machines together make the fewest an hour. In a run, work piles up in front of it.',
        'Machines needed = units to make × the time for one ÷ the time that a machine has. Keep to one unit of time.',
        'Round each up, even if it is only just over. Buy no more than that.',
      ],
      estimates: [
        {
          question: `With one machine at each step, how many ${product.plural} could you make ${period}?`,
          unit: product.plural,
          answer: roughly(units / slowest.load, 6),
          tolerance: 0.03,
        },
        {
          question:
            'How many machines’ worth of work does demand give the bottleneck? Give two decimals, and do not round up.',
          unit: 'machines',
          formula: 'workload',
          of: `step-${steps.indexOf(slowest) + 1}`,
          tolerance: 0.02,
        },
      ],
      questions: [
        'With your machines, which step is the bottleneck? Show the calculation.',
        'What would one more machine at the fastest step have added, and what would it have cost?',
      ],
    },
  };
}

export interface Works {
  recipes: Recipe[];
  /** How many of the workshops stand on the dock's side of the aisle. */
  north: number;
  topic: string;
  /** A sentence on how the product is made. */
  making: string;
}

export function* capacityLevel(book: CapacityBook, { recipes, north, topic, making }: Works): Steps<Draft> {
  const { steps } = book;
  const pace = paceOf(book);
  const minutes = steps.map(({ load, each }) => roughly((60 * load) / (pace * each), 7));
  // A step that is busy all of the time needs a hair of slack, or the lab's formula would ask for one more machine.
  const every = roughly((60 * ORDER) / pace + (steps.some(({ load, machines }) => load === machines) ? 0.001 : 0), 7);
  const count = Math.round((HOURS * pace) / ORDER);
  const draftOf = (price: number, dueIn: number, lateCostPerHour: number): Draft => ({
    ...workshops(book, recipes, north, minutes, price),
    orders: [
      {
        part: recipes.at(-1)!.output.id,
        quantity: ORDER,
        count,
        every,
        dueIn,
        grace: 240,
        lateCostPerHour,
        penalty: 200,
      },
    ],
    maxFailedOrders: 2,
    ...lessonOf(book, topic, making),
  });
  const right: Moves = Object.fromEntries(steps.map(({ machines }, index) => [controlOf(index), machines]));
  const offBy = (by: number): Moves[] =>
    steps.map(({ machines }, index) => ({ ...right, [controlOf(index)]: machines + by }));

  const { orders } = playerOf(draftOf(TRIAL_PRICE, 60 * HOURS, 0), right)(0).state.book;
  const dueIn = Math.ceil(Math.max(...orders.map(({ arrivedAt, closedAt }) => (closedAt ?? 0) - arrivedAt)) / MINUTE);
  const trial = draftOf(TRIAL_PRICE, dueIn, 1);
  yield 0.2;
  const lateHours = offBy(-1)
    .map((moves) => playOnce(trial, moves))
    .map((run) => (run.result === 'completed' ? run.expenses.penalties : Infinity));
  const lateCost = roundedUp(Math.max(LATE_COST.least, (2 * SPARE) / Math.max(1e-6, Math.min(...lateHours))));
  if (lateCost > LATE_COST.most) {
    const { name, load, machines } = steps[lateHours.indexOf(Math.min(...lateHours))];
    throw new Refusal(
      `${name} needs ${fine(load)} machines, which is so near ${machines - 1} that a short run could not tell them apart. Change its time a little.`,
    );
  }
  yield 0.5;
  // The default earns about as much as a machine costs.
  const price = Math.ceil(
    TRIAL_PRICE + (MACHINE_PRICE - playOnce(draftOf(TRIAL_PRICE, dueIn, lateCost)).score) / (ORDER * count),
  );
  const draft = draftOf(price, dueIn, lateCost);
  const [best, usual] = [scoreOf(playOnce(draft, right)), scoreOf(playOnce(draft))];
  const next = Math.max(...[...offBy(-1), ...offBy(1)].map((moves) => scoreOf(playOnce(draft, moves))));
  if (usual > -Infinity && next < best)
    return { ...draft, stars: starsBetween(usual, (best + next) / 2, (best - next) / 4) };
  throw new Refusal(
    'With these figures the book’s answer would not be the best on the floor. Change a time or the demand a little.',
  );
}
