/** How stars become a score and a status. */
import type { LevelResult } from './results';

/** In rising order. */
export const STATUSES = ['incomplete', 'completed', 'passed'] as const;
export type Status = (typeof STATUSES)[number];

/** What one level is worth. */
export interface Worth {
  /** Points for one, two and three stars. */
  stars: readonly [number, number, number];
  /** How many estimates are asked for, and the points for each. */
  estimates: number;
  estimate: number;
  /** `null` is no limit. */
  attemptLimit: number | null;
}

export const FREE_PLAY: Worth = { stars: [1, 2, 3], estimates: 0, estimate: 0, attemptLimit: null };

export interface Standing {
  points: number;
  outOf: number;
  /** From 0 to 100, and `undefined` until an attempt has ended. */
  score: number | undefined;
  status: Status;
  /** The share of the levels that are done. */
  progress: number;
}

type Scored = readonly [worth: Worth, result: LevelResult];

export function pointsFor([{ stars, estimates, estimate }, { earned, rightEstimates = 0 }]: Scored): number {
  return [0, ...stars][earned] + estimate * Math.min(rightEstimates, estimates);
}

export function mostPointsFor({ stars, estimates, estimate }: Worth): number {
  return stars[2] + estimate * estimates;
}

function isDone([{ attemptLimit }, { best, earned, finished }]: Scored): boolean {
  return earned > 0 || best?.won === true || finished >= (attemptLimit ?? Infinity);
}

export function standingOf(levels: Scored[]): Standing {
  const points = levels.reduce((total, level) => total + pointsFor(level), 0);
  const outOf = levels.reduce((total, [worth]) => total + mostPointsFor(worth), 0);
  const progress = levels.filter(isDone).length / levels.length;
  // Where only written answers earn points, the LMS has nothing to be told.
  const scored = outOf > 0 && levels.some(([, { finished }]) => finished > 0);
  return {
    points,
    outOf,
    score: scored ? Math.round((10_000 * points) / outOf) / 100 : undefined,
    status: levels.every(([, { earned }]) => earned > 0) ? 'passed' : progress === 1 ? 'completed' : 'incomplete',
    progress,
  };
}
