/** Past orders, drawn from a level's own series, from which a student can estimate its demand. */
import { openStream } from '../../../../kit/random';
import { draw } from '../../model/dist';
import { meanOf } from '../../model/dist-shape';
import { LIMITS } from '../../model/format/limits';
import type { OrderSeries } from '../../model/format/level-schema';
import type { Part, Plant } from '../../model/plant';
import { earliestAt, insert, takeEarliest, type Timed } from '../../model/timeline';

/** Times here are minutes. */
export const DAY = 24 * 60;
const USUAL_DAYS = 30;
/** How often a level whose demand changes is lived through. */
const USUAL_ROUNDS = 5;
const FEWEST_ORDERS = 200;
export const MOST_ORDERS = 3000;

export interface PastOrder {
  at: number;
  part: Part;
  quantity: number;
  dueIn: number;
}

export interface DemandHistory {
  orders: PastOrder[];
  minutes: number;
  /** The level's pattern of demand repeats after so long; `undefined` when demand is steady. */
  round: number | undefined;
}

/** A series, and the part of each round in which it runs. */
interface Source {
  series: OrderSeries;
  part: Part;
  from: number;
  length: number;
}

/** Beside series with a rate, single orders are left out, as they are from the data sheet's rates. */
function sourcesOf({ level, orderedParts }: Plant): Source[] {
  const { orders, horizon = Infinity } = level;
  const all = orders.flatMap((series, index): Source[] => {
    const { at, count, every = 0 } = series;
    const length = count > 1 ? Math.min(count * meanOf(every), horizon - at) : 0;
    return at <= horizon ? [{ series, part: orderedParts[index], from: at, length }] : [];
  });
  const sources = all.some(({ length }) => length > 0) ? all.filter(({ length }) => length > 0) : all;
  const start = sources.reduce((first, { from }) => Math.min(first, from), Infinity);
  return sources.map((source) => ({ ...source, from: source.from - start }));
}

function ordersInRound({ series: { count, every = 0 }, length }: Source): number {
  return length > 0 ? length / meanOf(every) : count;
}

export function demandHistory(plant: Plant): DemandHistory {
  const sources = sourcesOf(plant);
  if (sources.length === 0) return { orders: [], minutes: 0, round: undefined };
  const last = sources.reduce((end, { from, length }) => Math.max(end, from + length), 0);
  // Single orders come again on the first day after the last of them.
  const round = sources[0].length > 0 ? last : DAY * (Math.floor(last / DAY) + 1);
  const steady = sources.every(({ length }) => length === round);
  const enough = FEWEST_ORDERS / sources.reduce((total, source) => total + ordersInRound(source), 0);
  const minutes = steady
    ? DAY * Math.max(USUAL_DAYS, Math.ceil((enough * round) / DAY))
    : round * Math.max(USUAL_ROUNDS, Math.ceil(enough));

  // No run draws from a stream of this name, whatever its seed.
  const stream = openStream(0, 'history', plant.level.id);
  /** By source: the minutes for which it has run, or the orders that it has given if they come all at once. */
  const progress = sources.map(() => 0);
  const arrivals: Timed[] = [];
  for (const [key, { from }] of sources.entries()) insert(arrivals, { at: from, key });
  const orders: PastOrder[] = [];
  while (earliestAt(arrivals) < minutes && orders.length < MOST_ORDERS) {
    const { at, key } = takeEarliest(arrivals);
    const { series, part, from, length } = sources[key];
    const quantity = Math.min(Math.max(1, Math.round(draw(series.quantity, stream))), LIMITS.quantity);
    orders.push({ at, part, quantity, dueIn: draw(series.dueIn, stream) });
    progress[key] += length > 0 ? draw(series.every ?? 0, stream) : 1;
    const rounds = Math.floor(progress[key] / (length || series.count));
    insert(arrivals, { at: rounds * round + from + (length > 0 ? progress[key] - rounds * length : 0), key });
  }
  return { orders, minutes: Math.min(minutes, earliestAt(arrivals)), round: steady ? undefined : round };
}
