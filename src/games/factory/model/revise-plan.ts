import type { Decision } from './commands';
import { own } from './format/own';
import type { Plan, WorkerPlan } from './format/plan-schema';
import { countsOf } from './plan';

function post({ role, activities }: WorkerPlan): WorkerPlan {
  return activities ? { role, activities } : { role };
}

function put<T>(record: Record<string, T>, id: string, value: T | null): void {
  if (value === null) delete record[id];
  else record[id] = value;
}

/** What a decision means before the run starts: the plan changes, and nothing is paid. */
export function revisePlan(before: Plan, decision: Decision): Plan {
  const plan = structuredClone(before);
  if (decision.kind === 'hire') plan.workers.push(post(decision));
  else if (decision.kind === 'fire') plan.workers.splice(decision.worker, 1);
  else if (decision.kind === 'assign') plan.workers[decision.worker] = post(decision);
  else if (decision.kind === 'maintain') put(plan.maintenance, decision.type.id, decision.minutes);
  else if (decision.kind === 'rent') put(plan.slots, decision.station, decision.slots);
  else if (decision.kind === 'prioritise') plan.priority = decision.priority;
  else if (decision.kind === 'configure') put(plan.activities, decision.activity, decision.settings);
  else if (decision.kind !== 'service') {
    const [{ kind, id }, change] = decision.kind === 'buy' ? [decision.type, 1] : [decision.asset, -1];
    const counts = countsOf(plan, kind);
    counts[id] = (own(counts, id) ?? 0) + change;
  }
  return plan;
}
