/** What setup still needs. The level's default plan shows which decisions the level calls for. */
import { listed } from '../../../kit/format';
import { own } from '../model/format/own';
import type { Plan, Settings } from '../model/format/plan-schema';
import { plannedCount } from '../model/plan';
import type { Activity, Plant } from '../model/plant';
import { mayDo } from '../model/roles';
import { workerName } from '../model/worker-names';
import type { Advice, PlanStep } from './advice';
import { planWarnings } from './plan-warnings';

function isDecided({ kind }: Activity, settings: Settings): boolean {
  if (kind === 'purchase') return settings.reorderPoint !== undefined && settings.quantity !== undefined;
  return kind === 'shipping' || (kind === 'transport' ? settings.unitLoad : settings.batch) !== undefined;
}

function undecided({ activities, level }: Plant, plan: Plan, kind: Activity['kind']): Activity[] {
  return activities.filter((activity) => {
    const settings = own(plan.activities, activity.id);
    if (activity.kind !== kind) return false;
    return settings ? !isDecided(activity, settings) : Object.hasOwn(level.defaultPlan.activities, activity.id);
  });
}

function missingResources({ level, assetTypes }: Plant, plan: Plan): string[] {
  const missing = plan.workers.length === 0 && level.defaultPlan.workers.length > 0 ? ['hire a worker'] : [];
  for (const kind of ['machine', 'equipment']) {
    const types = assetTypes.filter((type) => type.kind === kind);
    const usual = types.filter((type) => plannedCount(level.defaultPlan, type) > 0);
    if (usual.length === 0 || types.some((type) => plannedCount(plan, type) > 0)) continue;
    missing.push(`buy at least one ${usual.map((type) => type.name.toLowerCase()).join(' and one ')}`);
  }
  return missing;
}

function missingDuties({ level, activities }: Plant, plan: Plan): string[] {
  if (plan.workers.length === 0) return level.defaultPlan.workers.length > 0 ? ['hire someone first'] : [];
  const hasWork = ({ workers }: Plan): boolean =>
    workers.some((worker) => activities.some((activity) => mayDo(worker, activity)));
  return hasWork(plan) || !hasWork(level.defaultPlan) ? [] : [`give ${workerName(0)} something to do`];
}

function phrase(verb: string, things: { name: string }[], quote: boolean): string[] {
  const names = things.map(({ name }) => (quote ? `“${name}”` : name));
  const shown = names.length > 3 ? [...names.slice(0, 2), `${names.length - 2} more`] : names;
  return names.length > 0 ? [`${verb} ${listed(shown)}`] : [];
}

/** For each step, what the player has still to do; a step with nothing listed is done. */
export function stillToDo(plant: Plant, plan: Plan): Record<PlanStep, string[]> {
  const unrented = plant.stations.filter(
    ({ id }) => (own(plant.level.defaultPlan.slots, id) ?? 0) > 0 && !Object.hasOwn(plan.slots, id),
  );
  return {
    resources: missingResources(plant, plan),
    slots: phrase('rent slots in', unrented, false),
    loads: [
      ...phrase('set a unit load for', undecided(plant, plan, 'transport'), true),
      ...phrase('set a batch size for', undecided(plant, plan, 'operation'), true),
    ],
    buying: phrase('set a reorder point and a quantity for', undecided(plant, plan, 'purchase'), true),
    duties: missingDuties(plant, plan),
    priorities: [],
  };
}

/** The plan's warnings, less those about resources and duties that the checklist still asks for. */
export function setupWarnings(plant: Plant, plan: Plan): Advice[] {
  const { resources, duties } = stillToDo(plant, plan);
  const unstaffed = resources.length + duties.length > 0;
  return planWarnings(plant, plan).filter(
    ({ remedy }) => !unstaffed || (remedy?.step !== 'resources' && remedy?.step !== 'duties'),
  );
}
