/** Two plans on the same seeds. Taking differences seed by seed cancels the luck that they share. */
import { interval, summarise, type Interval, type Summary } from '../replications';
import type { Run } from './trials';

/** `unclear`: the interval holds zero, so luck could explain it. `same`: no run differed. */
export type Verdict = 'better' | 'worse' | 'unclear' | 'same';

/** The changed plan's figure less the original's. */
export interface Difference extends Interval {
  verdict: Verdict;
}

export interface Comparison {
  original: Summary;
  changed: Summary;
  difference: { score: Difference; onTimeRate: Difference | null; completed: Difference };
}

function verdictOn(gaps: number[], { low, high }: Interval): Verdict {
  if (gaps.every((gap) => gap === 0)) return 'same';
  // One pair has no spread to judge by.
  if (gaps.length < 2) return 'unclear';
  if (low > 0) return 'better';
  return high < 0 ? 'worse' : 'unclear';
}

function differenceOf(gaps: number[]): Difference {
  const range = interval(gaps);
  return { ...range, verdict: verdictOn(gaps, range) };
}

/** Both lists hold the same seeds in the same order. */
export function compareRuns(original: Run[], changed: Run[]): Comparison {
  const gaps = (measure: (run: Run) => number | null): number[] =>
    original.flatMap((run, index) => {
      const [before, after] = [measure(run), measure(changed[index])];
      return before === null || after === null ? [] : [after - before];
    });
  const onTimeGaps = gaps((run) => run.onTimeRate);
  return {
    original: summarise(original),
    changed: summarise(changed),
    difference: {
      score: differenceOf(gaps((run) => run.score)),
      onTimeRate: onTimeGaps.length > 0 ? differenceOf(onTimeGaps) : null,
      completed: differenceOf(gaps((run) => Number(run.result === 'completed'))),
    },
  };
}
