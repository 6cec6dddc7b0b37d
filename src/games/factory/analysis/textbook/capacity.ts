/** How many machines it takes to keep up with demand. */
import { counted, figure, percent } from '../../../../kit/format';
import { meanOf } from '../../model/dist-shape';
import { own } from '../../model/format/own';
import type { Plan } from '../../model/format/plan-schema';
import type { MachineType, Operation, Plant } from '../../model/plant';
import type { TextbookAnswer } from './answer';
import { demandFor } from './figures';

export function operationsOn({ activities }: Plant, machine: MachineType): Operation[] {
  return activities.filter((activity) => activity.kind === 'operation').filter((work) => work.machine === machine);
}

/** A unit's share of its batch's time, the setup included. */
export function minutesPerUnit({ level }: Plant, plan: Plan, operation: Operation): number {
  const batch = own(plan.activities, operation.id)?.batch ?? 1;
  return ((meanOf(operation.time) + meanOf(operation.setup) / batch) * meanOf(level.workers.pace)) / operation.yield;
}

export function machinesNeeded(plant: Plant, plan: Plan, machine: MachineType): TextbookAnswer | undefined {
  const loads = operationsOn(plant, machine).flatMap((operation) => {
    const demand = demandFor(plant, operation.output.part)?.mean;
    return demand ? { operation, demand, minutes: minutesPerUnit(plant, plan, operation) } : [];
  });
  const load = loads.reduce((total, { demand, minutes }) => total + (demand * minutes) / 60, 0);
  if (load === 0) return undefined;
  // A machine that is busy all the time never catches up.
  const value = Math.floor(load) + 1;
  return {
    name: 'Capacity',
    value,
    working: [
      ...loads.map(
        ({ operation, demand, minutes }) =>
          `“${operation.name}” must make ${figure(demand)} an hour, at ${figure(minutes)} minutes each.`,
      ),
      `That is ${figure(60 * load)} minutes of work an hour, or ${figure(load)} machines’ worth.`,
      `Round up to ${counted(value, 'machine')}, busy ${percent(load / value)} of the time.`,
    ],
  };
}
