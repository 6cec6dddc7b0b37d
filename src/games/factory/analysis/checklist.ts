/** What setup still needs. The level's default plan shows which decisions the level calls for. */
import { listed } from '../../../kit/format';
import { own } from '../model/format/own';
import type { Plan, Settings } from '../model/format/plan-schema';
import { plannedCount } from '../model/plan';
import type { Activity, Plant } from '../model/plant';
import { mayDo } from '../model/roles';
import { workerName } from '../model/worker-names';
import { CONTROLS, REASSIGN, type Advice, type PlanStep } from './advice';
import { isOpenKey, usableAdvice } from './course/plan-controls';
import { planWarnings } from './plan-warnings';

const BUYING_NAMES = { reorderPoint: 'a reorder point', quantity: 'a quantity' };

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

function missingResources(plant: Plant, plan: Plan): string[] {
  const { level, assetTypes } = plant;
  const missing = plan.workers.length === 0 && level.defaultPlan.workers.length > 0 ? ['hire a worker'] : [];
  for (const kind of ['machine', 'equipment']) {
    const types = assetTypes.filter((type) => type.kind === kind && isOpenKey(plant, CONTROLS.assets(type)));
    const usual = types.filter((type) => plannedCount(level.defaultPlan, type) > 0);
    if (usual.length === 0 || types.some((type) => plannedCount(plan, type) > 0)) continue;
    missing.push(`buy at least ${listed(usual.map((type) => `one ${type.name.toLowerCase()}`))}`);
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

function missingBuying(plant: Plant, plan: Plan): string[] {
  const purchases = undecided(plant, plan, 'purchase');
  const lacking = Object.entries(BUYING_NAMES).flatMap(([field, name]) =>
    purchases.some(({ id }) => !Object.hasOwn(own(plan.activities, id) ?? {}, field)) ? name : [],
  );
  return phrase(`set ${listed(lacking)} for`, purchases, true);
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
    buying: missingBuying(plant, plan),
    duties: isOpenKey(plant, REASSIGN.control) ? missingDuties(plant, plan) : [],
    priorities: [],
  };
}

/** The plan's warnings, less those about resources and duties that the checklist still asks for. */
export function setupWarnings(plant: Plant, plan: Plan): Advice[] {
  const { resources, duties } = stillToDo(plant, plan);
  const unstaffed = resources.length + duties.length > 0;
  const { lesson, defaultPlan } = plant.level;
  // What the level's own plan shares, and no open control can mend, is not the player's doing.
  const builtIn = new Set(lesson?.controls ? planWarnings(plant, defaultPlan).map(({ text }) => text) : []);
  return planWarnings(plant, plan)
    .filter(({ remedy }) => !unstaffed || (remedy?.step !== 'resources' && remedy?.step !== 'duties'))
    .map((advice) => usableAdvice(plant, advice))
    .filter(({ text, remedy }) => remedy !== undefined || !builtIn.has(text));
}
