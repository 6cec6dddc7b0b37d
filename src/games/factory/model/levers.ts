/** The numbers in a plan, each of which a level can open or fix, the lab can sweep and the solver can search. */
import { capitalised } from '../../../kit/format';
import { meanOf } from './dist-shape';
import { LIMITS } from './format/limits';
import { own } from './format/own';
import { openingSlots } from './format/plan-faults';
import { ROLES, type Plan, type Role } from './format/plan-schema';
import { countsOf, plannedCount } from './plan';
import type { Activity, AssetType, Bin, Plant, Station } from './plant';

export interface Lever {
  /** Its place in a plan file, such as `activities.cut.batch`. */
  id: string;
  name: string;
  /** What it counts, in the plural. */
  unit: string;
  /** The whole numbers worth trying. */
  least: number;
  most: number;
  /** `undefined` is a choice too: no cap, or no servicing. */
  optional: boolean;
  valueIn: (plan: Plan) => number | undefined;
  /** Changes the plan in place. */
  set: (plan: Plan, value: number | undefined) => void;
}

type Field = 'reorderPoint' | 'quantity' | 'unitLoad' | 'cap' | 'batch';

export const LEVER_IDS = {
  workers: (role: Role): string => `workers.${role}`,
  assets: ({ kind, id }: AssetType): string => `${kind === 'machine' ? 'machines' : 'equipment'}.${id}`,
  interval: ({ id }: AssetType): string => `maintenance.${id}`,
  slots: ({ id }: Station): string => `slots.${id}`,
  setting: ({ id }: Activity, field: Field | 'supplier'): string => `activities.${id}.${field}`,
};

const ROLE_NAMES: Record<Role, string> = { handler: 'handlers', operator: 'operators', versatile: 'versatile workers' };

/** Past this many mean uptimes, an asset all but always breaks before its service. */
const UPTIMES_WORTH_TRYING = 2;

function numberIn(record: (plan: Plan) => Record<string, number>, key: string): Pick<Lever, 'valueIn' | 'set'> {
  return {
    valueIn: (plan) => own(record(plan), key),
    set(plan, value) {
      if (value === undefined) delete record(plan)[key];
      else record(plan)[key] = value;
    },
  };
}

function staffLever({ level }: Plant, role: Role): Lever {
  const unit = ROLE_NAMES[role];
  return {
    id: LEVER_IDS.workers(role),
    name: capitalised(unit),
    unit,
    least: 0,
    most: level.workers.limit,
    optional: false,
    valueIn: ({ workers }) => workers.filter((worker) => worker.role === role).length,
    set(plan, count = 0) {
      let kept = 0;
      plan.workers = plan.workers.filter((worker) => worker.role !== role || ++kept <= count);
      for (; kept < count; kept++) plan.workers.push({ role });
    },
  };
}

function assetLevers(type: AssetType): Lever[] {
  const { limit, failures, maintenance } = type.spec;
  const count: Lever = {
    ...numberIn((plan) => countsOf(plan, type.kind), type.id),
    id: LEVER_IDS.assets(type),
    name: `${type.name}: how many`,
    unit: 'owned',
    least: 0,
    most: limit,
    optional: false,
    valueIn: (plan) => plannedCount(plan, type),
  };
  if (!maintenance) return [count];
  const interval: Lever = {
    ...numberIn((plan) => plan.maintenance, type.id),
    id: LEVER_IDS.interval(type),
    name: `${type.name}: service interval`,
    unit: 'working minutes',
    least: 1,
    most: Math.min(Math.ceil(UPTIMES_WORTH_TRYING * meanOf(failures?.uptime ?? 600)), LIMITS.minutes),
    optional: true,
  };
  return [count, interval];
}

function slotLevers(station: Station): Lever[] {
  if (station.spec.kind !== 'storage') return [];
  const range = { least: openingSlots(station), most: station.spec.slots, optional: false };
  const names = { id: LEVER_IDS.slots(station), name: `${station.name}: slots rented`, unit: 'slots' };
  return [{ ...names, ...range, ...numberIn((plan) => plan.slots, station.id) }];
}

function mostUnits({ station: { spec }, capacity }: Bin): number {
  return Math.min(spec.kind === 'storage' ? spec.slots * spec.unitsPerSlot : capacity, LIMITS.quantity);
}

function settingLever(activity: Activity, field: Field, name: string, unit: string, most: number): Lever {
  const least = field === 'reorderPoint' ? 0 : 1;
  return {
    id: LEVER_IDS.setting(activity, field),
    name: `${activity.name}: ${name}`,
    unit,
    least,
    most: Math.max(least, Math.floor(most)),
    optional: field === 'cap',
    valueIn: (plan) => own(plan.activities, activity.id)?.[field],
    set(plan, value) {
      const settings = { ...own(plan.activities, activity.id), [field]: value };
      if (value === undefined) delete settings[field];
      if (Object.keys(settings).length > 0) plan.activities[activity.id] = settings;
      else delete plan.activities[activity.id];
    },
  };
}

function activityLevers(activity: Activity): Lever[] {
  if (activity.kind === 'purchase') {
    const { part, capacity } = activity.dock;
    return [
      settingLever(activity, 'reorderPoint', 'reorder point', part.plural, capacity),
      settingLever(activity, 'quantity', 'order quantity', part.plural, capacity),
    ];
  }
  if (activity.kind === 'transport') {
    const { source, destination, equipment } = activity;
    const [cap, capped] = activity.capUntil ? ['kanban cards', 'cards'] : ['cap', source.part.plural];
    return [
      settingLever(activity, 'unitLoad', 'unit load', source.part.plural, equipment.spec.load),
      settingLever(activity, 'cap', cap, capped, mostUnits(destination)),
    ];
  }
  if (activity.kind === 'shipping') return [];
  const fitting = activity.inputs.map(({ bin, units }) => mostUnits(bin) / units);
  const most = Math.min(mostUnits(activity.output) / activity.yield, ...fitting);
  return [settingLever(activity, 'batch', 'batch size', 'cycles', most)];
}

/** Every lever of the plant, open or not, in the order of the steps of setup. */
export function leversOf(plant: Plant): Lever[] {
  const levers = [
    ...ROLES.map((role) => staffLever(plant, role)),
    ...plant.assetTypes.flatMap(assetLevers),
    ...plant.stations.flatMap(slotLevers),
    ...plant.activities.flatMap(activityLevers),
  ];
  // A machine and a piece of equipment that share an id also share their service interval.
  return [...new Map(levers.map((lever) => [lever.id, lever])).values()];
}

/** A copy of the plan with one lever moved. */
export function withLever(plan: Plan, lever: Lever, value: number | undefined): Plan {
  const changed = structuredClone(plan);
  lever.set(changed, value);
  return changed;
}
