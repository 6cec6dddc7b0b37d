import { figure } from '../../../kit/format';
import { LIMITS } from './format/limits';
import type { Factory } from './state';
import { MINUTE } from './time';

/** A run that would never end. The message is for the level's author. */
export class RunawayError extends Error {}

/** Each activity's count of steps so far. */
export function stepCounts({ state }: Factory): number[] {
  return state.activities.map((activity) => activity.steps);
}

function busiest(factory: Factory, before: number[] = []): string {
  const counts = stepCounts(factory).map((steps, index) => steps - (before[index] ?? 0));
  const index = counts.indexOf(Math.max(...counts));
  return `The busiest activity is "${factory.plant.activities[index].id}" (activities[${index}]).`;
}

/** `before` holds the step counts from earlier in the same instant. */
export function endlessInstant(factory: Factory, before: number[] | undefined): RunawayError {
  const limit = figure(LIMITS.stepsInOneInstant);
  return new RunawayError(
    `The run stopped at minute ${factory.state.now / MINUTE} after ${limit} steps within one instant: ` +
      `a loop takes no time. ${busiest(factory, before)} Give some step in its loop a time above 0.`,
  );
}

export function endlessRun(factory: Factory): RunawayError {
  const limit = figure(LIMITS.stepsInOneRun);
  return new RunawayError(
    `The run stopped at minute ${Math.round(factory.state.now / MINUTE)}, at the limit of ${limit} steps in all. ` +
      `${busiest(factory)} Shorten the horizon, or make that activity's steps longer.`,
  );
}
