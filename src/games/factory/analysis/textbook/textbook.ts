/** Which formula answers which lever. */
import { chosenOffer } from '../../model/activities/purchase';
import { own } from '../../model/format/own';
import type { Plan } from '../../model/format/plan-schema';
import { LEVER_IDS, leversOf, withLever } from '../../model/levers';
import type { Activity, AssetType, Plant } from '../../model/plant';
import type { TextbookAnswer } from './answer';
import { machinesNeeded } from './capacity';
import { economicBatch } from './economic-batch';
import { lineCap } from './line';
import { orderQuantity } from './order-quantity';
import { reorderPoint } from './reorder-point';
import { serviceInterval } from './service-interval';

type Formula = [leverId: string, solve: () => TextbookAnswer | undefined];

function activityFormulas(plant: Plant, plan: Plan, activity: Activity): Formula[] {
  if (activity.kind === 'operation') {
    return [[LEVER_IDS.setting(activity, 'batch'), () => economicBatch(plant, activity)]];
  }
  if (activity.kind === 'transport') {
    return activity.capUntil ? [[LEVER_IDS.setting(activity, 'cap'), () => lineCap(plant, plan, activity)]] : [];
  }
  if (activity.kind === 'shipping' || activity.offers.length === 0) return [];
  const offer = chosenOffer(activity, own(plan.activities, activity.id) ?? {});
  return [
    [LEVER_IDS.setting(activity, 'quantity'), () => orderQuantity(plant, activity, offer)],
    [LEVER_IDS.setting(activity, 'reorderPoint'), () => reorderPoint(plant, activity, offer)],
  ];
}

function assetFormulas(plant: Plant, plan: Plan, type: AssetType): Formula[] {
  const interval = LEVER_IDS.interval(type);
  const longest = (): number => leversOf(plant).find(({ id }) => id === interval)?.most ?? 0;
  return [
    [interval, () => serviceInterval(type, longest())],
    [LEVER_IDS.assets(type), () => (type.kind === 'machine' ? machinesNeeded(plant, plan, type) : undefined)],
  ];
}

/** What a lever's formula gives, whether or not the level meets that formula's assumptions. */
export function formulaFor(plant: Plant, plan: Plan, leverId: string): TextbookAnswer | undefined {
  const formulas = [
    ...plant.assetTypes.flatMap((type) => assetFormulas(plant, plan, type)),
    ...plant.activities.flatMap((activity) => activityFormulas(plant, plan, activity)),
  ];
  return formulas.find(([id]) => id === leverId)?.[1]();
}

/**
 * The textbook's answer for a lever, with the rest of the plan as it is, or `undefined` where no formula applies.
 * The formulas assume a long, steady run, so a level with a lesson vouches for them by naming the lever in its focus.
 */
export function textbookAnswer(plant: Plant, plan: Plan, leverId: string): TextbookAnswer | undefined {
  const { lesson } = plant.level;
  return !lesson || lesson.focus?.includes(leverId) ? formulaFor(plant, plan, leverId) : undefined;
}

/** The plan with the textbook's answer for each lever that has one, or `undefined` when none has. */
export function textbookPlan(plant: Plant, plan: Plan): Plan | undefined {
  let revised: Plan | undefined;
  for (const lever of leversOf(plant)) {
    const value = textbookAnswer(plant, plan, lever.id)?.value;
    if (value !== undefined) revised = withLever(revised ?? plan, lever, Math.min(value, lever.most));
  }
  return revised;
}
