/** An opening plan's grade: its mean score over seeds that the whole class shares. */
import type { Plan } from '../../model/format/plan-schema';
import type { Steps } from '../experiments/steps';
import { lostRuns, tryPlan } from '../experiments/trials';
import type { MarkingCache } from './cache';
import type { Outcome } from './check';
import { digestOf } from './claim';
import type { Version } from './versions';

export const GRADING_SEEDS = 30;

/** Above the seeds of played runs and of the lab. */
const SEEDS_FROM = 6_000_000_000;

export function firstGradingSeed(classSeed: number): number {
  return SEEDS_FROM + classSeed;
}

/** A lost run earns no stars in play, so nor does a plan that loses half the time, whatever it saves by ending early. */
export function* averageOf(
  { plant, hash }: Version,
  plan: Plan,
  classSeed: number,
  cache: MarkingCache,
): Steps<Outcome> {
  const key = digestOf(hash, classSeed, plan);
  const known = cache.get(key)?.average;
  if (known) return known;
  const runs = yield* tryPlan(plant, plan, { firstSeed: firstGradingSeed(classSeed), replications: GRADING_SEEDS });
  const cents = runs.reduce((total, { score }) => total + Math.round(score * 100), 0);
  const score = Math.round(cents / runs.length) / 100;
  const won = lostRuns(runs) < runs.length / 2;
  const outcome = { won, score, stars: won ? (plant.level.stars?.filter((needed) => score >= needed).length ?? 0) : 0 };
  cache.set(key, { average: outcome });
  return outcome;
}
