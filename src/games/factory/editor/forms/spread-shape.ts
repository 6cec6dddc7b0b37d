/** A random value's outline and range, for its small plot and the words under it. */
import { figure } from '../../../../kit/format';
import type { Dist } from '../../model/dist';
import { meanOf, survival } from '../../model/dist-shape';
import { LIMITS } from '../../model/format/limits';

const HALVINGS = 70;

/** The value that this share of draws fall below. */
export function quantileOf(dist: Dist, share: number): number {
  let [low, high]: number[] = [0, LIMITS.minutes];
  for (let step = 0; step < HALVINGS; step++) {
    const middle = (low + high) / 2;
    if (survival(dist, middle) > 1 - share) low = middle;
    else high = middle;
  }
  return high;
}

function boundsOf(dist: Dist): [number, number] | undefined {
  if (typeof dist === 'number') return [dist, dist];
  if ('uniform' in dist) return dist.uniform;
  return 'triangular' in dist ? [dist.triangular[0], dist.triangular[2]] : undefined;
}

export interface Outline {
  /** The plot runs from 0 to here. */
  end: number;
  /** Of equal slices, each from 0 to 1. */
  heights: number[];
}

export function outlineOf(dist: Dist, slices: number): Outline {
  const end = Number((1.1 * (boundsOf(dist)?.[1] ?? quantileOf(dist, 0.995))).toPrecision(2));
  const above = (slice: number): number => (slice === 0 ? 1 : survival(dist, (end * slice) / slices));
  const chances = Array.from({ length: slices }, (_, slice) => above(slice) - above(slice + 1));
  const tallest = Math.max(...chances);
  return { end, heights: chances.map((chance) => chance / tallest || 0) };
}

const rounded = (value: number): string => figure(value < 100 ? Number(value.toPrecision(3)) : Math.round(value));

export function spreadWords(dist: Dist, unit: string): string {
  const bounds = boundsOf(dist);
  const [low, high] = (bounds ?? [quantileOf(dist, 0.025), quantileOf(dist, 0.975)]).map(rounded);
  const range = `${bounds ? 'Always' : '95% are'} from ${low} to ${high} ${unit}.`;
  return `Averages ${rounded(meanOf(dist))} ${unit}. ${range}`;
}
