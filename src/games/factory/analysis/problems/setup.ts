/** What would stop or jam the default setup, each on the thing that would mend it. */
import type { Plant } from '../../model/plant';
import type { Advice } from '../advice';
import { unitsOf } from '../explain';
import { planWarnings } from '../plan-warnings';
import { finding, type Finding } from './problem';
import { soundSettings } from './working-part';

function placeOf({ bins }: Plant, { bin }: Advice): string {
  if (bin === undefined) return 'defaultPlan';
  const { station, part } = bins[bin];
  return `stations[${station.index}]${station.spec.kind === 'storage' ? '' : `.capacity.${part.id}`}`;
}

/** The plan's warnings speak to a player. */
function toAuthor(text: string): string {
  return text
    .replace(/^You have/, 'There is')
    .replace(/^You are buying/, 'It buys')
    .replace('you will start', 'the player starts');
}

export function setupProblems(plant: Plant): Finding[] {
  return planWarnings(plant, soundSettings(plant)).map((advice) => ({
    ...finding('defaultPlan', `Default setup: ${toAuthor(advice.text)}`),
    shownAt: placeOf(plant, advice),
  }));
}

/** A bucket too small for one cycle, which no plan can mend. */
export function* tightBuckets({ activities, level }: Plant): Generator<Finding> {
  for (const activity of activities) {
    // The default setup's own warning says it for an operation that it runs.
    if (activity.kind !== 'operation' || Object.hasOwn(level.defaultPlan.activities, activity.id)) continue;
    for (const { bin, units } of [...activity.inputs, { bin: activity.output, units: activity.yield }]) {
      if (units <= bin.capacity) continue;
      const message = `“${activity.name}” can never start: one cycle handles ${unitsOf(bin, units)}, and ${bin.station.name} holds only ${bin.capacity}.`;
      yield finding(`stations[${bin.station.index}].capacity.${bin.part.id}`, message);
    }
  }
}
