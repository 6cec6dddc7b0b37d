/** What the runs of the best plan found say about a level that it does not win. */
import { counted, figure, percent } from '../../../../kit/format';
import { plannedCount } from '../../model/plan';
import type { Plant } from '../../model/plant';
import type { Report } from '../../model/report';
import type { Tried } from './fair-default';

/** Working this share of the time, an asset holds everything else up. */
const FLAT_OUT = 0.75;

function mean(runs: Report[], value: (run: Report) => number): number {
  return runs.reduce((total, run) => total + value(run), 0) / runs.length;
}

function busiest({ assetTypes }: Plant, { plan }: Tried, lost: Report[]): string {
  const [first] = assetTypes
    .map((type) => ({
      type,
      busy: mean(lost, (run) => run[type.kind === 'machine' ? 'machines' : 'equipment'][type.id].utilization),
    }))
    .sort((a, b) => b.busy - a.busy);
  if (!first || first.busy < FLAT_OUT) {
    return 'No machine was flat out, so the goods came too late and not too slowly. Try later due times, shorter lead times, some opening stock or more workers.';
  }
  const { type, busy } = first;
  const more =
    plannedCount(plan, type) >= type.spec.limit ? 'Allow more of it' : 'Give the cash and the workers for more of it';
  return `${type.name} was the busiest, working ${percent(busy)} of the time. ${more}, make it quicker, or order less.`;
}

export function whyLost(plant: Plant, best: Tried): string[] {
  const { runs } = best;
  const [broke, failed] = ['bankrupt', 'failed-orders'].map((ending) => runs.filter(({ result }) => result === ending));
  const when = (lost: Report[]): string =>
    `in ${figure(lost.length)} of ${counted(runs.length, 'run')}, at about hour ${figure(Math.ceil(mean(lost, ({ minutes }) => minutes) / 60))}`;
  const reasons: string[] = [];
  if (broke.length > 0) {
    reasons.push(`The cash ran out ${when(broke)}. Give more starting cash, lower the costs, or raise the prices.`);
  }
  if (failed.length > 0) {
    const shipped = Math.round(mean(failed, ({ orders }) => orders.shipped));
    reasons.push(
      `More orders were lost than the ${figure(plant.level.maxFailedOrders)} allowed ${when(failed)}, with ${figure(shipped)} of ${figure(plant.orderCount)} shipped.`,
      busiest(plant, best, failed),
    );
  }
  return reasons;
}
