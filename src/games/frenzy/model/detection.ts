/** Signal detection theory's account of a shift. A trial that ran out of time has no answer, and is left out. */
import normalQuantile from '@stdlib/stats-base-dists-normal-quantile';
import { outcomeOf, type Outcome, type TrialRecord } from './trial';

export interface Detection {
  /** d′: how well present figures were told from absent ones. 0 is guessing. */
  sensitivity: number;
  /** Below 0 leans to Yes, and above 0 to No. */
  criterion: number;
}

export function trialsWith(log: readonly TrialRecord[], outcome: Outcome): TrialRecord[] {
  return log.filter((trial) => outcomeOf(trial) === outcome);
}

/** `undefined` unless figures of both kinds were answered. */
export function detectionOf(log: readonly TrialRecord[]): Detection | undefined {
  const zOfYes = (yes: Outcome, no: Outcome): number | undefined => {
    const count = trialsWith(log, yes).length;
    const total = count + trialsWith(log, no).length;
    // Half a trial is added to each side, so that a rate of 0 or 1 has a finite z.
    return total === 0 ? undefined : normalQuantile((count + 0.5) / (total + 1), 0, 1);
  };
  const [hits, falseAlarms] = [zOfYes('hit', 'miss'), zOfYes('false-alarm', 'correct-rejection')];
  if (hits === undefined || falseAlarms === undefined) return undefined;
  return { sensitivity: hits - falseAlarms, criterion: -(hits + falseAlarms) / 2 };
}

export function medianResponseMs(trials: readonly TrialRecord[]): number | undefined {
  const times = trials.map(({ responseMs }) => responseMs).sort((a, b) => a - b);
  const middle = (times.length - 1) / 2;
  return times.length === 0 ? undefined : (times[Math.floor(middle)] + times[Math.ceil(middle)]) / 2;
}
