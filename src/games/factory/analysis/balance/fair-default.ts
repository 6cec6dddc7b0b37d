/** A default setup that wins, and that a player can clearly beat. */
import { openLevers } from '../../model/controls';
import type { Plan } from '../../model/format/plan-schema';
import type { Plant } from '../../model/plant';
import type { Report } from '../../model/report';
import type { Steps } from '../experiments/steps';
import { planWarnings } from '../plan-warnings';
import { recordOf } from '../solver/solve';
import { reachedByAllBut } from '../solver/stars';
import { isPlayable } from './plain-plans';

/** How far a default's score should fall short, at least and ideally, as a share of the best. */
const LEAST_ROOM = 0.05;
const IDEAL_ROOM = 0.35;
const FIRST_LOOK = 10;

export interface Tried {
  plan: Plan;
  runs: Report[];
}

/** Plays a plan on fresh seeds: all of them, or the first few. */
export type Tester = (plan: Plan, runs?: number) => Steps<Tried>;

export function winsReliably({ runs }: Tried): boolean {
  return recordOf(runs).completed >= 0.9 * runs.length;
}

/** Its usual score is clearly below what the best plan earns nine times in ten. */
export function leavesRoom(usual: Tried, best: Tried): boolean {
  const room = Math.max(2, LEAST_ROOM * Math.abs(recordOf(best.runs).meanScore));
  return reachedByAllBut(usual.runs, 0.5) <= reachedByAllBut(best.runs, 0.1) - room;
}

/** Ways to be wasteful and still safe: spare people and assets, other lots and loads, and more stock. */
const WASTES: [spare: number, size: number, stock: number][] = [
  [1, 1, 1],
  [1, 0.5, 1.5],
  [1, 2, 1.5],
  [2, 1, 1],
  [3, 0.5, 2],
  [0, 0.5, 1.5],
  [0, 0.25, 2],
  [0, 2, 2],
  [0, 3, 3],
];

export function wastefulPlans(plant: Plant, best: Plan): Plan[] {
  const mostWarnings = planWarnings(plant, best).length;
  return WASTES.flatMap(([spare, size, stock]) => {
    const plan = structuredClone(best);
    for (const lever of openLevers(plant)) {
      const before = structuredClone(plan);
      const value = lever.valueIn(plan);
      if (!value) continue;
      const scale = /\.(quantity|unitLoad|batch)$|^maintenance\./.test(lever.id) ? size : stock;
      const wanted = /^(workers|machines|equipment)\./.test(lever.id) ? value + spare : Math.round(value * scale);
      lever.set(plan, Math.min(Math.max(wanted, lever.least), lever.most));
      if (!isPlayable(plant, plan) || planWarnings(plant, plan).length > mostWarnings) Object.assign(plan, before);
    }
    return JSON.stringify(plan) === JSON.stringify(best) ? [] : plan;
  });
}

/** The candidate that wins and leaves about the right room, if any does. */
export function* fairDefault(candidates: Plan[], best: Tried, test: Tester): Steps<Tried | undefined> {
  const top = recordOf(best.runs).meanScore;
  const offIdeal = ({ runs }: Tried): number => Math.abs(top - IDEAL_ROOM * Math.abs(top) - recordOf(runs).meanScore);
  const isFair = (tried: Tried): boolean => winsReliably(tried) && leavesRoom(tried, best);
  const glimpses: Tried[] = [];
  for (const plan of candidates) glimpses.push(yield* test(plan, FIRST_LOOK));
  for (const { plan } of glimpses.filter(isFair).sort((a, b) => offIdeal(a) - offIdeal(b))) {
    const tried = yield* test(plan);
    if (isFair(tried)) return tried;
  }
  return undefined;
}
