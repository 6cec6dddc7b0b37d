/** What a distribution says on average and in its tails. For advice and display: no run depends on these. */
import exp from '@stdlib/math-base-special-exp';
import ln from '@stdlib/math-base-special-ln';
import type { Dist } from './dist';

/** Stirling's series, shifted up to where it is good to ten digits. */
function gamma(x: number): number {
  if (x < 12) return gamma(x + 1) / x;
  const series = 1 / (12 * x) - 1 / (360 * x * x * x) + 1 / (1260 * x * x * x * x * x);
  return exp((x - 0.5) * ln(x) - x + 0.5 * ln(2 * Math.PI) + series);
}

/** The chance that a standard normal is above `z`: Abramowitz and Stegun 26.2.17, good to seven places. */
function normalTail(z: number): number {
  if (z < 0) return 1 - normalTail(-z);
  const t = 1 / (1 + 0.2316419 * z);
  return (
    normalDensity(z) * t * (0.31938153 + t * (-0.356563782 + t * (1.781477937 + t * (-1.821255978 + t * 1.330274429))))
  );
}

function normalDensity(z: number): number {
  return exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);
}

export function meanOf(dist: Dist): number {
  if (typeof dist === 'number') return dist;
  if ('exponential' in dist) return dist.exponential;
  if ('uniform' in dist) return (dist.uniform[0] + dist.uniform[1]) / 2;
  if ('triangular' in dist) return (dist.triangular[0] + dist.triangular[1] + dist.triangular[2]) / 3;
  if ('lognormal' in dist) return dist.lognormal[0];
  if ('weibull' in dist) return dist.weibull[1] * gamma(1 + 1 / dist.weibull[0]);
  // Negative draws are made again, which lifts the mean.
  const [mean, sd] = dist.normal;
  return sd === 0 ? mean : mean + (sd * normalDensity(mean / sd)) / normalTail(-mean / sd);
}

/** The chance that a draw is above `x`, for `x` from 0. */
export function survival(dist: Dist, x: number): number {
  if (typeof dist === 'number') return Number(dist > x);
  if ('exponential' in dist) return exp(-x / dist.exponential);
  if ('weibull' in dist) return exp(-exp(dist.weibull[0] * ln(x / dist.weibull[1])));
  if ('normal' in dist) {
    const [mean, sd] = dist.normal;
    return sd === 0 ? Number(mean > x) : normalTail((x - mean) / sd) / normalTail(-mean / sd);
  }
  if ('lognormal' in dist) {
    const [mean, sd] = dist.lognormal;
    const variance = ln(1 + (sd / mean) * (sd / mean));
    return sd === 0 ? Number(mean > x) : normalTail((ln(x / mean) + variance / 2) / Math.sqrt(variance));
  }
  const [min, max] = 'uniform' in dist ? dist.uniform : [dist.triangular[0], dist.triangular[2]];
  if (x >= max) return 0;
  if (x <= min) return 1;
  if ('uniform' in dist) return (max - x) / (max - min);
  const mode = dist.triangular[1];
  if (x < mode) return 1 - ((x - min) * (x - min)) / ((max - min) * (mode - min));
  return ((max - x) * (max - x)) / ((max - min) * (max - mode));
}
