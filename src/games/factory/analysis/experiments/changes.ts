import { purchasesOf } from '../../model/controls';
import { own } from '../../model/format/own';
import type { Plan } from '../../model/format/plan-schema';
import { leversOf } from '../../model/levers';
import { priorityOrder } from '../../model/plan';
import type { Plant, Purchase } from '../../model/plant';
import { valueName } from './curve';
import { postOf } from './decisions';

function supplierName(plan: Plan, { id, offers }: Purchase): string {
  return offers.find(({ supplier }) => supplier.id === own(plan.activities, id)?.supplier)?.supplier.name ?? 'none';
}

/** Hiring or firing alone leaves the posts of one plan among those of the other, role by role. */
function dutiesDiffer(before: Plan, after: Plan): boolean {
  const unmatched = [...after.workers];
  const displaced = before.workers.filter((worker) => {
    const index = unmatched.findIndex((other) => postOf(other) === postOf(worker));
    return index < 0 || unmatched.splice(index, 1).length === 0;
  });
  return unmatched.some(({ role, activities }) => activities ?? displaced.some((worker) => worker.role === role));
}

/** How two plans differ, such as "Cut: batch size, from 5 to 8". */
export function changesBetween(plant: Plant, before: Plan, after: Plan): string[] {
  const changes: string[] = [];
  const note = (name: string, say: (plan: Plan) => string): void => {
    if (say(before) !== say(after)) changes.push(`${name}, from ${say(before)} to ${say(after)}`);
  };
  for (const lever of leversOf(plant)) {
    note(lever.name, (plan) => valueName(lever, lever.valueIn(plan) ?? (lever.id.startsWith('slots.') ? 0 : null)));
  }
  for (const purchase of purchasesOf(plant)) note(`${purchase.name}: supplier`, (plan) => supplierName(plan, purchase));
  if (dutiesDiffer(before, after)) changes.push('Who does what');
  if (String(priorityOrder(plant, before.priority)) !== String(priorityOrder(plant, after.priority))) {
    changes.push('The order of priorities');
  }
  return changes;
}
