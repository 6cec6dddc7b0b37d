import type { Command } from 'commander';
import {
  LIMITS,
  buildPlant,
  describePlan,
  solve,
  type Level,
  type SearchOptions,
  type Solution,
  type TrackRecord,
} from '../games/factory/headless';
import { counted, figure, listed, roundMoney } from '../kit/format';
import { LEVEL_HELP, VARIANT_HELP, wholeNumber } from './arguments';
import { loadLevel, titleOf } from './campaign';

interface SolveOptions extends SearchOptions {
  variant?: number;
  json?: boolean;
}

const MOST_EFFORT = 100;

/** Progress goes to a terminal only, so that a script's logs stay clean. */
function watch(solving: Generator<number, Solution>): Solution {
  const show = (text: string): unknown => process.stderr.isTTY && process.stderr.write(`\r${text.padEnd(16)}\r`);
  for (let shown = -1; ;) {
    const step = solving.next();
    if (step.done) {
      show('');
      return step.value;
    }
    const percent = Math.floor(100 * step.value);
    if (percent > shown) show(`Searching: ${(shown = percent)}%`);
  }
}

function recordLine(name: string, { runs, completed, meanScore, threeStars }: TrackRecord, level: Level): string {
  const stars = level.stars ? `, three stars in ${figure(threeStars)}` : '';
  return `${name}: won ${figure(completed)} of ${counted(runs, 'run')}${stars}, mean score ${roundMoney(meanScore)}.`;
}

function starsLine({ stars, best }: Solution): string {
  if (stars) return `Suggested stars: ${listed(stars.map(roundMoney))}.`;
  return best.completed < 0.9 * best.runs
    ? 'No stars are suggested: no plan was found that wins nine times in ten.'
    : 'No stars are suggested: the default plan is about as good as the best found.';
}

function run(level: Level, { json, variant, ...options }: SolveOptions): string {
  const plant = buildPlant(level);
  const solution = watch(solve(plant, options));
  if (json) return JSON.stringify({ level: level.id, variant, ...solution }, undefined, 2);
  return [
    `${titleOf(level, variant)}: the best plan found in ${counted(solution.searched, 'run')}`,
    '',
    ...describePlan(plant, solution.plan).map((line) => `  ${line}`),
    '',
    recordLine('This plan', solution.best, level),
    recordLine('The default', solution.default, level),
    starsLine(solution),
    'With --json this prints a file that "simulate --plan" and the game can load.',
  ].join('\n');
}

export function addSolveCommand(program: Command, root: string): void {
  program
    .command('solve')
    .description('search for a good plan, and suggest stars')
    .argument('<LEVEL>', LEVEL_HELP)
    .option('--variant <N>', VARIANT_HELP, wholeNumber(1, LIMITS.variants))
    .option('--effort <N>', 'search this many times as long', wholeNumber(1, MOST_EFFORT), 1)
    .option('--seed <N>', 'another seed tries other plans', wholeNumber(0, Number.MAX_SAFE_INTEGER), 1)
    .option('--json', 'print the plan and its figures as JSON')
    .action((name: string, options: SolveOptions) => console.log(run(loadLevel(root, name, options.variant), options)));
}
