import type { ActivityState } from '../state';

/** Counts a finished instance of an activity. */
export function complete(progress: ActivityState, goodUnits: number): void {
  progress.running--;
  progress.completed++;
  progress.units += goodUnits;
}
