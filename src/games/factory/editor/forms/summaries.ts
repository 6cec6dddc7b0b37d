/** A line on each thing, for the lists. */
import { counted, figure, listed, money } from '../../../../kit/format';
import { meanOf } from '../../model/dist-shape';
import { partsCalled } from '../../model/format/names';
import { roughly } from '../../ui/words';
import type { Draft, Thing } from '../draft/draft';
import type { Activity } from '../references/lists';
import { nameById } from '../references/names';
import { STATION_KINDS } from '../references/new-things';

function unitsOf(draft: Draft, part: string, units: number): string {
  return counted(units, nameById(draft, 'parts', part), partsCalled(draft, part));
}

function activitySummary(draft: Draft, activity: Activity): string {
  const station = (id: string): string => nameById(draft, 'stations', id);
  if (activity.kind === 'purchase') return `Delivered to ${station(activity.to)}`;
  if (activity.kind === 'transport') return `${station(activity.from)} → ${station(activity.to)}`;
  if (activity.kind === 'shipping') return `From ${station(activity.from)}`;
  const inputs = Object.entries(activity.inputs).map(([part, units]) => unitsOf(draft, part, units));
  return `${inputs.join(' + ') || 'Nothing'} → ${unitsOf(draft, activity.output, activity.yield ?? 1)}`;
}

function orderSummary(draft: Draft, index: number): string {
  const { quantity, count = 1, every, at = 0 } = draft.orders![index];
  const size = typeof quantity === 'number' ? figure(quantity) : `about ${figure(Math.round(meanOf(quantity)))}`;
  const when =
    count > 1 && every !== undefined ? `every ${roughly(every)}` : at > 0 ? `after ${roughly(at)}` : 'at the start';
  return `${counted(count, 'order')} of ${size}, ${when}`;
}

const SUMMARIES: Record<Thing['list'], (draft: Draft, index: number) => string> = {
  level: ({ title, cash }) => `${title} · ${money(cash)} to start`,
  floor: ({ floor }) => `${floor.width} × ${floor.height} tiles`,
  entrance: () => '',
  workers: ({ workers }) => `Up to ${workers.limit}, and their wages`,
  plan: ({ defaultPlan }) => `${counted(defaultPlan.workers.length, 'worker')}, machines, lots and batches`,
  lesson: ({ lesson }) => lesson?.topic ?? 'Objective, hints and questions',
  variants: ({ variants = [] }) =>
    variants.length > 0 ? counted(variants.length, 'set of figures', 'sets of figures') : 'Other figures for homework',
  walls: ({ floor }, index) => `${floor.walls![index].size.join(' × ')} tiles`,
  parts: ({ parts }, index) => (parts[index].price === undefined ? '' : `Sells for ${money(parts[index].price)}`),
  stations: ({ stations }, index) => STATION_KINDS[stations[index].kind].name,
  machines: (draft, index) => `In ${nameById(draft, 'stations', draft.machines![index].station)}`,
  equipment: ({ equipment }, index) => `Carries ${counted(equipment![index].load, 'unit')}`,
  suppliers: (draft, index) =>
    `Sells ${listed(draft.suppliers![index].offers.map(({ part }) => partsCalled(draft, part))) || 'nothing'}`,
  activities: (draft, index) => activitySummary(draft, draft.activities[index]),
  orders: orderSummary,
};

export function summaryOf(draft: Draft, thing: Thing): string {
  return SUMMARIES[thing.list](draft, 'index' in thing ? thing.index : 0);
}
