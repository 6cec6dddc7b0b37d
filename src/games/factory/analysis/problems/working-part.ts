/** The part of a faulty level that can be built into a plant, so that its faults hide no other problem. */
import { buildPlant } from '../../model/build-plant';
import type { ActivitySpec, Level, StationSpec } from '../../model/format/level-schema';
import { lineCapFaults } from '../../model/format/line-cap-faults';
import { settingsFaults } from '../../model/format/plan-faults';
import type { Plan } from '../../model/format/plan-schema';
import type { Plant } from '../../model/plant';

export interface WorkingPart {
  /** Its default plan says nothing of what was left out. */
  plant: Plant;
  /** Nothing was left out. */
  whole: boolean;
  /** A place in the plant's level, as a place in the whole one. */
  placeInLevel: (place: string) => string;
}

const idsOf = (things: { id: string }[]): Set<string> => new Set(things.map(({ id }) => id));

function keeping<T>(record: Record<string, T>, keep: (id: string, value: T) => boolean): Record<string, T> {
  return Object.fromEntries(Object.entries(record).filter(([id, value]) => keep(id, value)));
}

function withKnownParts(station: StationSpec, parts: Set<string>): StationSpec {
  const stock = keeping(station.stock, (id) => parts.has(id));
  if (station.kind === 'storage') return { ...station, stock };
  return { ...station, stock, capacity: keeping(station.capacity, (id) => parts.has(id)) };
}

function planWithout(plan: Plan, gone: Set<string>): Plan {
  const stays = (id: string): boolean => !gone.has(id);
  return {
    ...plan,
    workers: plan.workers.map(({ role, activities }) => ({ role, activities: activities?.filter(stays) })),
    machines: keeping(plan.machines, stays),
    maintenance: keeping(plan.maintenance, stays),
    priority: plan.priority.filter(stays),
    activities: keeping(plan.activities, stays),
  };
}

export function workingPartOf(level: Level): WorkingPart {
  const [parts, equipment] = [idsOf(level.parts), idsOf(level.equipment)];
  const stations = new Map(level.stations.map((station) => [station.id, station]));
  const machines = level.machines.filter(({ station }) => stations.has(station));
  const stationOf = new Map(machines.map(({ id, station }) => [id, station]));
  function holds(id: string | undefined, part: string): boolean {
    const station = id === undefined ? undefined : stations.get(id);
    return parts.has(part) && !!station && (station.kind === 'storage' || Object.hasOwn(station.capacity, part));
  }
  function resolves(activity: ActivitySpec): boolean {
    if (activity.kind === 'purchase') return holds(activity.to, activity.part);
    if (activity.kind === 'shipping') return holds(activity.from, activity.part);
    if (activity.kind === 'transport') {
      return equipment.has(activity.equipment) && [activity.from, activity.to].every((id) => holds(id, activity.part));
    }
    const station = stationOf.get(activity.machine);
    return [...Object.keys(activity.inputs), activity.output].every((part) => holds(station, part));
  }

  const kept = {
    activities: level.activities.filter(resolves),
    orders: level.orders.filter(({ part }) => parts.has(part)),
    machines,
  };
  const staying = idsOf([...kept.activities, ...machines]);
  const gone = idsOf([...level.activities, ...level.machines].filter(({ id }) => !staying.has(id)));
  const plant = buildPlant({
    ...level,
    ...kept,
    activities: kept.activities.map((activity) =>
      activity.kind === 'transport' && !lineCapFaults({ ...level, ...kept }, activity, '').next().done
        ? { ...activity, capUntil: undefined }
        : activity,
    ),
    stations: level.stations.map((station) => withKnownParts(station, parts)),
    suppliers: level.suppliers.map((supplier) => ({
      ...supplier,
      offers: supplier.offers.filter(({ part, prices }) => parts.has(part) && prices.length > 0),
    })),
    defaultPlan: planWithout(level.defaultPlan, gone),
  });
  const placeInLevel = (place: string): string =>
    place.replace(/^(activities|orders|machines)\[(\d+)\]/, (_, list: keyof typeof kept, index: string) => {
      const all: unknown[] = level[list];
      return `${list}[${all.indexOf(kept[list][Number(index)])}]`;
    });
  return { plant, whole: gone.size === 0 && kept.orders.length === level.orders.length, placeInLevel };
}

/** The default plan, less the activities whose settings are faulty. */
export function soundSettings({ level, activities }: Plant): Plan {
  const byId = new Map(activities.map((activity) => [activity.id, activity]));
  return {
    ...level.defaultPlan,
    activities: keeping(level.defaultPlan.activities, (id, settings) => {
      const activity = byId.get(id);
      return !!activity && settingsFaults(activity, settings).length === 0;
    }),
  };
}
