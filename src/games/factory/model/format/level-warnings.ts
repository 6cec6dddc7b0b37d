/** Things in a sound level that its author probably did not mean. */
import { figure, money } from '../../../../kit/format';
import { quoted, type Fault } from '../../../../kit/reading/fault';
import { lotCost } from '../activities/purchase';
import { meanOf, survival } from '../dist-shape';
import type { Operation, Plant, Purchase } from '../plant';
import { largestDispatchBucket } from './level-faults';
import { LIMITS } from './limits';
import { partsCalled } from './names';

/** The lowest cost of a unit, over every lot that fits the dock. */
function leastToBuy({ offers, dock }: Purchase): number {
  let least = Infinity;
  for (const offer of offers) {
    for (const [index, { from }] of offer.prices.entries()) {
      const largest = Math.min(dock.capacity, (offer.prices.at(index + 1)?.from ?? Infinity) - 1);
      // A lot on order is valued before its defects are known, so they do not raise the least cost.
      if (largest >= from) least = Math.min(least, lotCost(offer, largest) / largest);
    }
  }
  return least;
}

/** Wages are paid anyway, so one more unit costs only its inputs and the machine's time. */
function leastToMake(operation: Operation, costs: number[]): number {
  const inputs = operation.inputs.reduce((total, { bin, units }) => total + units * costs[bin.part.index], 0);
  const minutes = Math.min(meanOf(operation.time), LIMITS.minutes);
  return (inputs + (operation.machine.spec.costPerHour * minutes) / 60) / operation.yield;
}

/** By part: the least that a unit costs to buy or make, or infinity if it can be neither. */
export function leastCosts({ parts, activities }: Plant): number[] {
  const costs = parts.map(() => Infinity);
  const lower = (part: number, cost: number): void => void (costs[part] = Math.min(costs[part], cost));
  for (const activity of activities)
    if (activity.kind === 'purchase') lower(activity.dock.part.index, leastToBuy(activity));
  const operations = activities.filter((activity) => activity.kind === 'operation');
  // No chain of operations is longer than all of them, and a loop must not be followed for ever.
  for (let round = 0; round < operations.length; round++) {
    for (const operation of operations) lower(operation.output.part.index, leastToMake(operation, costs));
  }
  return costs;
}

/** A random order that outgrows its bucket less often than this is not worth a warning. */
const RARELY = 0.01;

function* orderWarnings({ level }: Plant): Generator<Fault> {
  for (const [index, { part, quantity }] of level.orders.entries()) {
    const bucket = largestDispatchBucket(level, part);
    if (bucket === undefined) {
      const message = `no activity ships ${quoted(part)}, so these orders can never be filled. Add a shipping activity.`;
      yield {
        place: `orders[${index}].part`,
        message,
        plain: `nothing ships ${partsCalled(level, part)}, so these orders can never be filled. Connect a station that has them to a dispatch station.`,
      };
    } else if (survival(quantity, bucket + 0.5) > RARELY) {
      const message = `some orders will exceed the dispatch bucket of ${bucket}, and can never ship. Raise that capacity.`;
      yield {
        place: `orders[${index}].quantity`,
        message,
        plain: `some will be larger than the ${figure(bucket)} that dispatch has room for, and can never ship. Give it more room.`,
      };
    }
  }
}

export function* levelWarnings(plant: Plant): Generator<Fault> {
  const costs = leastCosts(plant);
  for (const { index, id, value } of plant.parts) {
    if (value <= costs[index] + 1e-9) continue;
    const message =
      `$${value} is above the $${Math.floor(costs[index] * 10_000 + 1e-6) / 10_000} that ${quoted(id)} costs at least to buy or make, ` +
      `so hoarding it would raise the score. Lower the value.`;
    yield {
      place: `parts[${index}].value`,
      message,
      plain: `its closing value of ${money(value)} is above the ${money(costs[index])} that it costs to buy or make, so hoarding it would raise the score. Lower the value.`,
    };
  }
  yield* orderWarnings(plant);
  for (const activity of plant.activities) {
    const place = `activities[${activity.index}]`;
    if (activity.kind === 'purchase' && activity.offers.length === 0) {
      yield {
        place: `${place}.part`,
        message: `no supplier offers ${quoted(activity.dock.part.id)}. Add an offer for it.`,
        plain: `no supplier offers ${activity.dock.part.plural}. Add an offer for them to a supplier.`,
      };
    }
    if (activity.kind === 'transport' && activity.source === activity.destination) {
      yield {
        place: `${place}.to`,
        message: 'is the same station as "from", so nothing really moves. Name another.',
        plain: 'it starts and ends at the same station, so nothing really moves. Choose another.',
      };
    }
  }
}
