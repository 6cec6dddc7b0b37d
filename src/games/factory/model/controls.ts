/** Which decisions a level leaves to the player. The others stay as its default plan has them. */
import type { Level } from './format/level-schema';
import { own } from './format/own';
import type { Plan } from './format/plan-schema';
import { LEVER_IDS, leversOf, type Lever } from './levers';
import type { Plant, Purchase } from './plant';

/** The two controls that are lists and not single choices. */
export const DUTIES = 'duties';
export const PRIORITY = 'priority';

export function purchasesOf({ activities }: Plant): Purchase[] {
  return activities.filter((activity) => activity.kind === 'purchase');
}

/** All that a lesson's `controls` can name. */
export function controlIds(plant: Plant): string[] {
  const suppliers = purchasesOf(plant).map((purchase) => LEVER_IDS.setting(purchase, 'supplier'));
  return [...leversOf(plant).map(({ id }) => id), ...suppliers, DUTIES, PRIORITY];
}

export function isOpen({ lesson }: Level, control: string): boolean {
  return lesson?.controls?.includes(control) ?? true;
}

export function openLevers(plant: Plant): Lever[] {
  return leversOf(plant).filter(({ id }) => isOpen(plant.level, id));
}

function rolesOf({ workers }: Plan): string {
  return String(workers.map(({ role }) => role).sort());
}

/** The level's default plan, with what `plan` says for each open control. */
export function withinControls(plant: Plant, plan: Plan): Plan {
  const { level } = plant;
  if (!level.lesson?.controls) return plan;
  const allowed = structuredClone(level.defaultPlan);
  for (const lever of openLevers(plant)) lever.set(allowed, lever.valueIn(plan));
  for (const purchase of purchasesOf(plant)) {
    const { supplier } = own(plan.activities, purchase.id) ?? {};
    if (supplier === undefined || !isOpen(level, LEVER_IDS.setting(purchase, 'supplier'))) continue;
    allowed.activities[purchase.id] = { ...own(allowed.activities, purchase.id), supplier };
  }
  if (isOpen(level, DUTIES) && rolesOf(plan) === rolesOf(allowed)) allowed.workers = structuredClone(plan.workers);
  if (isOpen(level, PRIORITY)) allowed.priority = [...plan.priority];
  return allowed;
}
