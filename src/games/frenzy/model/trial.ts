export type Answer = 'yes' | 'no' | 'none';
export type Outcome = 'hit' | 'miss' | 'false-alarm' | 'correct-rejection' | 'out-of-time';

/** One trial as the summary and the CSV give it. */
export interface TrialRecord {
  room: number;
  /** Tracks in the figure. */
  size: number;
  /** The room's surplus tracks when the figure was shown. */
  clutter: number;
  present: boolean;
  answer: Answer;
  responseMs: number;
}

export function outcomeOf({ present, answer }: Pick<TrialRecord, 'present' | 'answer'>): Outcome {
  if (answer === 'none') return 'out-of-time';
  if (present) return answer === 'yes' ? 'hit' : 'miss';
  return answer === 'yes' ? 'false-alarm' : 'correct-rejection';
}

export function isRight(trial: TrialRecord): boolean {
  return trial.answer === (trial.present ? 'yes' : 'no');
}

/** Right answers in a row, up to the last. */
export function streakOf(log: readonly TrialRecord[]): number {
  return log.reduce((streak, trial) => (isRight(trial) ? streak + 1 : 0), 0);
}

const SIZES = { least: 3, first: 4, most: 7 } as const;
/** Three up and one down settles near 79% right. */
const RIGHT_TO_GROW = 3;

/** Tracks in the next figure: one more after each few right answers in a row, and one fewer after a wrong one. */
export function sizeAfter(log: readonly TrialRecord[]): number {
  let [size, streak]: number[] = [SIZES.first, 0];
  for (const trial of log) {
    streak = isRight(trial) ? streak + 1 : 0;
    if (streak === 0) size = Math.max(SIZES.least, size - 1);
    else if (streak % RIGHT_TO_GROW === 0) size = Math.min(SIZES.most, size + 1);
  }
  return size;
}
