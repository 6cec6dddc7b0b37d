import exp from '@stdlib/math-base-special-exp';
import ln from '@stdlib/math-base-special-ln';
import { nextUniform, type Stream } from '../../../kit/random';
import { LIMITS } from './format/limits';

export type Dist =
  | number
  | { uniform: [min: number, max: number] }
  | { exponential: number }
  | { normal: [mean: number, sd: number] }
  | { lognormal: [mean: number, sd: number] }
  | { triangular: [min: number, mode: number, max: number] }
  | { weibull: [shape: number, scale: number] };

export const DIST_NAMES = ['uniform', 'exponential', 'normal', 'lognormal', 'triangular', 'weibull'] as const;

function standardExponential(stream: Stream): number {
  return 0 - ln(1 - nextUniform(stream));
}

/** Marsaglia's polar method, which needs no sine: engines disagree on those. */
function standardNormal(stream: Stream): number {
  for (;;) {
    const x = 2 * nextUniform(stream) - 1;
    const y = 2 * nextUniform(stream) - 1;
    const square = x * x + y * y;
    if (square > 0 && square < 1) return x * Math.sqrt((-2 * ln(square)) / square);
  }
}

function normal([mean, sd]: [number, number], stream: Stream): number {
  for (;;) {
    const value = mean + sd * standardNormal(stream);
    if (value >= 0) return value;
  }
}

function lognormal([mean, sd]: [number, number], stream: Stream): number {
  const variance = ln(Math.min(1 + (sd / mean) * (sd / mean), Number.MAX_VALUE));
  return mean * exp(Math.sqrt(variance) * standardNormal(stream) - variance / 2);
}

function triangular([min, mode, max]: [number, number, number], stream: Stream): number {
  const u = nextUniform(stream);
  const width = max - min;
  if (u * width < mode - min) return min + Math.sqrt(u * width * (mode - min));
  return max - Math.sqrt((1 - u) * width * (max - mode));
}

function sample(dist: Exclude<Dist, number>, stream: Stream): number {
  if ('exponential' in dist) return dist.exponential * standardExponential(stream);
  if ('uniform' in dist) return dist.uniform[0] + (dist.uniform[1] - dist.uniform[0]) * nextUniform(stream);
  if ('normal' in dist) return normal(dist.normal, stream);
  if ('lognormal' in dist) return lognormal(dist.lognormal, stream);
  if ('triangular' in dist) return triangular(dist.triangular, stream);
  return dist.weibull[1] * exp(ln(standardExponential(stream)) / dist.weibull[0]);
}

export function draw(dist: Dist, stream: Stream): number {
  return typeof dist === 'number' ? dist : Math.min(sample(dist, stream), LIMITS.minutes);
}

/** The total of `count` separate draws. */
export function drawSum(dist: Dist, stream: Stream, count: number): number {
  if (typeof dist === 'number') return dist * count;
  let total = 0;
  for (let done = 0; done < count; done++) total += draw(dist, stream);
  return total;
}
