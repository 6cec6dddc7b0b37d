/** Answers from outside this project, and how to get each from it. The tests and `npm run validity` both read this. */
import { readFileSync } from 'node:fs';
import { interval, replicate, type Interval } from '../src/games/factory/analysis/replications';
import { bestLot, lotOf, type LotProblem } from '../src/games/factory/analysis/textbook/order-quantity';
import type { Plant } from '../src/games/factory/model/plant';
import type { Report } from '../src/games/factory/model/report';
import { plantFrom } from '../tests/games/factory/builders';

export const REPLICATIONS = 10;

export interface KnownAnswer {
  /** A level in `levels/validity/`, or the name of a formula. */
  subject: string;
  measure: string;
  theory: number;
  decimals: number;
  /** How far a finite run may lie from the long-run figure, chance aside. */
  slack: number;
  measured: () => Interval;
}

export function validityPlant(level: string): Plant {
  return plantFrom(readFileSync(new URL(`../levels/validity/${level}.json`, import.meta.url), 'utf8'));
}

const reports = new Map<string, Report[]>();

/** What `shopfloor simulate` does with the level, on the seeds from 1. */
function reportsOn(level: string): Report[] {
  const plant = validityPlant(level);
  const runs = reports.get(level) ?? replicate(plant, plant.level.defaultPlan, 1, REPLICATIONS);
  reports.set(level, runs);
  return runs;
}

function simulated(level: string, read: (run: Report) => number): Pick<KnownAnswer, 'subject' | 'measured'> {
  return { subject: level, measured: () => interval(reportsOn(level).map(read)) };
}

/** The length of each line's run. */
const HOURS = 10_000;

/** A line starts with every job at its first machine, so it finishes up to that many fewer than in the long run. */
function line(level: string, jobsHeld: number, theory: number): KnownAnswer {
  const throughput = simulated(level, ({ activities, minutes }) => activities['work-3'].units / (minutes / 60));
  return { ...throughput, measure: 'Jobs an hour', theory, decimals: 4, slack: jobsHeld / HOURS };
}

/** Hopp and Spearman, Factory Physics, chapter 7. The exponential figures are exact, by mean value analysis. */
const PENNY_FAB = [
  { fab: 'one', jobs: 2, constant: 0.25, exponential: 0.2 },
  { fab: 'one', jobs: 4, constant: 0.5, exponential: 0.2857 },
  { fab: 'one', jobs: 10, constant: 0.5, exponential: 0.3846 },
  { fab: 'two', jobs: 4, constant: 0.2, exponential: 0.1882 },
  { fab: 'two', jobs: 8, constant: 0.4, exponential: 0.3102 },
];

/** The Pollaczek–Khinchine formula, at a utilisation of 0.8 and a mean loading time of one minute. */
function bay(level: string, theory: number): KnownAnswer {
  const wait = simulated(level, ({ orders }) => Number(orders.meanLeadTime) - 1);
  return { ...wait, measure: 'Mean wait, minutes', theory, decimals: 2, slack: 0 };
}

const DISCOUNTS: LotProblem = {
  demand: 5000,
  orderCost: 49,
  holding: (price) => 0.2 * price,
  prices: [
    { from: 1, price: 5 },
    { from: 1000, price: 4.8 },
    { from: 2000, price: 4.75 },
  ],
};

function formula(measure: string, theory: number, value: () => number): KnownAnswer {
  const subject = 'Order quantity with discounts';
  return { subject, measure, theory, decimals: 0, slack: 1e-6, measured: () => interval([value()]) };
}

export const KNOWN_ANSWERS: KnownAnswer[] = [
  ...PENNY_FAB.flatMap(({ fab, jobs, constant, exponential }) => [
    line(`penny-fab-${fab}-${jobs}-constant`, jobs, constant),
    line(`penny-fab-${fab}-${jobs}-exponential`, jobs, exponential),
  ]),
  line('conwip-4-exponential', 4, 0.2857),
  bay('loading-bay-constant', 2),
  bay('loading-bay-exponential', 4),
  {
    ...simulated('breakdowns', ({ machines }) => machines.machine.utilization),
    measure: 'Availability',
    theory: 0.75,
    decimals: 3,
    slack: 0,
  },
  {
    ...simulated('breakdowns', ({ activities, minutes }) => minutes / activities.work.units),
    measure: 'Minutes a job',
    theory: 20,
    decimals: 2,
    slack: 0,
  },
  formula('Best lot, units', 1000, () => bestLot(DISCOUNTS).quantity),
  formula('Its cost, dollars a year', 24_725, () => bestLot(DISCOUNTS).cost),
  formula('Cost with lots of 700', 25_700, () => lotOf(DISCOUNTS, 700).cost),
];

/** One 95% interval in twenty misses by chance. This many margins is the 99.2% interval, for ten runs. */
const MARGINS_ALLOWED = 1.5;

export function agrees({ theory, slack }: KnownAnswer, { mean, high }: Interval): boolean {
  return Math.abs(mean - theory) <= MARGINS_ALLOWED * (high - mean) + slack;
}

/** Theory beside simulation, as Markdown. */
export function validityTable(): string {
  const header = ['Case', 'Measure', 'Theory', 'Shopfloor', '95% interval', 'Agrees'];
  const rows = KNOWN_ANSWERS.map((answer) => {
    const found = answer.measured();
    const shown = (value: number): string => value.toFixed(answer.decimals);
    const range = found.low === found.high ? 'not random' : `${shown(found.low)} to ${shown(found.high)}`;
    const verdict = agrees(answer, found) ? 'yes' : 'NO';
    return [answer.subject, answer.measure, shown(answer.theory), shown(found.mean), range, verdict];
  });
  const widths = header.map((_, column) => Math.max(...[header, ...rows].map((row) => row[column].length)));
  return [header, widths.map((width) => '-'.repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`)
    .join('\n');
}
