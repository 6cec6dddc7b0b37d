/** How many machines it takes to keep up with demand. */
import { counted, figure, percent } from '../../../../kit/format';
import { meanOf } from '../../model/dist-shape';
import { own } from '../../model/format/own';
import type { Plan } from '../../model/format/plan-schema';
import type { MachineType, Operation, Plant } from '../../model/plant';
import type { TextbookAnswer } from './answer';
import { demandPeriods } from './figures';

function operationsOn({ activities }: Plant, machine: MachineType): Operation[] {
  return activities.filter((activity) => activity.kind === 'operation').filter((work) => work.machine === machine);
}

/** A unit's share of its batch's time, the setup included. */
export function minutesPerUnit({ level }: Plant, plan: Plan, operation: Operation): number {
  const batch = own(plan.activities, operation.id)?.batch ?? 1;
  return ((meanOf(operation.time) + meanOf(operation.setup) / batch) * meanOf(level.workers.pace)) / operation.yield;
}

interface Load {
  operation: Operation;
  /** Units an hour, and minutes for each. */
  demand: number;
  minutes: number;
}

/** Machines' worth of work. */
function totalOf(loads: Load[]): number {
  return loads.reduce((total, { demand, minutes }) => total + (demand * minutes) / 60, 0);
}

/** The work asked of a machine when demand is at its highest. */
function peakLoads(plant: Plant, plan: Plan, machine: MachineType): Load[] {
  const jobs = operationsOn(plant, machine).map((operation) => ({
    operation,
    minutes: minutesPerUnit(plant, plan, operation),
    periods: demandPeriods(plant, operation.output.part),
  }));
  const loadsAt = (at: number): Load[] =>
    jobs.flatMap(({ operation, minutes, periods }) => {
      const period = periods.find(({ from, to }) => from <= at && at < to);
      return period ? { operation, minutes, demand: period.hourly.mean } : [];
    });
  const stretches = jobs.flatMap(({ periods }) => periods.map(({ from }) => loadsAt(from)));
  return stretches.reduce((peak, loads) => (totalOf(loads) > totalOf(peak) ? loads : peak), []);
}

export function machinesNeeded(plant: Plant, plan: Plan, machine: MachineType): TextbookAnswer | undefined {
  const loads = peakLoads(plant, plan, machine);
  const load = totalOf(loads);
  if (load === 0) return undefined;
  // A machine that is busy all the time never catches up.
  const value = Math.floor(load) + 1;
  const working = [
    ...loads.map(
      ({ operation, demand, minutes }) =>
        `“${operation.name}” must make ${figure(demand)} an hour when demand is highest, at ${figure(minutes)} minutes each.`,
    ),
    `That is ${figure(60 * load)} minutes of work an hour, or ${figure(load)} machines’ worth.`,
  ];
  const rate = loads.reduce((total, { demand }) => total + demand, 0) / load;
  const rateWorking = `${machine.name}: a unit takes ${figure(60 / rate)} minutes, so one machine makes 60 ÷ ${figure(60 / rate)} = ${figure(rate)} an hour.`;
  return {
    name: 'Capacity',
    value,
    working: [...working, `Round up to ${counted(value, 'machine')}, busy ${percent(load / value)} of the time.`],
    figures: { workload: { value: load, working }, 'machine-rate': { value: rate, working: [rateWorking] } },
  };
}
