import type { Stream } from '../../../../kit/random';
import { draw, drawSum } from '../../model/dist';
import { NONE, type Factory, type Job } from '../../model/state';

/** Minutes that a job's present step could have been given when it began, drawn as its activity draws them. */
export function drawStepTime({ plant, state }: Factory, job: Job, stream: Stream): number {
  if (job.activity === NONE) {
    return draw(plant.assetTypes[state.assets[job.asset].type].spec.maintenance?.time ?? 0, stream);
  }
  const activity = plant.activities[job.activity];
  if (activity.kind === 'shipping') return draw(activity.time, stream);
  const { workers } = plant.level;
  const pace = draw(workers.pace, stream);
  if (activity.kind === 'operation' && job.step === 'work') {
    return (draw(activity.setup, stream) + drawSum(activity.time, stream, job.units / activity.yield)) * pace;
  }
  const distance = plant.routes.distance(job.from, job.to);
  if (activity.kind !== 'transport' || job.step === 'fetch') return (distance / workers.speed) * pace;
  if (job.step === 'load' || job.step === 'unload') return job.units * activity.handling * pace;
  const { spec } = activity.equipment;
  return (distance / spec.speed) * pace * draw(spec.pace, stream);
}
