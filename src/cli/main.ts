import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { version } from '../../package.json';
import { RunawayError } from '../games/factory/headless';
import { wholeNumber } from './arguments';
import { readCampaign } from './campaign';
import { addCheckCommand } from './check';
import { Complaint } from './complaint';
import { accept } from './files';
import { addGradebookCommand } from './gradebook';
import { addPortableCommand } from './portable';
import { addScormCommand } from './scorm';
import { serve } from './serve';
import { addSimulateCommand } from './simulate';
import { addSolveCommand } from './solve';
import { addVerifyCommand } from './verify';

/** The package's folder: the bundle of this file stands one level below it. */
const ROOT = join(fileURLToPath(import.meta.url), '..', '..');

const program = new Command('shopfloor').description('Learn operations by running a factory.').version(version);

program
  .command('serve', { isDefault: true })
  .description('serve the game to a browser (the default)')
  .option('--port <N>', 'the port; 0 takes any free one', wholeNumber(0, 65_535), 5173)
  .option('--host <address>', 'listen on this address, and not on loopback alone')
  .allowExcessArguments()
  .action(async (options: { port: number; host?: string }, { args }: Command) => {
    // As the default, this also receives any mistyped command.
    if (args.length > 0)
      throw new Complaint(
        `Unknown command "${args[0]}". Use serve, simulate, solve, verify, gradebook, scorm, portable, check or levels.`,
      );
    const url = await serve({ root: join(ROOT, 'dist'), ...options }).catch((error: unknown) => {
      throw error instanceof Error ? new Complaint(error.message) : error;
    });
    console.log(`Shopfloor is at ${url}`);
  });

addSimulateCommand(program, ROOT);
addSolveCommand(program, ROOT);
addVerifyCommand(program, ROOT);
addGradebookCommand(program);
addScormCommand(program, ROOT);
addPortableCommand(program, ROOT);
addCheckCommand(program, ROOT);

program
  .command('levels')
  .description('list the built-in levels in order')
  .option('--json', 'print them as JSON')
  .action(({ json }: { json?: boolean }) => {
    const files = readCampaign(ROOT);
    const levels = files.flatMap(({ reading }) =>
      reading.ok ? [{ id: reading.value.id, title: reading.value.title }] : [],
    );
    const width = Math.max(...levels.map(({ id }) => id.length));
    const lines = levels.map(({ id, title }) => `${id.padEnd(width)}  ${title}`);
    console.log(json ? JSON.stringify(levels, undefined, 2) : lines.join('\n'));
    for (const { file, reading } of files) accept(file, reading);
  });

// A reader such as `head` may stop reading early, which is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Complaint || error instanceof RunawayError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
