import tQuantile from '@stdlib/stats-base-dists-t-quantile';
import type { Plan } from '../model/format/plan-schema';
import { openFactory } from '../model/open-factory';
import type { Plant } from '../model/plant';
import { reportOn, type Report } from '../model/report';
import { runToEnd } from '../model/run';

export interface Interval {
  mean: number;
  low: number;
  high: number;
}

export interface Summary {
  profit: Interval;
  score: Interval;
}

/** Runs a plan, unchanged to the end, on `count` seeds in a row. */
export function replicate(plant: Plant, plan: Plan, firstSeed: number, count: number): Report[] {
  return Array.from({ length: count }, (_, offset) => {
    const factory = openFactory(plant, plan, firstSeed + offset);
    runToEnd(factory);
    return reportOn(factory);
  });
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

export function summarise(runs: Report[]): Summary {
  return { profit: interval(runs.map((run) => run.profit)), score: interval(runs.map((run) => run.score)) };
}
