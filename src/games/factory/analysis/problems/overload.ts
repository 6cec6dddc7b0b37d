/** Demand that no plan can meet in time, even with every machine that may be owned. */
import { counted, figure, percent } from '../../../../kit/format';
import { isOpen } from '../../model/controls';
import { meanOf } from '../../model/dist-shape';
import type { OrderSeries } from '../../model/format/level-schema';
import { own } from '../../model/format/own';
import { LEVER_IDS, leversOf } from '../../model/levers';
import type { MachineType, Operation, Plant } from '../../model/plant';
import { oneBatch, unitsNeeded } from '../estimates';
import { binFilledBy } from '../flows';
import { finding, type Finding } from './problem';

/** Moments at which the work due is set against the time there has been. A pasted list of orders has thousands. */
const MOST_MOMENTS = 12;

interface Load {
  /** From the start. */
  minutes: number;
  /** Units that each operation must have made by then, and the minutes of work in them. */
  jobs: { operation: Operation; units: number; work: number }[];
}

function dueBy({ at, count, every = 0, dueIn }: OrderSeries, minutes: number): number {
  const [since, gap] = [minutes - at - meanOf(dueIn) + 1e-6, meanOf(every)];
  return since < 0 ? 0 : Math.min(count, gap > 0 ? 1 + Math.floor(since / gap) : count);
}

/** When the last order of each series is due. */
function momentsOf({ level: { orders, horizon = Infinity } }: Plant): number[] {
  const ends = orders.map(({ at, count, every = 0, dueIn }) => at + (count - 1) * meanOf(every) + meanOf(dueIn));
  const moments = [...new Set(ends.map((end) => Math.min(end, horizon)))]
    .filter((end) => end > 0)
    .sort((a, b) => b - a);
  return moments.filter((_, index) => index % Math.ceil(moments.length / MOST_MOMENTS) === 0);
}

/** The most of a control that a plan can have. */
function mostOf(plant: Plant): (lever: string) => number {
  const { level } = plant;
  const levers = leversOf(plant);
  const most = new Map(
    levers.map((one) => [one.id, isOpen(level, one.id) ? one.most : one.valueIn(level.defaultPlan)]),
  );
  return (lever) => most.get(lever) ?? 1;
}

function loadsOn(plant: Plant, most: (lever: string) => number): Load[] {
  const { level, activities, parts } = plant;
  const sources = activities.filter(({ kind }) => kind !== 'transport').map((one) => binFilledBy(one)?.part);
  // A part that can be had in two ways loads neither for certain.
  const operations = activities
    .filter((one) => one.kind === 'operation')
    .filter(({ output }) => sources.indexOf(output.part) === sources.lastIndexOf(output.part));
  const onHand = parts.map(({ id }) => level.stations.reduce((total, { stock }) => total + (own(stock, id) ?? 0), 0));
  return momentsOf(plant).map((minutes) => {
    const due = level.orders.map((series) => dueBy(series, minutes));
    const orders = due.reduce((total, count) => total + count, 0);
    const kept = Math.max(0, 1 - level.maxFailedOrders / Math.max(1, orders));
    const needed = unitsNeeded(
      plant,
      due.map((count) => count * kept),
      onHand,
    );
    const jobs = operations.map((operation) => {
      const batch = oneBatch(plant, operation, most(LEVER_IDS.setting(operation, 'batch')));
      const units = needed[operation.output.part.index];
      return { operation, units, work: (units * batch.minutes) / batch.units };
    });
    return { minutes, jobs };
  });
}

/** The moment at which these jobs are furthest behind, if `count` of something cannot do them in time. */
function worstOf(
  loads: Load[],
  count: number,
  counts: (operation: Operation) => boolean,
): (Load & { share: number }) | undefined {
  const shares = loads.map(({ minutes, jobs }) => {
    const theirs = jobs.filter(({ operation, units }) => units > 0 && counts(operation));
    return { minutes, jobs: theirs, share: theirs.reduce((total, { work }) => total + work, 0) / (count * minutes) };
  });
  return count > 0 ? shares.sort((a, b) => b.share - a.share).find(({ share }) => share > 1) : undefined;
}

function machineOverload({ level }: Plant, loads: Load[], machine: MachineType, count: number): Finding[] {
  const worst = worstOf(loads, count, (operation) => operation.machine === machine);
  if (!worst) return [];
  const units = worst.jobs.reduce((total, job) => total + job.units, 0);
  const what = worst.jobs.length === 1 ? worst.jobs[0].operation.output.part.plural : 'units';
  const spared = level.maxFailedOrders > 0 ? ', even with as many lost as the level allows' : '';
  const message =
    `Demand is above the capacity of ${machine.name}, a bottleneck. By hour ${figure(Math.ceil(worst.minutes / 60))} the orders need ` +
    `${figure(Math.ceil(units))} ${what} from it${spared}, and ${counted(count, 'machine')} can make ` +
    `${figure(Math.floor(units / worst.share))}. Allow more machines, shorten its time, or order less.`;
  return [finding(`machines[${machine.index}].limit`, message)];
}

export function overloads(plant: Plant): Finding[] {
  const most = mostOf(plant);
  const loads = loadsOn(plant, most);
  const onMachines = plant.assetTypes.flatMap((type) =>
    type.kind === 'machine' ? machineOverload(plant, loads, type, most(LEVER_IDS.assets(type))) : [],
  );
  const { limit } = plant.level.workers;
  const onCrew = onMachines.length > 0 ? undefined : worstOf(loads, limit, () => true);
  if (!onCrew) return onMachines;
  const message = `Demand is above the capacity of the crew: the machines alone need ${percent(onCrew.share)} of the time of ${counted(limit, 'worker')}. Allow more workers, or order less.`;
  return [finding('workers.limit', message)];
}
