/** What a sweep shows: each value's figures, and how it stands against the best. */
import { figure } from '../../../../kit/format';
import type { Lever } from '../../model/levers';
import { interval, type Interval, type Summary } from '../replications';
import type { TextbookAnswer } from '../textbook/answer';
import { compareRuns, type Comparison } from './comparison';
import { bestOf, type Sweep } from './sweep';
import { dollars } from './verdict';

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

/** Why a curve has no best value. */
export function whyNoBest({ points }: Curve): string {
  if (points.length === 0) return 'No value in this range can be used.';
  return points.some(({ summary }) => summary.completed > 0)
    ? 'Every value tried gave the same score.'
    : 'Every value tried lost the level every time. Something else in the plan needs to change first.';
}

/** How one value that was swept did, as a sentence. */
export function standingOf({ points, refused, best }: Curve, value: number | null): string {
  const point = points.find((one) => one.value === value);
  if (!point) return refused.find((one) => one.value === value)?.refusal ?? 'Not tried.';
  const { summary, againstBest } = point;
  const lost = summary.runs - summary.completed;
  const losses = lost > 0 ? ` Lost ${lost} of ${summary.runs} runs.` : '';
  if (point === best || !best) return `Scores ${dollars(summary.score.mean)} on average.${losses}`;
  const { mean, verdict } = againstBest.score;
  if (verdict === 'worse') return `${dollars(-mean)} below the best, a real gap.${losses}`;
  if (verdict === 'better' || againstBest.completed.verdict === 'worse') return `Loses the level too often.${losses}`;
  return `${verdict === 'same' ? 'Exactly as good as the best.' : 'As good as the best, within luck.'}${losses}`;
}
