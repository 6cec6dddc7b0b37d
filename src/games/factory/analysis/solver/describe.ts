import { figure } from '../../../../kit/format';
import { chosenOffer } from '../../model/activities/purchase';
import { PRIORITY, isOpen, openLevers, purchasesOf } from '../../model/controls';
import { own } from '../../model/format/own';
import type { Plan } from '../../model/format/plan-schema';
import { LEVER_IDS } from '../../model/levers';
import { priorityOrder } from '../../model/plan';
import type { Plant } from '../../model/plant';

/** What a plan says for the level's open controls, a line for each that is set. */
export function describePlan(plant: Plant, plan: Plan): string[] {
  const { level, activities } = plant;
  const numbers = openLevers(plant).flatMap(({ name, valueIn }) => {
    const value = valueIn(plan);
    return value === undefined ? [] : `${name} = ${figure(value)}`;
  });
  const suppliers = purchasesOf(plant).flatMap((purchase) => {
    const settings = own(plan.activities, purchase.id);
    if (!settings || !isOpen(level, LEVER_IDS.setting(purchase, 'supplier'))) return [];
    return `${purchase.name}: supplier = ${chosenOffer(purchase, settings).supplier.name}`;
  });
  const order = priorityOrder(plant, plan.priority).map((index) => activities[index].name);
  const priorities = isOpen(level, PRIORITY) && plan.priority.length > 0 ? [`Priorities = ${order.join(', ')}`] : [];
  return [...numbers, ...suppliers, ...priorities];
}
