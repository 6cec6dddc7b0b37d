/** What a plan will cost, worked out from averages as a student could on paper. */
import { chosenOffer, lotCost } from '../model/activities/purchase';
import { meanOf } from '../model/dist-shape';
import { own } from '../model/format/own';
import type { Plan, Role } from '../model/format/plan-schema';
import type { Activity, Operation, Part, Plant, Transport } from '../model/plant';
import { makerOf } from './flows';

/** One trip or one batch. */
export interface Round {
  minutes: number;
  units: number;
  /** The usual role's wage and the asset's running cost, for that time. */
  dollars: number;
}

function round({ level }: Plant, role: Role, costPerHour: number, minutes: number, units: number): Round {
  const paced = minutes * meanOf(level.workers.pace);
  return { minutes: paced, units, dollars: ((level.workers.wages[role] + costPerHour) * paced) / 60 };
}

/** There with a load, and back empty. */
export function roundTrip(plant: Plant, { source, destination, equipment, handling }: Transport, load: number): Round {
  const tiles = plant.routes.distance(source.station.door, destination.station.door);
  const oneWay = (tiles / equipment.spec.speed) * meanOf(equipment.spec.pace) + load * handling;
  return round(plant, 'handler', equipment.spec.costPerHour, 2 * oneWay, load);
}

export function oneBatch(plant: Plant, operation: Operation, batch: number): Round {
  const minutes = meanOf(operation.setup) + batch * meanOf(operation.time);
  return round(plant, 'operator', operation.machine.spec.costPerHour, minutes, batch * operation.yield);
}

/**
 * By part: the units that the level's orders call for, down through the bill of materials. `counts` gives fewer orders
 * of each series. What is `onHand`, by part, is not needed, and nor is what it would be made of.
 */
export function unitsNeeded(plant: Plant, counts: number[] = [], onHand: number[] = []): number[] {
  const { parts, level, orderedParts } = plant;
  const seen = new Set<Part>();
  const inputsFirst: Part[] = [];
  function visit(part: Part): void {
    if (seen.has(part)) return;
    seen.add(part);
    for (const { bin } of makerOf(plant, part)?.inputs ?? []) visit(bin.part);
    inputsFirst.push(part);
  }
  const needed = parts.map(() => 0);
  for (const [series, { count, quantity }] of level.orders.entries()) {
    needed[orderedParts[series].index] += (counts[series] ?? count) * meanOf(quantity);
    visit(orderedParts[series]);
  }
  for (const part of inputsFirst.reverse()) {
    needed[part.index] = Math.max(0, needed[part.index] - (onHand[part.index] ?? 0));
    const maker = makerOf(plant, part);
    if (maker)
      for (const { bin, units } of maker.inputs) needed[bin.part.index] += (needed[part.index] * units) / maker.yield;
  }
  return needed;
}

function costOfAllOrders(plant: Plant, plan: Plan, activity: Activity, needed: number[]): number {
  const settings = own(plan.activities, activity.id) ?? {};
  const { unitLoad = 0, batch = 0, quantity = 0 } = settings;
  if (activity.kind === 'transport' && unitLoad > 0) {
    return (roundTrip(plant, activity, unitLoad).dollars * needed[activity.source.part.index]) / unitLoad;
  }
  if (activity.kind === 'operation' && batch > 0) {
    const { dollars, units } = oneBatch(plant, activity, batch);
    return (dollars * needed[activity.output.part.index]) / units;
  }
  if (activity.kind !== 'purchase' || quantity === 0) return 0;

  const offer = chosenOffer(activity, settings);

  return offer.quality > 0
    ? (lotCost(offer, quantity) * needed[activity.dock.part.index]) / (quantity * offer.quality)
    : 0;
}

export interface PlanCosts {
  wagesPerHour: number;
  rentPerHour: number;
  /** Dollars of hauling and machine work in each unit sold; 0 in a level with no orders. */
  work: number;
  /** The same for purchases. */
  parts: number;
}

export function planCosts(plant: Plant, plan: Plan): PlanCosts {
  const needed = unitsNeeded(plant);
  const costs = { wagesPerHour: 0, rentPerHour: 0, work: 0, parts: 0 };
  for (const { role } of plan.workers) costs.wagesPerHour += plant.level.workers.wages[role];
  for (const { id, spec } of plant.stations) {
    if (spec.kind === 'storage') costs.rentPerHour += (own(plan.slots, id) ?? 0) * spec.slotCostPerHour;
  }
  const sold = plant.level.orders.reduce((total, { count, quantity }) => total + count * meanOf(quantity), 0);
  for (const activity of sold > 0 ? plant.activities : []) {
    costs[activity.kind === 'purchase' ? 'parts' : 'work'] += costOfAllOrders(plant, plan, activity, needed) / sold;
  }
  return costs;
}
