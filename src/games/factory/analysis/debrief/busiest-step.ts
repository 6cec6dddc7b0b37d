import { percent } from '../../../../kit/format';
import { fleetLoad } from './loads';
import type { RunRecord } from './record';

/** For a run with no bottleneck to blame, where a line still has a step with least to spare. */
export function busiestStep(record: RunRecord): string | undefined {
  const steps = record.factory.plant.assetTypes
    .filter(({ kind }) => kind === 'machine')
    .map((type) => ({ name: type.name.toLowerCase(), load: fleetLoad(record, type) }))
    .filter(({ load }) => load > 0)
    .sort((a, b) => b.load - a.load);
  const [first, second] = [steps.at(0), steps.at(1)];
  if (!first) return undefined;
  const next = second ? ` Next came the ${second.name}, at ${percent(second.load)}.` : '';
  return `The busiest step was the ${first.name}, tied up ${percent(first.load)} of the time.${next}`;
}
