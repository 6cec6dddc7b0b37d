/** The data sheet's derived figures, from which the textbook's formulas start. */
import { meanOf } from '../../model/dist-shape';
import type { OrderSeries } from '../../model/format/level-schema';
import type { Offer, Part, Plant } from '../../model/plant';
import { makerOf } from '../flows';
import { varianceOf } from './spread';

export interface Spread {
  mean: number;
  sd: number;
}

/** A stretch of the level, in minutes, through which the same series of orders keep coming. */
export interface DemandPeriod {
  from: number;
  to: number;
  /** Units in an hour. Over `t` hours the mean grows by `t`, and the standard deviation by its root. */
  hourly: Spread;
}

/** Units of `part` in one `product`, down through the bill of materials. */
export function unitsPer(plant: Plant, product: Part, part: Part): number {
  const known = new Map([[part, 1]]);
  function within(whole: Part): number {
    const units = known.get(whole);
    if (units !== undefined) return units;
    // A closed loop leads back here, and adds nothing.
    known.set(whole, 0);
    const maker = makerOf(plant, whole);
    const inputs = maker?.inputs.reduce((total, input) => total + input.units * within(input.bin.part), 0) ?? 0;
    known.set(whole, inputs / (maker?.yield ?? 1));
    return inputs / (maker?.yield ?? 1);
  }
  return within(product);
}

function endOf({ at, count, every = 0 }: OrderSeries): number {
  return at + count * meanOf(every);
}

/** The long-run mean and variance of a compound renewal process, in units an hour. */
function hourlyMoments({ quantity, every = 0 }: OrderSeries, units: number): [number, number] {
  const [size, gap] = [units * meanOf(quantity), meanOf(every)];
  const variance = units * units * varianceOf(quantity) + (size * size * varianceOf(every)) / (gap * gap);
  return [(60 * size) / gap, (60 * variance) / gap];
}

/** The demand for a part, by customers or through what is made of it. Single orders have no rate, and are left out. */
export function demandPeriods(plant: Plant, part: Part): DemandPeriod[] {
  const { orders, horizon = Infinity } = plant.level;
  const perProduct = new Map([...new Set(plant.orderedParts)].map((sold) => [sold, unitsPer(plant, sold, part)]));
  const changes = orders.flatMap((series, index) => {
    const units = perProduct.get(plant.orderedParts[index]) ?? 0;
    const [from, to] = [series.at, Math.min(endOf(series), horizon)];
    if (units === 0 || series.count < 2 || to <= from) return [];
    const [mean, variance] = hourlyMoments(series, units);
    return [
      { at: from, series: 1, mean, variance },
      { at: to, series: -1, mean: -mean, variance: -variance },
    ];
  });
  changes.sort((a, b) => a.at - b.at);
  const periods: DemandPeriod[] = [];
  const sum = { series: 0, mean: 0, variance: 0 };
  for (const [index, { at, series, mean, variance }] of changes.entries()) {
    sum.series += series;
    sum.mean += mean;
    sum.variance += variance;
    const to = changes.at(index + 1)?.at ?? at;
    const hourly = { mean: sum.mean, sd: Math.sqrt(Math.max(0, sum.variance)) };
    if (sum.series > 0 && to > at) periods.push({ from: at, to, hourly });
  }
  return periods;
}

/** Units an hour, averaged over the periods with any demand; `undefined` when there is no steady demand. */
export function demandFor(plant: Plant, part: Part): Spread | undefined {
  const periods = demandPeriods(plant, part);
  const minutes = periods.reduce((total, { from, to }) => total + to - from, 0);
  const average = (value: (hourly: Spread) => number): number =>
    periods.reduce((total, { from, to, hourly }) => total + (to - from) * value(hourly), 0) / minutes;
  return minutes > 0 ? { mean: average(({ mean }) => mean), sd: Math.sqrt(average(({ sd }) => sd * sd)) } : undefined;
}

/** Minutes from ordering a lot to its arrival, with the chance of a delay counted in. */
export function leadTimeOf({ leadTime, serviceLevel, delay = 0 }: Offer): Spread {
  const [late, lateBy] = [1 - serviceLevel, meanOf(delay)];
  const variance = varianceOf(leadTime) + late * varianceOf(delay) + late * serviceLevel * lateBy * lateBy;
  return { mean: meanOf(leadTime) + late * lateBy, sd: Math.sqrt(variance) };
}
