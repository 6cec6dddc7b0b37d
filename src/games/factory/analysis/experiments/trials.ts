/** One plan, played many times from the start or from a moment in a run. */
import { capitalised } from '../../../../kit/format';
import { describeFault } from '../../../../kit/reading/fault';
import { readShape } from '../../../../kit/reading/shape-faults';
import { decide } from '../../model/commands';
import { planFaults } from '../../model/format/plan-faults';
import { planSchema, type Plan } from '../../model/format/plan-schema';
import { openFactory } from '../../model/open-factory';
import type { Plant } from '../../model/plant';
import { reportOn, type Report } from '../../model/report';
import { advanceOneInstant } from '../../model/run';
import type { Factory, FactoryState } from '../../model/state';
import { decisionsTowards } from './decisions';
import { forkWithFreshLuck } from './fresh-luck';
import { onTimeRate } from './on-time';
import { asPiece, type Steps } from './steps';

/** What all the plans of an experiment share. On the same seeds they meet the same luck: common random numbers. */
export interface Conditions {
  /** Left out, each run begins at time zero. */
  moment?: FactoryState;
  firstSeed: number;
  replications: number;
}

export interface Run extends Report {
  onTimeRate: number | null;
}

/** A plan that cannot be taken up. The message is for the player. */
export class RefusedPlanError extends Error {}

/** Above every seed that the game draws for a run, which has 32 bits. */
const FIRST_LAB_SEED = 5_000_000_001;
/** Well under a real millisecond of work. */
const INSTANTS_IN_A_STEP = 200;

/** The first of `count` seeds in a row, none of which is the run's own. */
export function firstLabSeed(runSeed: number | undefined, count: number): number {
  const clashes = runSeed !== undefined && runSeed >= FIRST_LAB_SEED && runSeed < FIRST_LAB_SEED + count;
  return clashes ? runSeed + 1 : FIRST_LAB_SEED;
}

/** Why a plan cannot be taken up at the start or at a moment, or `undefined` when it can. */
export function planRefusal(plant: Plant, plan: Plan, moment?: FactoryState): string | undefined {
  const { limit } = plant.level.workers;
  if (plan.workers.length > limit)
    return `That makes ${plan.workers.length} workers in all, and the level allows ${limit}.`;
  if (moment) return decisionsTowards(plant, moment, plan).refusal;
  const shape = readShape(planSchema, plan);
  const [fault] = shape.ok ? planFaults(plant, plan) : shape.faults;
  return fault && (fault.place === '' ? capitalised(fault.message) : describeFault(fault));
}

function opener(plant: Plant, plan: Plan, moment: FactoryState | undefined): (seed: number) => Factory {
  if (!moment) return (seed) => openFactory(plant, plan, seed);
  const transition = decisionsTowards(plant, moment, plan);
  if (transition.refusal !== undefined) throw new RefusedPlanError(transition.refusal);
  return (seed) => {
    const factory = forkWithFreshLuck(plant, moment, seed);
    for (const decision of transition.decisions) decide(factory, decision);
    return factory;
  };
}

/** The plan stays as it is to the end of each run. It must have passed `planRefusal`. */
export function* tryPlan(plant: Plant, plan: Plan, { moment, firstSeed, replications }: Conditions): Steps<Run[]> {
  const open = opener(plant, plan, moment);
  const runs: Run[] = [];
  while (runs.length < replications) {
    const factory = open(firstSeed + runs.length);
    while (factory.state.result === null) {
      playOn(factory);
      yield runs.length / replications;
    }
    runs.push({ ...reportOn(factory), onTimeRate: onTimeRate(factory) });
  }
  return runs;
}

function playOn(factory: Factory): void {
  for (let left = INSTANTS_IN_A_STEP; left > 0 && factory.state.result === null; left--) advanceOneInstant(factory);
}

export function* tryPlans(plant: Plant, plans: Plan[], conditions: Conditions): Steps<Run[][]> {
  const results: Run[][] = [];
  for (const plan of plans)
    results.push(yield* asPiece(results.length, plans.length, tryPlan(plant, plan, conditions)));
  return results;
}

/** Runs that ended early: bankrupt, or with too many failed orders. */
export function lostRuns(runs: Report[]): number {
  return runs.filter(({ result }) => result !== 'completed').length;
}
