/** A search, and then a check of what it found on luck that the search never met. */
import { planFaults } from '../../model/format/plan-faults';
import type { Plan } from '../../model/format/plan-schema';
import { countsOf } from '../../model/plan';
import type { Plant } from '../../model/plant';
import { replay } from '../../model/replay';
import { reportOn, type Report } from '../../model/report';
import type { Steps } from '../experiments/steps';
import { textbookPlan } from '../textbook/textbook';
import { searchPlans, type SearchOptions } from './search';
import { proposeStars, type Stars } from './stars';

/** The check runs from this seed, so that the tests' seeds, 1 to 100, set neither the plans nor the stars. */
const FIRST_SEED = 2_000_001;
const CHECK_RUNS = 300;
/** Steps of the model after which the check of a very long level is cut short. */
const CHECK_WORK = 20_000_000;
const SEARCH_SHARE = 0.95;

export interface TrackRecord {
  runs: number;
  completed: number;
  /** By the stars that the level has now. */
  threeStars: number;
  meanScore: number;
}

export interface Solution {
  plan: Plan;
  /** Runs simulated by the search. */
  searched: number;
  best: TrackRecord;
  default: TrackRecord;
  stars: Stars | null;
}

/** The plan's runs on seeds that no search has met. */
export function* check(
  plant: Plant,
  plan: Plan,
  runs: number = CHECK_RUNS,
  mostWork: number = CHECK_WORK,
): Steps<Report[]> {
  const reports: Report[] = [];
  for (let work = 0; reports.length < runs && work < mostWork;) {
    const factory = replay(plant, { seed: FIRST_SEED + reports.length, plan, commands: [] });
    reports.push(reportOn(factory));
    work += factory.state.steps;
    yield SEARCH_SHARE;
  }
  return reports;
}

/** The plan with every place filled by a handler, and every asset and slot on offer, if the cash stretches to that. */
export function lavishPlan(plant: Plant, plan: Plan): Plan | undefined {
  const lavish = structuredClone(plan);
  while (lavish.workers.length < plant.level.workers.limit) lavish.workers.push({ role: 'handler' });
  for (const type of plant.assetTypes) countsOf(lavish, type.kind)[type.id] = type.spec.limit;
  for (const { id, spec } of plant.stations) if (spec.kind === 'storage') lavish.slots[id] = spec.slots;
  return planFaults(plant, lavish).next().done ? lavish : undefined;
}

export function recordOf(reports: Report[]): TrackRecord {
  return {
    runs: reports.length,
    completed: reports.filter(({ result }) => result === 'completed').length,
    threeStars: reports.filter(({ stars }) => stars === 3).length,
    meanScore: Math.round((100 * reports.reduce((total, { score }) => total + score, 0)) / reports.length) / 100,
  };
}

/** Yields its progress, from 0 to 1, often enough for a caller to show it or to give up. */
export function* solve(plant: Plant, options?: SearchOptions): Steps<Solution> {
  const searching = searchPlans(plant, options);
  let step = searching.next();
  for (; !step.done; step = searching.next()) yield SEARCH_SHARE * step.value;
  const { plan, runs } = step.value;
  const best = yield* check(plant, plan);
  const usual = yield* check(plant, plant.level.defaultPlan);
  const byTheBook = plant.level.lesson ? textbookPlan(plant, plan) : undefined;
  const deserving = byTheBook ? [best, yield* check(plant, byTheBook)] : [best];
  const everything = lavishPlan(plant, plan);
  const lavish = everything ? yield* check(plant, everything) : [];
  return {
    plan,
    searched: runs,
    best: recordOf(best),
    default: recordOf(usual),
    stars: proposeStars({ deserving, usual, lavish }) ?? null,
  };
}
