import { fleetOf } from './assets';
import type { Plan } from './format/plan-schema';
import { emptyPlan, countsOf } from './plan';
import { staffOf } from './staff';
import type { Factory } from './state';

/** The plan as the player's decisions have left it, without those about to be fired or sold. */
export function currentPlan({ plant, state }: Factory): Plan {
  const plan = emptyPlan();
  for (const { role, activities, leaving } of staffOf(state)) {
    if (!leaving) plan.workers.push(activities ? { role, activities } : { role });
  }
  for (const type of plant.assetTypes) {
    const interval = state.maintenance[type.index];
    countsOf(plan, type.kind)[type.id] = fleetOf(state, type).filter((asset) => !asset.leaving).length;
    if (interval !== null) plan.maintenance[type.id] = interval;
  }
  for (const { id, index, spec } of plant.stations)
    if (spec.kind === 'storage') plan.slots[id] = state.rentals[index].slots;
  for (const { id, index } of plant.activities) {
    const { settings } = state.activities[index];
    if (settings) plan.activities[id] = settings;
  }
  plan.priority = state.priority.map((index) => plant.activities[index].id);
  return plan;
}
