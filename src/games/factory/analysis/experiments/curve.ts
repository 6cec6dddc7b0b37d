/** What a sweep shows: each value's figures, and how it stands against the best. */
import { figure } from '../../../../kit/format';
import type { Lever } from '../../model/levers';
import { interval, type Interval, type Summary } from '../replications';
import type { TextbookAnswer } from '../textbook/answer';
import { compareRuns, type Comparison } from './comparison';
import { bestOf, type Sweep } from './sweep';

export interface CurvePoint {
  value: number | null;
  summary: Summary;
  /** This value's figures less the best one's, seed by seed. */
  againstBest: Comparison['difference'];
  /** The benchmark's quantity, where the textbook has one. */
  measured?: Interval;
}

export interface Curve extends Omit<Sweep, 'trials'> {
  points: CurvePoint[];
  /** Left out when every value was refused, lost every run or scored the same. */
  best?: CurvePoint;
}

export function curveOf({ trials, ...sweep }: Sweep, answer: TextbookAnswer | undefined): Curve {
  const top = bestOf(trials);
  if (!top) return { ...sweep, points: [] };
  const measure = answer?.benchmark?.measure;
  const points = trials.map(({ value, runs }): CurvePoint => {
    const { changed, difference } = compareRuns(top.runs, runs);
    return { value, summary: changed, againstBest: difference, measured: measure && interval(runs.map(measure)) };
  });
  const flat = points.length > 1 && points.every(({ againstBest }) => againstBest.score.verdict === 'same');
  const hopeless = points.every(({ summary }) => summary.completed === 0);
  return { ...sweep, points, best: flat || hopeless ? undefined : points[trials.indexOf(top)] };
}

/** The whole number that a plan can hold for the textbook's answer. */
export function textbookValue(answer: TextbookAnswer | undefined): number | undefined {
  return answer?.value === undefined || !Number.isFinite(answer.value) ? undefined : Math.round(answer.value);
}

export function valueName({ id }: Pick<Lever, 'id'>, value: number | null | undefined): string {
  if (typeof value === 'number') return figure(value);
  return id.startsWith('maintenance.') ? 'never' : 'none';
}
