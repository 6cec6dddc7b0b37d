/** A plan's figures, looked up by the plant's things. */
import { own } from './format/own';
import type { Plan } from './format/plan-schema';
import type { AssetType, Plant } from './plant';

export function countsOf(plan: Plan, kind: AssetType['kind']): Record<string, number> {
  return kind === 'machine' ? plan.machines : plan.equipment;
}

export function plannedCount(plan: Plan, type: AssetType): number {
  return own(countsOf(plan, type.kind), type.id) ?? 0;
}

/** Dollars paid at time zero for hiring and buying. */
export function openingCost({ level, assetTypes }: Plant, plan: Plan): number {
  const assets = assetTypes.reduce((total, type) => total + plannedCount(plan, type) * type.spec.price, 0);
  return assets + plan.workers.length * level.workers.hireCost;
}

/** Every activity's index: those listed first, then the rest in the level's order. */
export function priorityOrder({ activities }: Plant, listed: string[]): number[] {
  const rank = (index: number): number => {
    const place = listed.indexOf(activities[index].id);
    return place < 0 ? listed.length + index : place;
  };
  const ranks = activities.map(({ index }) => rank(index));
  return activities.map(({ index }) => index).sort((a, b) => ranks[a] - ranks[b]);
}

/** A plan with nothing decided. */
export function emptyPlan(): Plan {
  return { workers: [], machines: {}, equipment: {}, slots: {}, maintenance: {}, priority: [], activities: {} };
}
