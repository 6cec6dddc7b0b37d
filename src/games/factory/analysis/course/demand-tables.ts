/** The data sheet: what customers want. */
import { capitalised, figure } from '../../../../kit/format';
import type { Dist } from '../../model/dist';
import type { Part, Plant } from '../../model/plant';
import { unitsNeeded } from '../estimates';
import { demandFor, demandPeriods, type Spread } from '../textbook/figures';
import { fine, fineMoney, spreadOf, tableOf, unlessZero, withSd, type Column, type SheetTable } from './sheet-table';

/** As many as fit across a page. */
const MOST_PERIODS = 6;

export const partColumn: Column<Part> = ['Part', ({ plural }) => capitalised(plural)];

/** The smallest and largest order, where the size varies between limits. */
function boundsOf(size: Dist): string | undefined {
  if (typeof size === 'number') return undefined;
  const sizes = 'uniform' in size ? size.uniform : 'triangular' in size ? size.triangular : undefined;
  return (
    sizes &&
    [Math.min(...sizes), Math.max(...sizes)].map((units) => figure(Math.max(1, Math.round(units)))).join(' to ')
  );
}

function orderTable({ level, orderedParts }: Plant): SheetTable[] {
  const series = level.orders.map((orders, index) => ({ ...orders, product: orderedParts[index] }));
  const atClose = level.horizon === undefined ? '' : ' An order still open at closing time costs its penalty, if any.';
  return tableOf(
    'Customers’ orders',
    series,
    [
      ['Product', ({ product }) => capitalised(product.plural)],
      ['Orders', ({ count }) => figure(count)],
      ['First at (h)', ({ at }) => fine(at / 60)],
      ['Then every (min)', ({ count, every = 0 }) => (count > 1 ? spreadOf(every) : undefined)],
      ['Units in each', ({ quantity }) => spreadOf(quantity)],
      ['Least to most', ({ quantity }) => boundsOf(quantity)],
      ['Due in (min)', ({ dueIn }) => spreadOf(dueIn)],
      ['Grace (min)', ({ grace }) => fine(grace)],
      ['Each hour late', ({ lateCostPerHour }) => unlessZero(lateCostPerHour, fineMoney)],
      ['Penalty if lost', ({ penalty }) => unlessZero(penalty, fineMoney)],
    ],
    `An order is on time if its loading begins by the due time, and lost if it has not begun when the grace ends.${atClose}`,
  );
}

function overHours({ mean, sd }: Spread, hours: number): Spread {
  return { mean: mean * hours, sd: sd * Math.sqrt(hours) };
}

function rateTable(plant: Plant, parts: Part[], needed: number[]): SheetTable[] {
  const over = (hours: number) => (part: Part) => {
    const hourly = demandFor(plant, part);
    return hourly && withSd(overHours(hourly, hours));
  };
  const singles = plant.level.orders.some(({ count }) => count === 1);
  const inAll: Column<Part> = ['In all orders', ({ index }) => fine(Math.round(needed[index]))];
  return tableOf(
    'Demand',
    parts,
    [partColumn, ['Units an hour', over(1)], ['Units a day', over(24)], inAll],
    'A part’s demand follows from the products through the bill of materials. A day has 24 working hours. ' +
      `Over t hours, multiply the hourly mean by t and its standard deviation by √t.${singles ? ' One-off orders are not in the rates.' : ''}`,
  );
}

function periodTable(plant: Plant, parts: Part[]): SheetTable[] {
  const changing = parts
    .map((part) => ({ part, periods: demandPeriods(plant, part) }))
    .filter(({ periods }) => periods.length > 0);
  const edges = new Set(changing.flatMap(({ periods }) => periods.flatMap(({ from, to }) => [from, to])));
  const times = [...edges].sort((a, b) => a - b);
  if (times.length <= 2) return [];
  const columns = times.slice(1, MOST_PERIODS + 1).map((end, index): Column<(typeof changing)[number]> => {
    const start = times[index];
    return [
      `Hour ${fine(start / 60)} to ${fine(end / 60)}`,
      ({ periods }) => {
        const period = periods.find(({ from, to }) => from <= start && end <= to);
        return period ? withSd(period.hourly) : '0';
      },
    ];
  });
  const cut = times.length - 1 > MOST_PERIODS ? ` Only the first ${MOST_PERIODS} periods are shown.` : '';
  return tableOf(
    'Demand in each period, in units an hour',
    changing,
    [['Part', ({ part }) => capitalised(part.plural)], ...columns],
    `Demand changes during this level, so the table above gives only its average.${cut}`,
  );
}

export function demandTables(plant: Plant): SheetTable[] {
  const needed = unitsNeeded(plant);
  const parts = plant.parts.filter(({ index }) => needed[index] > 0);
  return [...orderTable(plant), ...rateTable(plant, parts, needed), ...periodTable(plant, parts)];
}
