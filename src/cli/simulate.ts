import {
  buildPlant,
  planStoppers,
  readPlan,
  replicate,
  summarise,
  type Interval,
  type Level,
  type Report,
} from '../games/factory/headless';
import { counted, exactMoney, figure } from '../kit/format';
import { accept, readFileWith } from './files';

export interface SimulateOptions {
  plan?: string;
  seed: number;
  replications: number;
  json?: boolean;
}

function table(runs: Report[]): string[] {
  const rows = [
    ['seed', 'result', 'minutes', 'shipped', 'late', 'failed', 'profit', 'closing value', 'score', 'stars'],
    ...runs.map(({ seed, result, minutes, orders, profit, closingValue, score, stars }) => [
      String(seed),
      String(result),
      ...[minutes, orders.shipped, orders.late, orders.failed].map(figure),
      ...[profit, closingValue, score].map(exactMoney),
      String(stars),
    ]),
  ];
  const widths = rows[0].map((_, column) => rows.reduce((widest, row) => Math.max(widest, row[column].length), 0));
  return rows.map((row) => row.map((cell, column) => cell.padStart(widths[column])).join('  '));
}

function meanLine(name: string, { mean, low, high }: Interval): string {
  return `Mean ${name} ${exactMoney(mean)}, 95% interval ${exactMoney(low)} to ${exactMoney(high)}`;
}

/** The text that `shopfloor simulate` prints. */
export function simulate(level: Level, options: SimulateOptions): string {
  const plant = buildPlant(level);
  const file = options.plan;
  const plan =
    file === undefined
      ? level.defaultPlan
      : accept(
          file,
          readFileWith(file, (text) => readPlan(plant, text)),
        );
  const runs = replicate(plant, plan, options.seed, options.replications);
  const summary = summarise(runs);
  if (options.json) return JSON.stringify({ level: level.id, runs, summary }, undefined, 2);
  for (const { text } of planStoppers(plant, plan)) console.error(`warning: ${text}`);
  const means = runs.length > 1 ? ['', meanLine('profit', summary.profit), meanLine('score', summary.score)] : [];
  return [`${level.title}: ${counted(runs.length, 'run')}`, '', ...table(runs), ...means].join('\n');
}
