/** How many machines each step needs: the problem that the line and the assembly share. */
import { counted, figure, listed } from '../../../../kit/format';
import { fine } from '../../analysis/course/sheet-table';
import { MINUTES_IN, timeUnitOf, type TimeUnit } from '../forms/typed';
import type { Reader } from './entries';
import { Refusal, type Entries, type Field } from './template';

/** A station can show no more. */
const MOST_MACHINES = 8;
const TIME_UNITS: TimeUnit[] = ['seconds', 'minutes', 'hours'];

export interface Step {
  name: string;
  /** How many of what it makes go into one product. */
  each: number;
  /** For one unit on one machine, in the book's unit of time. */
  time: number;
}

export interface Demand {
  product: { name: string; plural: string };
  /** Products in a period, which is such as "a day". */
  units: number;
  period: string;
  /** Working hours in that period. */
  hours: number;
  timeUnit: TimeUnit;
}

export interface CapacityBook extends Demand {
  steps: (Step & { load: number; machines: number })[];
}

export const DEMAND_FIELDS: Field[] = [
  { key: 'product', label: 'What is made', words: true, hint: 'One of them, such as “stool”.' },
  {
    key: 'demand',
    label: 'Demand',
    choices: [{ key: 'demandPer', label: 'Period of the demand', options: ['an hour', 'a day', 'a week', 'a year'] }],
  },
  { key: 'hours', label: 'Working hours a day', when: ({ demandPer }) => demandPer !== 'an hour' },
  { key: 'weekDays', label: 'Working days a week', when: ({ demandPer }) => demandPer === 'a week' },
  { key: 'yearDays', label: 'Working days a year', when: ({ demandPer }) => demandPer === 'a year' },
];
export const TIME_UNIT = { key: 'timeIn', label: 'Unit of all the times', options: TIME_UNITS };
export const USUAL_CALENDAR = { hours: '8', weekDays: '5', yearDays: '250' };

export function demandIn(read: Reader, { demandPer: period, timeIn }: Entries): Demand {
  const [product, units] = [read.part('product'), read.number('demand')];
  const daily = period === 'an hour' ? 1 : read.number('hours', { most: 24 });
  const weekly = period === 'a week' ? read.number('weekDays', { most: 7 }) : 1;
  const yearly = period === 'a year' ? read.number('yearDays', { most: 366 }) : 1;
  return { product, units, period, hours: daily * weekly * yearly, timeUnit: timeUnitOf(timeIn) ?? 'minutes' };
}

export function capacityBook(demand: Demand, given: Step[]): CapacityBook {
  const steps = given.map((step) => {
    // To ten digits, or the dust of division would turn exactly 2 machines into 3.
    const load = Number(
      ((demand.units * step.each * step.time * MINUTES_IN[demand.timeUnit]) / (60 * demand.hours)).toPrecision(10),
    );
    return { ...step, load, machines: Math.ceil(load) };
  });
  const crowded = steps.find(({ machines }) => machines > MOST_MACHINES);
  if (crowded) {
    throw new Refusal(
      `${crowded.name} would need ${figure(crowded.machines)} machines, and a station has room for ${MOST_MACHINES}. Check the units of time, or lower the demand.`,
    );
  }
  if (steps.every(({ machines }) => machines === 1)) {
    throw new Refusal(
      'One machine at each step already keeps up, so there is no bottleneck to relieve. Check the units of time, or raise the demand.',
    );
  }
  return { ...demand, steps };
}

export function bottleneckOf({ steps }: CapacityBook): CapacityBook['steps'][number] {
  return steps.reduce((one, other) => (other.load > one.load ? other : one));
}

export function capacityAnswer(book: CapacityBook): { answer: string; working: string[] } {
  const { steps, units, period, hours, timeUnit, product } = book;
  const available = figure((60 * hours) / MINUTES_IN[timeUnit]);
  const slowest = bottleneckOf(book);
  return {
    answer: `Machines: ${listed(steps.map(({ name, machines }) => `${machines} for ${name}`))}.`,
    working: [
      `A machine has ${available} ${timeUnit} ${period}.`,
      ...steps.map(
        ({ name, each, time, load, machines }) =>
          `${name}: ${figure(units)}${each > 1 ? ` × ${each}` : ''} × ${fine(time)} ÷ ${available} = ${fine(load)}, so ${counted(machines, 'machine')}.`,
      ),
      `With one machine each, ${slowest.name} is the bottleneck, at ${fine(units / slowest.load)} ${product.plural} ${period}.`,
    ],
  };
}
