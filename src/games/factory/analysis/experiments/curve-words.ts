/** A sweep's curve in plain words, for the lab and the command line alike. */
import { listed } from '../../../../kit/format';
import type { Lever } from '../../model/levers';
import { valueName, type Curve, type CurvePoint } from './curve';
import { dollars, isSmallGap } from './verdict';

/** The unit, unless the lever's name has said what it counts. */
export function unitToAdd({ name, unit }: Lever): string | undefined {
  return name.toLowerCase().endsWith(unit.toLowerCase()) || name.endsWith('how many') ? undefined : unit;
}

export function leverTitle(lever: Lever): string {
  const unit = unitToAdd(lever);
  return unit === undefined ? lever.name : `${lever.name} (${unit})`;
}

/** Why a curve has no best value. */
export function whyNoBest({ points }: Curve): string {
  if (points.length === 0) return 'No value in this range can be used.';
  return points.some(({ summary }) => summary.completed > 0)
    ? 'Every value tried gave the same score.'
    : 'Every value tried lost the level every time. Something else in the plan needs to change first.';
}

/** The values that were skipped, with the reason for the first. */
export function whyNotTried(lever: Lever, { refused }: Curve): string | undefined {
  if (refused.length === 0) return undefined;
  const names = refused.map(({ value }) => valueName(lever, value));
  return `Not tried: ${listed(names)}. ${names.length > 1 ? `At ${names[0]}: ` : ''}${refused[0].refusal}`;
}

/** A best score near zero is no yardstick, so the curve's height is one too. Lost runs would stretch that. */
function isNearBest({ points, best }: Curve, { againstBest }: CurvePoint): boolean {
  if (!best || againstBest.completed.verdict === 'worse') return false;
  const top = best.summary.score.mean;
  const drops = points.flatMap(({ summary }) => (summary.completed === summary.runs ? top - summary.score.mean : []));
  return isSmallGap(againstBest.score.mean, Math.max(Math.abs(top), ...drops));
}

/** Whether it hardly matters which of the values is chosen. */
export function isLevel(curve: Curve): boolean {
  const { points, best } = curve;
  if (points.length < 2) return false;
  return points.every((point) => (best ? isNearBest(curve, point) : point.againstBest.score.verdict === 'same'));
}

function gapWords(curve: Curve, point: CurvePoint): string {
  const { mean, verdict } = point.againstBest.score;
  if (verdict === 'same') return 'Exactly as good as the best.';
  if (isNearBest(curve, point)) return `About as good as the best: within ${dollars(Math.abs(mean))} of it.`;
  if (verdict === 'worse') return `${dollars(-mean)} below the best, a real gap.`;
  if (verdict === 'better' || point.againstBest.completed.verdict === 'worse') return 'Loses the level too often.';
  return `${dollars(Math.abs(mean))} ${mean < 0 ? 'below' : 'above'} the best, which could be luck.`;
}

/** How one value that was swept did, as a sentence. */
export function standingOf(curve: Curve, value: number | null): string {
  const { points, refused, best } = curve;
  const point = points.find((one) => one.value === value);
  if (!point) return refused.find((one) => one.value === value)?.refusal ?? 'Not tried.';
  const { runs, completed, score } = point.summary;
  const losses = completed < runs ? ` Lost ${runs - completed} of ${runs} runs.` : '';
  return `${point === best || !best ? `Scores ${dollars(score.mean)} on average.` : gapWords(curve, point)}${losses}`;
}

function trailsBest(curve: Curve, value: number | undefined): boolean {
  const point = curve.points.find((one) => one.value === value);
  if (!curve.best || !point || isNearBest(curve, point)) return false;
  return [point.againstBest.score, point.againstBest.completed].some(({ verdict }) => verdict === 'worse');
}

function peaksOf({ points }: Curve): number {
  const scores = points.map(({ summary }) => summary.score.mean);
  return scores.filter((score, at) => score > (scores[at - 1] ?? -Infinity) && score > (scores[at + 1] ?? -Infinity))
    .length;
}

/** Why the curve may not look like the one in the lecture. */
export function textbookCaveats(lever: Lever, curve: Curve, textbook: number | undefined): string[] {
  return [
    trailsBest(curve, textbook) &&
      'The textbook’s answer falls short here. Its formula assumes a long, steady run with the rest of the plan ' +
        'sound, so another decision may be the limit, or the run may be too short.',
    lever.id.endsWith('.quantity') &&
      peaksOf(curve) > 1 &&
      'Away from any price break, bumps in the curve come from the last lot: the run ends, and some quantities ' +
        'leave more of it unused. Go by the overall shape.',
  ].filter((caveat) => typeof caveat === 'string');
}
