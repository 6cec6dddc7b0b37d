import { decide, type Command } from './commands';
import type { Plan } from './format/plan-schema';
import { openFactory } from './open-factory';
import type { Plant } from './plant';
import { advanceOneInstant } from './run';
import type { Factory } from './state';

/** With its level, all that a run depends on. */
export interface Script {
  seed: number;
  plan: Plan;
  commands: Command[];
}

/** A script part of the way through being played. */
export interface Playback {
  factory: Factory;
  script: Script;
  /** How many of the script's commands have been given. */
  given: number;
}

export function openPlayback(plant: Plant, script: Script, onEvent?: Factory['onEvent']): Playback {
  return { factory: openFactory(plant, script.plan, script.seed, onEvent), script, given: 0 };
}

/** Plays on towards the millisecond `until`, for at most so many instants. True once it is there, or the run is over. */
export function playOn(playback: Playback, until: number, instants: number = Infinity): boolean {
  const { factory, script } = playback;
  const { state } = factory;
  for (let played = 0; state.result === null; played++) {
    const command = script.commands.at(playback.given);
    const stop = Math.min(command?.at ?? Infinity, until);
    if (state.now < stop) {
      if (played >= instants) return false;
      advanceOneInstant(factory, stop);
    } else if (command && command.at <= until) {
      playback.given++;
      decide(factory, command);
    } else break;
  }
  return true;
}

/** Plays a script again, to its end or to the millisecond `until`. A command that is refused is skipped. */
export function replay(plant: Plant, script: Script, until: number = Infinity, onEvent?: Factory['onEvent']): Factory {
  const playback = openPlayback(plant, script, onEvent);
  playOn(playback, until);
  return playback.factory;
}
