/** A line held to a number of jobs: its best case, its practical worst case, and the cheapest number to hold. */
import { figure, money } from '../../../../kit/format';
import { meanOf } from '../../model/dist-shape';
import type { Plan } from '../../model/format/plan-schema';
import { plannedCount } from '../../model/plan';
import type { Activity, Operation, Plant, Transport } from '../../model/plant';
import { planCosts, roundTrip } from '../estimates';
import { binFilledBy, emptiersOf } from '../flows';
import type { TextbookAnswer } from './answer';
import { minutesPerUnit } from './capacity';

export interface Line {
  /** Jobs an hour at the slowest station. */
  bottleneckRate: number;
  /** Hours for one job to pass through with no waiting. */
  rawTime: number;
}

export function bestCase({ bottleneckRate, rawTime }: Line, jobs: number): number {
  return Math.min(jobs / rawTime, bottleneckRate);
}

export function practicalWorstCase({ bottleneckRate, rawTime }: Line, jobs: number): number {
  return jobs > 0 ? (jobs * bottleneckRate) / (bottleneckRate * rawTime + jobs - 1) : 0;
}

/** From the capped transport to the activity that frees its cards, if one plain route leads there. */
function routeOf(plant: Plant, first: Transport): Activity[] | undefined {
  const route = new Set<Activity>([first]);
  for (const activity of route) {
    if (activity === first.capUntil) return [...route];
    const bin = binFilledBy(activity);
    const next = bin ? emptiersOf(plant, bin) : [];
    if (next.length === 1) route.add(next[0]);
  }
  return undefined;
}

function rawMinutes(plant: Plant, plan: Plan, activity: Activity): number {
  if (activity.kind === 'operation') return minutesPerUnit(plant, plan, activity);
  if (activity.kind === 'shipping') return meanOf(activity.time);
  if (activity.kind === 'purchase') return 0;
  // Loading, one way, and unloading: the trolley can go back without the job.
  return roundTrip(plant, activity, 1).minutes - roundTrip(plant, activity, 0).minutes / 2;
}

/** Dollars an hour for one more job, which may queue at any of the machines. */
function holdingOf(operations: Operation[]): number {
  const rates = operations.map(({ inputs }) => Math.max(...inputs.map(({ bin }) => bin.part.holdingCostPerHour)));
  return rates.reduce((total, rate) => total + rate, 0) / rates.length;
}

export function lineCap(plant: Plant, plan: Plan, first: Transport): TextbookAnswer | undefined {
  const route = routeOf(plant, first) ?? [];
  const operations = route.filter((activity) => activity.kind === 'operation');
  const rates = operations.map((work) => (60 * plannedCount(plan, work.machine)) / minutesPerUnit(plant, plan, work));
  const bottleneckRate = Math.min(...rates);
  if (!(bottleneckRate > 0 && bottleneckRate < Infinity)) return undefined;
  const minutesOf = (steps: Activity[]): number =>
    steps.reduce((total, step) => total + rawMinutes(plant, plan, step), 0);
  const [minutes, onMachines] = [minutesOf(route), minutesOf(operations)];
  const line = { bottleneckRate, rawTime: minutes / 60 };
  const critical = bottleneckRate * line.rawTime;
  const working = [
    `The bottleneck rate rb is ${figure(bottleneckRate)} an hour. With no waiting, a unit takes T0 = ${figure(minutes)} minutes: ${figure(onMachines)} on the machines, and ${figure(minutes - onMachines)} being moved.`,
    `The critical work in process is W0 = rb × T0 = ${figure(critical)}. With no variability, that many cards would reach the full rate.`,
    'In the practical worst case, w cards make rb × w ÷ (W0 + w − 1) an hour.',
  ];
  const { wagesPerHour, rentPerHour } = planCosts(plant, plan);
  const [running, holding] = [plant.level.overheadPerHour + wagesPerHour + rentPerHour, holdingOf(operations)];
  const cheapest = Math.sqrt((running * Math.max(0, critical - 1)) / holding);
  const value = running > 0 && holding > 0 ? Math.max(1, Math.round(cheapest)) : undefined;
  if (value !== undefined) {
    working.push(
      `An hour costs C = ${money(running)} in overhead, wages and rent, and H = ${money(holding)} for each unit held.`,
      `A unit then costs least at w = √(C × (W0 − 1) ÷ H) = ${figure(cheapest)}. Use ${figure(value)} cards.`,
    );
  }
  const last = route[route.length - 1];
  return {
    name: 'Cards for the practical worst case',
    value,
    working,
    figures: {
      'critical-wip': { value: critical, working: working.slice(0, 2) },
      cards: value === undefined ? undefined : { value: cheapest, working },
    },
    benchmark: {
      quantity: 'Throughput',
      unit: 'units an hour',
      measure: (report) => (report.minutes > 0 ? (60 * report.activities[last.id].units) / report.minutes : 0),
      curves: [
        { name: 'Best case', at: (jobs) => bestCase(line, jobs) },
        { name: 'Practical worst case', at: (jobs) => practicalWorstCase(line, jobs) },
      ],
    },
  };
}
