/** Which values of a lever a sweep tries. */
import { figure } from '../../../../kit/format';
import { chosenOffer } from '../../model/activities/purchase';
import { purchasesOf } from '../../model/controls';
import { own } from '../../model/format/own';
import { ROLES, type Plan } from '../../model/format/plan-schema';
import { LEVER_IDS, type Lever } from '../../model/levers';
import type { Plant } from '../../model/plant';

export interface Range {
  from: number;
  to: number;
}

/** A range with no more values than this is tried in full. */
const FEW_VALUES = 13;
const GRID_VALUES = 9;
/** How far a range reaches past the largest value of note, with a formula to go by and without. */
const REACH = { guided: 2.5, blind: 8 };

export function rangeProblem({ from, to }: Partial<Range>): string | undefined {
  if (from === undefined || to === undefined || from <= to) return undefined;
  return `The range runs backwards, from ${figure(from)} to ${figure(to)}. Put the smaller number first.`;
}

/** The lever as far as it can go in this plan: the roles share one limit on workers. */
export function withinReach(lever: Lever, plan: Plan): Lever {
  const role = ROLES.find((one) => LEVER_IDS.workers(one) === lever.id);
  if (role === undefined) return lever;
  const others = plan.workers.filter((worker) => worker.role !== role).length;
  return { ...lever, most: Math.max(lever.least, lever.most - others) };
}

/** The lots at which the price drops, where an order quantity's curve jumps. */
export function priceBreaks(plant: Plant, plan: Plan, lever: Lever): number[] {
  const purchase = purchasesOf(plant).find((one) => LEVER_IDS.setting(one, 'quantity') === lever.id);
  if (!purchase || purchase.offers.length === 0) return [];
  const { prices } = chosenOffer(purchase, own(plan.activities, purchase.id) ?? {});
  return prices.map(({ from }) => from).filter((from) => from > 1);
}

/** The lever's own range, cut short where it runs on far past every value of note. */
export function usualRange(lever: Lever, noted: number[], guided: boolean): Range {
  const reach = Math.ceil(Math.max(0, ...noted) * (guided ? REACH.guided : REACH.blind));
  const to = noted.length > 0 ? Math.max(reach, lever.least + FEW_VALUES - 1) : lever.most;
  return { from: lever.least, to: Math.min(lever.most, to) };
}

/** In a wide range they lie closer at the low end, where one unit more makes the most difference. */
export function gridValues({ from, to }: Range): number[] {
  if (to - from < FEW_VALUES) return Array.from({ length: to - from + 1 }, (_, index) => from + index);
  const [low, high] = [Math.sqrt(from), Math.sqrt(to)];
  return Array.from({ length: GRID_VALUES }, (_, index) => {
    const root = low + ((high - low) * index) / (GRID_VALUES - 1);
    return Math.round(root * root);
  });
}

/** Halfway from `best` to the nearest value tried on each side, where there is room. */
export function valuesAround(best: number, tried: number[]): number[] {
  const below = Math.max(...tried.filter((value) => value < best));
  const above = Math.min(...tried.filter((value) => value > best));
  return [below, above]
    .filter((next) => Number.isFinite(next) && Math.abs(next - best) > 1)
    .map((next) => Math.round((next + best) / 2));
}

/** A narrower range about `best`, or `undefined` where all of `range` has been tried. */
export function rangeAround(best: number, tried: number[], range: Range): Range | undefined {
  const width = range.to - range.from;
  if (tried.filter((value) => value >= range.from && value <= range.to).length > width) return undefined;
  const reach = Math.max(FEW_VALUES >> 1, Math.round(Math.min(width / 4, best * 0.6)));
  return {
    from: Math.max(Math.min(range.from, best), best - reach),
    to: Math.min(Math.max(range.to, best), best + reach),
  };
}

/** The range with its own width added on each side, or `undefined` where it already holds all of the lever's values. */
export function widened({ from, to }: Range, { least, most }: Lever): Range | undefined {
  if (from <= least && to >= most) return undefined;
  const width = Math.max(FEW_VALUES >> 1, to - from);
  return { from: Math.max(least, from - width), to: Math.min(most, to + width) };
}
