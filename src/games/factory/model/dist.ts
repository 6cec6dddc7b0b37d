import exp from '@stdlib/math-base-special-exp';
import stdlibLn from '@stdlib/math-base-special-ln';
import { nextUniform, type Stream } from '../../../kit/random';
import { LIMITS } from './format/limits';

/** A bundler reads a CommonJS default through a getter at every call. */
const ln = stdlibLn;

export type Dist =
  | number
  | { uniform: [min: number, max: number] }
  | { exponential: number }
  | { normal: [mean: number, sd: number] }
  | { lognormal: [mean: number, sd: number] }
  | { triangular: [min: number, mode: number, max: number] }
  | { weibull: [shape: number, scale: number] };

export const DIST_NAMES = ['uniform', 'exponential', 'normal', 'lognormal', 'triangular', 'weibull'] as const;

/** Every field that a `Dist` may have. */
type AnyDist = { [Name in (typeof DIST_NAMES)[number]]?: Extract<Dist, Record<Name, unknown>>[Name] };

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

function normal(mean: number, sd: number, stream: Stream): number {
  for (;;) {
    const value = mean + sd * standardNormal(stream);
    if (value >= 0) return value;
  }
}

function lognormal(mean: number, sd: number, stream: Stream): number {
  const variance = ln(Math.min(1 + (sd / mean) * (sd / mean), Number.MAX_VALUE));
  return mean * exp(Math.sqrt(variance) * standardNormal(stream) - variance / 2);
}

function triangular(min: number, mode: number, max: number, stream: Stream): number {
  const u = nextUniform(stream);
  const width = max - min;
  if (u * width < mode - min) return min + Math.sqrt(u * width * (mode - min));
  return max - Math.sqrt((1 - u) * width * (max - mode));
}

function sample(dist: AnyDist, stream: Stream): number {
  // Reading a field that may be missing is several times faster than `in`, and indexing than destructuring.
  const { exponential: mean, triangular: three } = dist;
  if (mean !== undefined) return mean * standardExponential(stream);
  if (three) return triangular(three[0], three[1], three[2], stream);
  if (dist.uniform) return dist.uniform[0] + (dist.uniform[1] - dist.uniform[0]) * nextUniform(stream);
  if (dist.normal) return normal(dist.normal[0], dist.normal[1], stream);
  if (dist.lognormal) return lognormal(dist.lognormal[0], dist.lognormal[1], stream);
  if (dist.weibull) return dist.weibull[1] * exp(ln(standardExponential(stream)) / dist.weibull[0]);
  throw new Error('That is not a distribution.');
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
