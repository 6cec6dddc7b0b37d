import type { Conditions } from '../analysis/experiments/trials';
import type { Plan } from '../model/format/plan-schema';
import type { Plant } from '../model/plant';
import type { Origin } from './subject';

/** What both kinds of experiment are given. */
export interface Bench {
  levelKey: string;
  /** For how long the textbook's answer is kept back, where homework asks for it. */
  seal: string | undefined;
  plant: Plant;
  origin: Origin;
  /** The origin's plan with the student's changes. */
  plan: Plan;
  changes: string[];
  /** Why `plan` cannot be taken up at the origin, if it cannot. */
  refusal: string | undefined;
  conditions: Conditions;
  setReplications: (count: number) => void;
  adoptPlan: (plan: Plan) => void;
  /** Takes a plan to the fork at the start. Only a fork from a moment has this. */
  tryFromStart?: (plan: Plan) => void;
}
