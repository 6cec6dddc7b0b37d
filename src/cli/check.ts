import type { Command } from 'commander';
import { describeFault, findProblems, parseJson, readLevel, type Level, type Reading } from '../games/factory/headless';
import { LEVEL_HELP } from './arguments';
import { findLevel } from './campaign';

/** As `readLevel`, but the warnings are the editor's. They are printed here, since a faulty level may have some too. */
function readAndWarn(name: string, text: string): Reading<Level> {
  const json = parseJson(text);
  for (const problem of json.ok ? findProblems(json.value) : []) {
    if (problem.severity === 'warning') console.error(`${name}: warning: ${describeFault(problem)}`);
  }
  const reading = readLevel(text);
  return reading.ok ? { ...reading, warnings: [] } : reading;
}

export function addCheckCommand(program: Command, root: string): void {
  program
    .command('check')
    .description('look for faults in a level')
    .argument('<LEVEL>', LEVEL_HELP)
    .action((name: string) => {
      const { title } = findLevel(root, name, (text) => readAndWarn(name, text));
      console.log(`${name}: "${title}" has no faults.`);
    });
}
