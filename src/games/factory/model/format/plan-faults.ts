/** What a well-shaped plan must be for a given plant. */
import { counted, figure, listed, money } from '../../../../kit/format';
import { quoted, within, type Fault } from '../../../../kit/reading/fault';
import { MONEY_ERROR } from '../ledger';
import { countsOf, openingCost, plannedCount } from '../plan';
import type { Activity, Plant, Station } from '../plant';
import { roleCovers } from '../roles';
import { unknownId } from './fault';
import { LIMITS } from './limits';
import { own } from './own';
import type { Plan, Settings, WorkerPlan } from './plan-schema';

type Faults = Generator<Fault>;

const FIELDS: Record<Activity['kind'], (keyof Settings)[]> = {
  purchase: ['supplier', 'reorderPoint', 'quantity'],
  transport: ['unitLoad', 'cap'],
  operation: ['batch'],
  shipping: [],
};

const ids = (things: { id: string }[]): string[] => things.map(({ id }) => id);

export function settingsFaults(activity: Activity, settings: Settings): Fault[] {
  const faults: Fault[] = [];
  const fields: string[] = FIELDS[activity.kind];
  const takes = fields.length > 0 ? `takes ${listed(fields)}` : 'takes no settings';
  for (const [field, value] of Object.entries<unknown>(settings)) {
    if (value === undefined || fields.includes(field)) continue;
    const remedy = 'Remove it, or use one of those.';
    faults.push({
      place: field,
      plain: `“${activity.name}” has a setting that no ${activity.kind} has. Leave it out of the setup, and put it in again.`,
      message: `is an unknown field for this ${activity.kind}, which ${takes}. ${remedy}`,
    });
  }
  for (const field of FIELDS[activity.kind]) {
    if (field === 'cap' || settings[field] !== undefined) continue;
    faults.push({ place: field, message: `is missing. Add it: this ${activity.kind} ${takes}.` });
  }
  const { supplier, unitLoad = 0 } = settings;
  if (activity.kind === 'purchase' && supplier !== undefined) {
    const suppliers = activity.offers.map((offer) => offer.supplier.id);
    const remedy =
      suppliers.length > 0 ? `Use ${listed(suppliers.map(quoted), 'or')}.` : 'Add an offer for it to a supplier.';
    if (!suppliers.includes(supplier)) {
      faults.push({
        place: 'supplier',
        message: `no supplier ${quoted(supplier)} offers ${quoted(activity.dock.part.id)}. ${remedy}`,
        plain: `“${activity.name}” names a supplier who does not sell ${activity.dock.part.plural}. Choose one who does.`,
      });
    }
  }
  if (activity.kind === 'transport' && unitLoad > activity.equipment.spec.load) {
    const { id, spec } = activity.equipment;
    faults.push({
      place: 'unitLoad',
      message: `${unitLoad} is above the load of ${quoted(id)}. Use at most ${spec.load}.`,
      plain: `“${activity.name}” takes ${figure(unitLoad)} at a time, but ${activity.equipment.name} carries only ${figure(spec.load)}.`,
    });
  }
  return faults;
}

export function assignmentFaults({ activities }: Plant, { role, activities: assigned = [] }: WorkerPlan): Fault[] {
  return assigned.flatMap((id, index) => {
    const place = `activities[${index}]`;
    const activity = activities.find((other) => other.id === id);
    if (!activity) return [unknownId(place, 'activity', id, ids(activities))];
    if (roleCovers(role, activity.kind)) return [];
    const remedy = roleCovers('versatile', activity.kind)
      ? 'Remove it, or make the worker versatile.'
      : 'It needs no worker: remove it.';
    return [
      {
        place,
        message: `the ${activity.kind} ${quoted(id)} is outside the role ${quoted(role)}. ${remedy}`,
        plain: `“${activity.name}” is no work for a ${role} worker. ${remedy}`,
      },
    ];
  });
}

export function priorityFaults({ activities }: Plant, priority: string[]): Fault[] {
  const known = ids(activities);
  // One more than there are activities is sure to hold a fault.
  return priority.slice(0, known.length + 1).flatMap((id, index) => {
    const place = `priority[${index}]`;
    if (!known.includes(id)) return [unknownId(place, 'activity', id, known)];
    return priority.indexOf(id) < index ? [{ place, message: `${quoted(id)} is repeated. List it once.` }] : [];
  });
}

function* assetFaults({ assetTypes }: Plant, plan: Plan): Faults {
  for (const [kind, field] of [
    ['machine', 'machines'],
    ['equipment', 'equipment'],
  ] as const) {
    const types = assetTypes.filter((type) => type.kind === kind);
    for (const [id, count] of Object.entries(countsOf(plan, kind))) {
      const type = types.find((one) => one.id === id);
      const place = `${field}.${id}`;
      if (!type) yield unknownId(place, kind, id, ids(types));
      else if (count > type.spec.limit)
        yield {
          place,
          message: `${count} is above its limit. Use at most ${type.spec.limit}.`,
          plain: `it buys ${figure(count)} of ${type.name}, but at most ${figure(type.spec.limit)} may be owned.`,
        };
    }
  }
  if (assetTypes.reduce((total, type) => total + plannedCount(plan, type), 0) > LIMITS.assets) {
    yield {
      place: 'machines',
      message: `machines and equipment together are over the limit of ${figure(LIMITS.assets)}. Buy fewer.`,
    };
  }
  for (const id of Object.keys(plan.maintenance)) {
    const place = `maintenance.${id}`;
    const types = assetTypes.filter((type) => type.id === id);
    if (types.length === 0) yield unknownId(place, 'machine or equipment', id, ids(assetTypes));
    else if (!types.some((type) => type.spec.maintenance)) {
      yield {
        place,
        message: `${quoted(id)} has no maintenance in this level. Remove this entry, or give it some.`,
        plain: `${types[0].name} cannot be serviced in this level. Take out its service interval.`,
      };
    }
  }
}

/** Slots that a storage's opening stock takes up. */
export function openingSlots({ spec }: Station): number {
  if (spec.kind !== 'storage') return 0;
  return Object.values(spec.stock).reduce((total, units) => total + Math.ceil(units / spec.unitsPerSlot), 0);
}

function* slotFaults({ stations }: Plant, plan: Plan): Faults {
  const storages = stations.filter(({ spec }) => spec.kind === 'storage');
  for (const id of Object.keys(plan.slots)) {
    if (!ids(storages).includes(id)) yield unknownId(`slots.${id}`, 'storage', id, ids(storages));
  }
  for (const station of storages) {
    const place = `slots.${station.id}`;
    const [rented, needed] = [own(plan.slots, station.id) ?? 0, openingSlots(station)];
    if (station.spec.kind === 'storage' && rented > station.spec.slots) {
      yield {
        place,
        message: `${rented} is above this storage's limit. Rent at most ${counted(station.spec.slots, 'slot')}.`,
        plain: `it rents ${counted(rented, 'slot')} in ${station.name}, which has only ${figure(station.spec.slots)}.`,
      };
    } else if (rented < needed) {
      yield {
        place,
        message: `the opening stock does not fit in ${counted(rented, 'rented slot')}. Rent at least ${needed}.`,
        plain: `the opening stock of ${station.name} needs ${counted(needed, 'slot')}. Rent at least that many.`,
      };
    }
  }
}

export function* planFaults(plant: Plant, plan: Plan): Faults {
  const { level, activities } = plant;
  if (plan.workers.length > level.workers.limit) {
    yield {
      place: 'workers',
      message: `${plan.workers.length} is above the level's limit. Hire at most ${level.workers.limit}.`,
      plain: `it hires ${counted(plan.workers.length, 'worker')}, but the level allows ${figure(level.workers.limit)}.`,
    };
  }
  for (const [index, worker] of plan.workers.entries())
    yield* within(`workers[${index}]`, assignmentFaults(plant, worker));
  yield* assetFaults(plant, plan);
  yield* slotFaults(plant, plan);
  yield* priorityFaults(plant, plan.priority);
  for (const [id, settings] of Object.entries(plan.activities)) {
    const activity = activities.find((other) => other.id === id);
    if (activity) yield* within(`activities.${id}`, settingsFaults(activity, settings));
    else yield unknownId(`activities.${id}`, 'activity', id, ids(activities));
  }
  const cost = openingCost(plant, plan);
  if (cost > level.cash + MONEY_ERROR) {
    const message = `hiring and buying cost ${money(cost)}, more than the starting cash of ${money(level.cash)}. Hire or buy less.`;
    yield { place: '', message, plain: message };
  }
}
