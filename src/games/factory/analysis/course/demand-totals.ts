/** A demand history summed over equal periods, and as rows for a spreadsheet. */
import { counted } from '../../../../kit/format';
import type { Part } from '../../model/plant';
import { DAY, type DemandHistory } from './demand-history';

const MOST_PERIODS = 60;
const PERIODS = [1, 10, 60, 120, 240, 480, DAY, 7 * DAY];

export interface DemandTotals {
  /** Minutes in each period. */
  period: number;
  /** Units in each whole period. */
  products: { part: Part; units: number[] }[];
}

/** "day", or "4 hours". */
export function periodName(minutes: number): string {
  const [count, unit] =
    minutes >= DAY ? [minutes / DAY, 'day'] : minutes >= 60 ? [minutes / 60, 'hour'] : [minutes, 'minute'];
  return count === 1 ? unit : counted(count, unit);
}

export function demandTotals({ orders, minutes }: DemandHistory): DemandTotals {
  const least = minutes / MOST_PERIODS;
  const period = PERIODS.find((length) => length >= least) ?? DAY * Math.ceil(least / DAY);
  const count = Math.max(1, Math.floor(minutes / period));
  const totals = new Map<Part, number[]>();
  for (const { at, part, quantity } of orders) {
    const units = totals.get(part) ?? new Array<number>(count).fill(0);
    if (at < count * period) units[Math.floor(at / period)] += quantity;
    totals.set(part, units);
  }
  return { period, products: [...totals].map(([part, units]) => ({ part, units })) };
}

const rounded = (value: number): number => Math.round(value * 100) / 100;

export function orderRows({ orders }: DemandHistory): (string | number)[][] {
  return [
    ['order', 'day', 'arrived (minutes from the start)', 'product', 'units', 'due in (minutes)'],
    ...orders.map(({ at, part, quantity, dueIn }, index) => [
      index + 1,
      Math.floor(at / DAY) + 1,
      rounded(at),
      part.name,
      quantity,
      rounded(dueIn),
    ]),
  ];
}

export function totalRows({ period, products }: DemandTotals): (string | number)[][] {
  return [
    [`period (${periodName(period)})`, ...products.map(({ part }) => part.plural)],
    ...(products.at(0)?.units ?? []).map((_, index) => [index + 1, ...products.map(({ units }) => units[index])]),
  ];
}
