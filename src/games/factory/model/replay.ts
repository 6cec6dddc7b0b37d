import { decide, type Command } from './commands';
import type { Plan } from './format/plan-schema';
import { openFactory } from './open-factory';
import type { Plant } from './plant';
import { advanceTo } from './run';
import type { Factory } from './state';

/** With its level, all that a run depends on. */
export interface Script {
  seed: number;
  plan: Plan;
  commands: Command[];
}

/** Plays a script again, to its end or to the millisecond `until`. A command that is refused is skipped. */
export function replay(plant: Plant, script: Script, until: number = Infinity, onEvent?: Factory['onEvent']): Factory {
  const factory = openFactory(plant, script.plan, script.seed, onEvent);
  for (const command of script.commands) {
    if (command.at > until) break;
    advanceTo(factory, command.at);
    decide(factory, command);
  }
  advanceTo(factory, until);
  return factory;
}
