/** Finds a gap in the flow that the player cannot close, because the lesson fixes the missing activity. */
import { listed } from '../../../../kit/format';
import { isOpen } from '../../model/controls';
import type { Plan } from '../../model/format/plan-schema';
import { LEVER_IDS } from '../../model/levers';
import type { Activity, Plant } from '../../model/plant';
import type { Advice } from '../advice';
import { emptiersOf, fillersOf } from '../flows';

/** The settings without which an activity is off. */
const NEEDED = {
  purchase: ['reorderPoint', 'quantity'],
  transport: ['unitLoad'],
  operation: ['batch'],
  shipping: [],
} as const;

export function cutOffWarnings(plant: Plant, plan: Plan): Advice[] {
  if (!plant.level.lesson?.controls) return [];
  const canRun = (activity: Activity): boolean =>
    Object.hasOwn(plan.activities, activity.id) ||
    [...NEEDED[activity.kind]].every((field) => isOpen(plant.level, LEVER_IDS.setting(activity, field)));
  return plant.bins.flatMap((bin) => {
    const fillers = fillersOf(plant, bin);
    const starved = emptiersOf(plant, bin).find(canRun);
    if (!starved || fillers.length === 0 || fillers.some(canRun)) return [];
    const missing = listed(fillers.map(({ name }) => `“${name}”`));
    return {
      text:
        `No ${bin.part.plural} can reach “${starved.name}”: the plan leaves out ${missing}, which the lesson does not ` +
        'let the player switch on. Add it to the plan, or open its controls.',
    };
  });
}
