import { Option, type Command } from 'commander';
import {
  LIMITS,
  buildPlant,
  changesBetween,
  planStoppers,
  readPlan,
  replicate,
  summarise,
  withinControls,
  type Level,
  type Plan,
  type Plant,
  type Run,
} from '../games/factory/headless';
import { toCsv } from '../kit/csv';
import { counted, figure } from '../kit/format';
import { LEVEL_HELP, VARIANT_HELP, wholeNumber } from './arguments';
import { loadLevel, titleOf } from './campaign';
import { Complaint } from './complaint';
import { accept, readFileWith } from './files';
import { runRows, runTable, summaryLines, type Findings } from './run-tables';
import { comparisonFindings } from './simulate-compare';
import { sweepFindings } from './simulate-sweep';

interface SimulateOptions {
  variant?: number;
  plan?: string;
  compare?: string;
  sweep?: string;
  from?: number;
  to?: number;
  seed: number;
  replications?: number;
  json?: boolean;
  csv?: boolean;
}

const MOST_REPLICATIONS = 100_000;
/** A sweep keeps this many runs for each of some twenty values. */
const MOST_SWEEP_REPLICATIONS = 5000;
const EXPERIMENT_REPLICATIONS = 30;
const LARGEST_SEED = 1e15;

function loadPlan(plant: Plant, file: string): Plan {
  const plan = accept(
    file,
    readFileWith(file, (text) => readPlan(plant, text)),
  );
  for (const change of changesBetween(plant, withinControls(plant, plan), plan)) {
    console.error(`${file}: warning: this changes what the level fixes, which a player could not: ${change}.`);
  }
  return plan;
}

function plainFindings(runs: Run[]): Findings {
  return {
    json: {},
    lines: () => [...runTable(runs), ...(runs.length > 1 ? ['', ...summaryLines(summarise(runs))] : [])],
    rows: () => runRows(runs),
  };
}

/** The text that `shopfloor simulate` prints. */
function simulate(level: Level, options: SimulateOptions): string {
  const { variant, compare, sweep, from, to, seed } = options;
  const experiment = compare !== undefined || sweep !== undefined;
  const { replications = experiment ? EXPERIMENT_REPLICATIONS : 1 } = options;
  if (sweep === undefined && (from ?? to) !== undefined) {
    throw new Complaint('--from and --to give the range of a sweep. Add --sweep LEVER.');
  }
  if (sweep !== undefined && replications > MOST_SWEEP_REPLICATIONS) {
    throw new Complaint(`A sweep takes at most ${figure(MOST_SWEEP_REPLICATIONS)} replications of each value.`);
  }
  const plant = buildPlant(level);
  const plan = options.plan === undefined ? level.defaultPlan : loadPlan(plant, options.plan);
  const changed = compare === undefined ? undefined : loadPlan(plant, compare);
  if (!options.json) {
    for (const { text } of planStoppers(plant, plan)) console.error(`warning: ${text}`);
    for (const { text } of changed ? planStoppers(plant, changed) : []) console.error(`${compare}: warning: ${text}`);
  }

  const swept =
    sweep === undefined
      ? undefined
      : sweepFindings(plant, plan, sweep, { from, to }, { firstSeed: seed, replications });
  const runs = replicate(plant, plan, seed, replications);
  const compared =
    changed &&
    comparisonFindings(runs, replicate(plant, changed, seed, replications), changesBetween(plant, plan, changed));
  const { json, lines, rows } = swept ?? compared ?? plainFindings(runs);
  if (options.csv) return toCsv(rows());
  if (options.json)
    return `${JSON.stringify({ level: level.id, variant, runs, summary: summarise(runs), ...json }, undefined, 2)}\n`;
  const each = experiment ? ` of each ${swept ? 'value' : 'plan'}, on the same seeds` : '';
  return [`${titleOf(level, variant)}: ${counted(replications, 'run')}${each}`, '', ...lines(), ''].join('\n');
}

export function addSimulateCommand(program: Command, root: string): void {
  program
    .command('simulate')
    .description('run a level with no screen')
    .argument('<LEVEL>', LEVEL_HELP)
    .option('--variant <N>', VARIANT_HELP, wholeNumber(1, LIMITS.variants))
    .option('--plan <FILE>', "a plan to run instead of the level's default")
    .option('--seed <N>', 'the first seed', wholeNumber(-LARGEST_SEED, LARGEST_SEED), 1)
    .option(
      '--replications <R>',
      `how many seeds to run (default: 1, or ${EXPERIMENT_REPLICATIONS} to compare or sweep)`,
      wholeNumber(1, MOST_REPLICATIONS),
    )
    .option('--compare <FILE>', 'run this changed plan on the same seeds, and say whether the difference is real')
    .addOption(
      new Option(
        '--sweep <LEVER>',
        'try many values of one number in the plan, such as activities.cut.batch',
      ).conflicts('compare'),
    )
    .option('--from <N>', 'the least value to sweep', wholeNumber(0, LIMITS.quantity))
    .option('--to <N>', 'the greatest value to sweep', wholeNumber(0, LIMITS.quantity))
    .option('--json', 'print the full report as JSON')
    .addOption(new Option('--csv', 'print a row for each run, as CSV').conflicts('json'))
    .action(
      (name: string, options: SimulateOptions) =>
        void process.stdout.write(simulate(loadLevel(root, name, options.variant), options)),
    );
}
