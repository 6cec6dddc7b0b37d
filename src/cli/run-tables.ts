/** Runs as text for people and as rows for spreadsheets. */
import { dollars, rate, spanOf, type Format, type Interval, type Run, type Summary } from '../games/factory/headless';
import type { Cell } from '../kit/csv';
import { exactMoney, figure } from '../kit/format';

/** Columns are set to the right, but for those in `wordy`. */
export function aligned(rows: string[][], wordy: number[] = []): string[] {
  const widths = rows[0].map((_, column) => rows.reduce((widest, row) => Math.max(widest, row[column].length), 0));
  const padded = (cell: string, column: number): string =>
    wordy.includes(column) ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return rows.map((row) => row.map(padded).join('  ').trimEnd());
}

export function runTable(runs: Run[]): string[] {
  return aligned([
    ['seed', 'result', 'minutes', 'shipped', 'late', 'failed', 'on time', 'profit', 'closing value', 'score', 'stars'],
    ...runs.map(({ seed, result, minutes, orders, onTimeRate, profit, closingValue, score, stars }) => [
      String(seed),
      String(result),
      ...[minutes, orders.shipped, orders.late, orders.failed].map(figure),
      onTimeRate === null ? '-' : rate(onTimeRate),
      ...[profit, closingValue, score].map(exactMoney),
      String(stars),
    ]),
  ]);
}

function meanLine(name: string, range: Interval, format: Format): string {
  return `Mean ${name} ${format(range.mean)}, 95% interval ${spanOf(range, format)}`;
}

export function summaryLines({ profit, score, onTimeRate, runs, completed }: Summary): string[] {
  return [
    meanLine('profit', profit, exactMoney),
    meanLine('score', score, exactMoney),
    ...(onTimeRate ? [meanLine('on-time rate', onTimeRate, rate)] : []),
    `Completed ${figure(completed)} of ${figure(runs)}`,
  ];
}

/** A mean and its interval, as two cells. */
export function intervalCells(range: Interval | null, format: Format = dollars): string[] {
  return range ? [format(range.mean), spanOf(range, format)] : ['-', '-'];
}

/** One run has no spread, so its table gets no columns of intervals. */
export function fitToRuns(table: string[][], runs: number): string[][] {
  return runs > 1 ? table : table.map((row) => row.filter((_, column) => table[0][column] !== '95% interval'));
}

/** Six places are finer than any figure is kept, and never print as an exponent. */
function plain(value: number | null): Cell {
  return value === null ? null : Number(value.toFixed(6));
}

const COLUMNS: Record<string, (run: Run) => Cell> = {
  seed: (run) => run.seed,
  result: (run) => run.result,
  minutes: (run) => plain(run.minutes),
  shipped: (run) => run.orders.shipped,
  late: (run) => run.orders.late,
  failed: (run) => run.orders.failed,
  onTimeRate: (run) => plain(run.onTimeRate),
  meanLeadTime: (run) => plain(run.orders.meanLeadTime),
  cash: (run) => run.cash,
  profit: (run) => run.profit,
  closingValue: (run) => run.closingValue,
  score: (run) => run.score,
  stars: (run) => run.stars,
};

/** A header, then a row for each run. */
export function runRows(runs: Run[]): Cell[][] {
  return [Object.keys(COLUMNS), ...runs.map((run) => Object.values(COLUMNS).map((cell) => cell(run)))];
}

/** The same for several plans, told apart by a first column. */
export function labelledRows(heading: string, groups: { label: Cell; runs: Run[] }[]): Cell[][] {
  const rows = groups.flatMap(({ label, runs }) =>
    runRows(runs)
      .slice(1)
      .map((row) => [label, ...row]),
  );
  return [[heading, ...Object.keys(COLUMNS)], ...rows];
}

/** What an experiment has to say, in each of the three forms. */
export interface Findings {
  /** Fields to add to the report. */
  json: object;
  lines: () => string[];
  rows: () => Cell[][];
}
