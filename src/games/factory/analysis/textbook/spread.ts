/** How far a distribution's draws stray from its mean. */
import type { Dist } from '../../model/dist';
import { meanOf } from '../../model/dist-shape';

export function varianceOf(dist: Dist): number {
  if (typeof dist === 'number') return 0;
  const mean = meanOf(dist);
  if ('exponential' in dist) return mean * mean;
  if ('lognormal' in dist) return dist.lognormal[1] * dist.lognormal[1];
  if ('uniform' in dist) return ((dist.uniform[1] - mean) * (dist.uniform[1] - mean)) / 3;
  if ('triangular' in dist) return dist.triangular.reduce((total, x) => total + (x - mean) * (x - mean), 0) / 12;
  if ('weibull' in dist) {
    // A Weibull's square is a Weibull of half the shape.
    const [shape, scale] = dist.weibull;
    return Math.max(0, meanOf({ weibull: [shape / 2, scale * scale] }) - mean * mean);
  }
  // Negative draws are made again, which narrows it.
  const [centre, sd] = dist.normal;
  return Math.max(0, sd * sd - mean * (mean - centre));
}

export function sdOf(dist: Dist): number {
  return Math.sqrt(varianceOf(dist));
}
