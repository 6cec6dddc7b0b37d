/** Running totals, with a copy of them at even steps of time. However long the run, the copies are few. */
import { MINUTE } from '../../model/time';

/** At this many buckets, neighbours merge in pairs. */
export const MOST_BUCKETS = 360;

export interface Tally {
  /** By channel. Those that count time are whole numbers, so no way of dividing the time can change them. */
  totals: number[];
  /** `marks[n]` is `totals` as it stood at `n * step`. A channel opened since then is missing from it. */
  marks: number[][];
  /** Milliseconds. */
  step: number;
}

export function openTally(): Tally {
  return { totals: [], marks: [], step: MINUTE };
}

/** Returns the first of so many new channels. */
export function openChannels({ totals }: Tally, count: number): number {
  const first = totals.length;
  for (let left = count; left > 0; left--) totals.push(0);
  return first;
}

export function nextMarkAt({ marks, step }: Tally): number {
  return marks.length * step;
}

export function mark(tally: Tally): void {
  if (tally.marks.push([...tally.totals]) <= MOST_BUCKETS) return;
  tally.marks = tally.marks.filter((_, index) => index % 2 === 0);
  tally.step *= 2;
}

/** A stretch of the run, in milliseconds. */
export interface Bucket {
  from: number;
  to: number;
  /** How much a channel grew during it. */
  gain: (channel: number) => number;
}

/** The run up to `now` in at most `most` buckets. The last takes in a remainder too short to give a fair average. */
export function bucketsOf({ totals, marks, step }: Tally, now: number, most: number = MOST_BUCKETS): Bucket[] {
  const stride = Math.max(1, Math.ceil(marks.length / most));
  const count = now === 0 ? 0 : Math.max(1, Math.round(now / (stride * step)));
  return Array.from({ length: count }, (_, index) => {
    const last = index === count - 1;
    const [before, after] = [marks[index * stride], last ? totals : marks[(index + 1) * stride]];
    return {
      from: index * stride * step,
      to: last ? now : (index + 1) * stride * step,
      gain: (channel) => (after[channel] ?? 0) - (before[channel] ?? 0),
    };
  });
}
