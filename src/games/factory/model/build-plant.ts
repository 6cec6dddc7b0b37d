import type { ActivitySpec, Level } from './format/level-schema';
import { PART_COLOURS } from './format/looks';
import { pluralOf, spelt, titleOf } from './format/names';
import { own } from './format/own';
import type { Activity, AssetType, Bin, EquipmentType, MachineType, Part, Plant, Station, Supplier } from './plant';
import { planRoutes } from './routes';
import { toMs } from './time';

function finder<T extends { id: string }>(things: T[]): (id: string) => T {
  const byId = new Map(things.map((thing) => [thing.id, thing]));
  return (id) => {
    const thing = byId.get(id);
    if (!thing) throw new Error(`The level names "${id}", which it does not define.`);
    return thing;
  };
}

function named(spec: { id: string; name?: string }, index: number): { index: number; id: string; name: string } {
  return { index, id: spec.id, name: titleOf(spec) };
}

function buildParts(level: Level): Part[] {
  return level.parts.map((spec, index) => {
    const name = spec.name ?? spelt(spec.id);
    return {
      index,
      id: spec.id,
      name,
      plural: spec.plural ?? pluralOf(name),
      price: spec.price ?? 0,
      holdingCostPerHour: spec.holdingCostPerHour,
      value: spec.value,
      shape: spec.shape ?? 'box',
      colour: spec.colour ?? PART_COLOURS[index % PART_COLOURS.length],
    };
  });
}

/**
 * Resolves the ids of a level that has passed its checks. No object here begins with a spread: V8 would give each
 * such object a layout of its own, and the run would read them all slowly.
 */
export function buildPlant(level: Level): Plant {
  const parts = buildParts(level);
  const part = finder(parts);
  const stations = level.stations.map((spec, index): Station => ({
    spec,
    ...named(spec, index),
    door: index + 1,
    bins: [],
  }));
  const station = finder(stations);

  const bins: Bin[] = [];
  const binsByPart = stations.map(() => new Map<string, Bin>());
  function binAt(site: Station, partId: string): Bin {
    let bin = binsByPart[site.index].get(partId);
    if (!bin) {
      const capacity = site.spec.kind === 'storage' ? Infinity : (own(site.spec.capacity, partId) ?? 0);
      bin = { index: bins.length, station: site, part: part(partId), capacity };
      bins.push(bin);
      site.bins.push(bin);
      binsByPart[site.index].set(partId, bin);
    }
    return bin;
  }
  for (const site of stations) {
    for (const id of Object.keys(site.spec.kind === 'storage' ? site.spec.stock : site.spec.capacity)) binAt(site, id);
  }

  const machines = level.machines.map((spec, index): MachineType => ({
    kind: 'machine',
    ...named(spec, index),
    spec,
    station: station(spec.station),
    look: spec.look ?? 'press',
  }));
  const equipment = level.equipment.map((spec, index): EquipmentType => ({
    kind: 'equipment',
    ...named(spec, machines.length + index),
    spec,
    look: spec.look ?? 'trolley',
  }));
  const [machine, carrier] = [finder(machines), finder(equipment)];

  const suppliers = level.suppliers.map((spec, index) => {
    const supplier: Supplier = { offers: [], ...named(spec, index) };
    supplier.offers = spec.offers.map((offer) => ({ supplier, ...offer, part: part(offer.part) }));
    return supplier;
  });
  const offers = suppliers.flatMap((supplier) => supplier.offers);

  function buildActivity(spec: ActivitySpec, index: number): Activity {
    const base = named(spec, index);
    if (spec.kind === 'purchase') {
      const dock = binAt(station(spec.to), spec.part);
      return { kind: 'purchase', ...base, dock, offers: offers.filter((offer) => offer.part === dock.part) };
    }
    if (spec.kind === 'shipping') {
      return {
        kind: 'shipping',
        ...base,
        source: binAt(station(spec.from), spec.part),
        time: spec.time,
        bays: spec.bays,
      };
    }
    if (spec.kind === 'transport') {
      const source = binAt(station(spec.from), spec.part);
      const destination = binAt(station(spec.to), spec.part);
      const { handling } = spec;
      return {
        kind: 'transport',
        ...base,
        source,
        destination,
        equipment: carrier(spec.equipment),
        handling,
        capUntil: undefined,
      };
    }
    const type = machine(spec.machine);
    return {
      kind: 'operation',
      ...base,
      machine: type,
      inputs: Object.entries(spec.inputs).map(([id, units]) => ({ bin: binAt(type.station, id), units })),
      output: binAt(type.station, spec.output),
      yield: spec.yield,
      time: spec.time,
      setup: spec.setup,
      reorderPoint: spec.reorderPoint,
    };
  }

  const activities = level.activities.map(buildActivity);
  const activity = finder(activities);
  for (const [index, spec] of level.activities.entries()) {
    const built = activities[index];
    if (spec.kind === 'transport' && built.kind === 'transport' && spec.capUntil !== undefined)
      built.capUntil = activity(spec.capUntil);
  }

  const assetTypes: AssetType[] = [...machines, ...equipment];
  return {
    level,
    parts,
    stations,
    activities,
    bins,
    assetTypes,
    suppliers,
    orderedParts: level.orders.map((series) => part(series.part)),
    orderCount: level.orders.reduce((total, series) => total + series.count, 0),
    horizonMs: level.horizon === undefined ? Infinity : toMs(level.horizon),
    routes: planRoutes(level),
  };
}
