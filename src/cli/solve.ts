import type { Command } from 'commander';

export function addSolveCommand(program: Command, _root: string): void {
  program.command('solve').description('search for a good plan');
}
