/** An experiment's figures in plain words, for the lab and the command line alike. */
import { counted, exactMoney, figure, roundMoney } from '../../../../kit/format';
import type { Interval } from '../replications';
import type { Comparison, Difference } from './comparison';

export type Format = (value: number) => string;

/** Cents matter only in small sums. */
export const dollars: Format = (value) => (Math.abs(value) < 10 && value !== 0 ? exactMoney : roundMoney)(value);
const tenths = (share: number): string => figure(Math.round(Math.abs(share) * 1000) / 10);
export const rate: Format = (share) => `${tenths(share)}%`;
export const points: Format = (share) => `${share < 0 && tenths(share) !== '0' ? '−' : ''}${tenths(share)} points`;

export function signed(format: Format): Format {
  return (value) => (value > 0 ? `+${format(value)}` : format(value));
}

export function spanOf({ low, high }: Interval, format: Format): string {
  // A unit in words is said once.
  return `${format(low).replace(/ [a-z]+$/, '')} to ${format(high)}`;
}

/** A gap within this share of a score is too small to matter, however sure it is. */
const SMALL_SHARE = 0.015;

export function isSmallGap(gap: number, score: number): boolean {
  return Math.abs(gap) <= SMALL_SHARE * Math.abs(score);
}

/** Whether a change made little or no difference that can be seen. */
export function changesLittle({ original, difference: { score, completed } }: Comparison): boolean {
  if (completed.verdict === 'better' || completed.verdict === 'worse') return false;
  return score.verdict === 'unclear' || isSmallGap(score.mean, original.score.mean);
}

export interface Conclusion {
  tone: 'good' | 'bad' | 'open';
  headline: string;
  reasons: string[];
}

function scoreReason(score: Difference, runs: number): string {
  if (score.verdict === 'same') return 'Both plans scored exactly the same in every run.';
  const gap = `The changed plan scores ${dollars(Math.abs(score.mean))} ${score.mean < 0 ? 'less' : 'more'}`;
  if (runs < 2) return `${gap}, but one run cannot tell a plan from its luck.`;
  const range = `the 95% interval, ${spanOf(score, signed(dollars))},`;
  return score.verdict === 'unclear'
    ? `${gap} on average, but ${range} includes zero. More runs would narrow it.`
    : `${gap} on average, and ${range} does not include zero.`;
}

function onTimeReason(onTime: Difference | null): string[] {
  if (onTime?.verdict !== 'better' && onTime?.verdict !== 'worse') return [];
  return [`The on-time rate really ${onTime.mean > 0 ? 'rises' : 'falls'}, by ${points(Math.abs(onTime.mean))}.`];
}

function headlineOf({ changed, difference: { score, completed } }: Comparison): Omit<Conclusion, 'reasons'> {
  // A run that is lost early stops paying its costs, so its score can flatter it.
  if (completed.verdict === 'worse')
    return { tone: 'bad', headline: 'Worse: the changed plan loses the level more often' };
  if (changed.completed === 0) return { tone: 'bad', headline: 'The changed plan loses the level every time' };
  if (completed.verdict === 'better')
    return { tone: 'good', headline: 'Better: the changed plan wins the level more often' };
  if (score.verdict === 'better') return { tone: 'good', headline: 'Better, and the difference is real' };
  if (score.verdict === 'worse') return { tone: 'bad', headline: 'Worse, and the difference is real' };
  if (score.verdict === 'same') return { tone: 'open', headline: 'No difference in score' };
  return { tone: 'open', headline: 'Too close to call: it could be luck' };
}

export function conclusionOf(comparison: Comparison): Conclusion {
  const { original, changed, difference } = comparison;
  const { runs } = changed;
  const reasons = [scoreReason(difference.score, runs), ...onTimeReason(difference.onTimeRate)];
  if (Math.min(original.completed, changed.completed) < runs) {
    reasons.push(
      `Of ${counted(runs, 'run')}, the original lost ${runs - original.completed} and the changed plan ` +
        `${runs - changed.completed}. A lost run earns no stars, whatever its score.`,
    );
  }
  return { ...headlineOf(comparison), reasons };
}
