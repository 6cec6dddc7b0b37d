import { stepProgress } from '../../model/jobs';
import { NONE, type Factory, type Job } from '../../model/state';

/** The units of a transport that are on its trolley, counting them on and off one at a time. */
export function unitsAboard(job: Job, now: number): number {
  if (job.step === 'haul') return job.units;
  const handled = Math.floor(job.units * stepProgress(job, now) + 0.5);
  if (job.step === 'load') return handled;
  return job.step === 'unload' ? job.units - handled : 0;
}

/** The calendar, read once a frame: who has which job, and what is to be seen in each bin. */
export class Roster {
  readonly workerJobs: (Job | undefined)[] = [];
  readonly assetJobs: (Job | undefined)[] = [];
  /** By bin. The model moves a load at the end of its step; on the floor it crosses unit by unit. */
  readonly units: number[] = [];

  read({ plant, state }: Factory): void {
    const { now, stocks } = state;
    this.workerJobs.fill(undefined);
    this.assetJobs.fill(undefined);
    for (let bin = 0; bin < stocks.length; bin++) this.units[bin] = stocks[bin].units;

    for (const job of state.calendar) {
      if (job.worker !== NONE) this.workerJobs[job.worker] = job;
      if (job.asset !== NONE) this.assetJobs[job.asset] = job;
      if (job.activity === NONE) continue;
      const activity = plant.activities[job.activity];
      if (activity.kind === 'shipping') {
        this.units[activity.source.index] -= Math.floor(job.units * stepProgress(job, now));
      } else if (activity.kind === 'transport' && job.step === 'load') {
        this.units[activity.source.index] -= unitsAboard(job, now);
      } else if (activity.kind === 'transport' && job.step === 'unload') {
        this.units[activity.destination.index] += job.units - unitsAboard(job, now);
      }
    }
  }
}
