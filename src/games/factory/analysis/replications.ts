import tQuantile from '@stdlib/stats-base-dists-t-quantile';
import type { Plan } from '../model/format/plan-schema';
import type { Plant } from '../model/plant';
import { toEnd } from './experiments/steps';
import { lostRuns, tryPlan, type Run } from './experiments/trials';

export interface Interval {
  mean: number;
  low: number;
  high: number;
}

export interface Summary {
  profit: Interval;
  score: Interval;
  /** `null` when no run had an order to judge. */
  onTimeRate: Interval | null;
  runs: number;
  /** How many of the runs were not lost. */
  completed: number;
}

/** Runs a plan, unchanged to the end, on `count` seeds in a row. */
export function replicate(plant: Plant, plan: Plan, firstSeed: number, count: number): Run[] {
  return toEnd(tryPlan(plant, plan, { firstSeed, replications: count }));
}

/** The mean with its 95% t-interval. */
export function interval(values: number[]): Interval {
  const [first] = values;
  // Summing differences keeps the mean of equal values exact.
  const mean = first + values.reduce((total, value) => total + (value - first), 0) / values.length;
  if (values.length < 2) return { mean, low: mean, high: mean };
  const variance = values.reduce((total, value) => total + (value - mean) * (value - mean), 0) / (values.length - 1);
  const margin = tQuantile(0.975, values.length - 1) * Math.sqrt(variance / values.length);
  return { mean, low: mean - margin, high: mean + margin };
}

function shareInterval(shares: number[]): Interval {
  const { mean, low, high } = interval(shares);
  return { mean, low: Math.max(0, low), high: Math.min(1, high) };
}

export function summarise(runs: Run[]): Summary {
  const rates = runs.flatMap((run) => run.onTimeRate ?? []);
  return {
    profit: interval(runs.map((run) => run.profit)),
    score: interval(runs.map((run) => run.score)),
    onTimeRate: rates.length > 0 ? shareInterval(rates) : null,
    runs: runs.length,
    completed: runs.length - lostRuns(runs),
  };
}
