import type { FactoryState, Job } from '../state';

/** Counts a finished instance of the job's activity. */
export function complete(state: FactoryState, job: Job, goodUnits: number): void {
  const activity = state.activities[job.activity];
  activity.running--;
  activity.completed++;
  activity.units += goodUnits;
}
