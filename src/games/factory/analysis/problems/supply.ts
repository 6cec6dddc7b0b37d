/** Gaps in the flow of parts, from the suppliers to the customers. */
import { figure, listed, money } from '../../../../kit/format';
import { meanOf } from '../../model/dist-shape';
import { leastCosts } from '../../model/format/level-warnings';
import { own } from '../../model/format/own';
import type { Activity, Bin, Part, Plant } from '../../model/plant';
import { assetTypeOf, binFilledBy, binsEmptiedBy } from '../flows';
import { finding, nextStep, type Finding } from './problem';

type Findings = Generator<Finding>;

const isStocked = ({ station, part }: Bin): boolean => (own(station.spec.stock, part.id) ?? 0) > 0;

/** The bins that units can ever reach, if only these activities run. */
function binsReached({ bins }: Plant, activities: Activity[]): Set<Bin> {
  const reached = new Set(bins.filter(isStocked));
  for (let before = -1; before < reached.size;) {
    before = reached.size;
    for (const activity of activities) {
      const filled = binFilledBy(activity);
      if (filled && binsEmptiedBy(activity).every((bin) => reached.has(bin))) reached.add(filled);
    }
  }
  return reached;
}

function* gaps(plant: Plant): Findings {
  const { activities, bins, orderedParts } = plant;
  const filled = new Set([...bins.filter(isStocked), ...activities.flatMap((one) => binFilledBy(one) ?? [])]);
  const born = activities.flatMap((one) => (one.kind === 'transport' ? [] : (binFilledBy(one) ?? [])));
  const supplied = new Set([...bins.filter(isStocked), ...born].map(({ part }) => part));
  const emptied = new Set(activities.flatMap(binsEmptiedBy));
  const wanted = new Set<Part>([...orderedParts, ...[...emptied].map(({ part }) => part)]);
  for (const { index, plural } of [...wanted].filter((part) => !supplied.has(part))) {
    yield finding(`parts[${index}]`, `Nothing supplies ${plural}. Buy them at a dock, or make them on a machine.`);
  }
  for (const { station, part } of [...emptied].filter((bin) => !filled.has(bin) && supplied.has(bin.part))) {
    const source = [...born, ...filled].find((bin) => bin.part === part)!.station;
    const remedy = `Connect ${source.name} to it.`;
    yield finding(`stations[${station.index}]`, `Nothing brings ${part.plural} to ${station.name}. ${remedy}`);
  }
  // A level with no orders is an experiment, whose output just piles up.
  if (orderedParts.length === 0 && plant.level.horizon !== undefined) return;
  for (const { station, part } of [...filled].filter((bin) => !wanted.has(bin.part) && !isStocked(bin))) {
    const message = `Nothing uses the ${part.plural} at ${station.name} yet. Connect it to the next station.`;
    yield nextStep(`stations[${station.index}]`, message);
  }
}

/** Every bin has its filler, and yet nothing starts. */
function* emptyLoops(plant: Plant): Findings {
  const reached = binsReached(plant, plant.activities);
  const stuck = plant.activities.find((one) => binsEmptiedBy(one).some((bin) => !reached.has(bin)));
  if (!stuck) return;
  const message = `“${stuck.name}” can never start: its parts come from a loop with nothing in it. Give a station on the loop some opening stock.`;
  yield finding(`activities[${stuck.index}]`, message);
}

/** A default setup may leave out a spare route, but not the only one. */
function* leftOutOfSetup(plant: Plant): Findings {
  const { activities, orderedParts, level } = plant;
  const runs = ({ id, kind }: Activity): boolean =>
    kind === 'shipping' || Object.hasOwn(level.defaultPlan.activities, id);
  const [possible, planned] = [binsReached(plant, activities), binsReached(plant, activities.filter(runs))];
  const ships = (reached: Set<Bin>, part: Part): boolean =>
    activities.some((one) => one.kind === 'shipping' && one.source.part === part && reached.has(one.source));
  if (!orderedParts.some((part) => ships(possible, part) && !ships(planned, part))) return;
  const names = activities.filter((one) => !runs(one)).map(({ name }) => `“${name}”`);
  const some = names.length > 3 ? [...names.slice(0, 2), `${names.length - 2} more`] : names;
  const message = `The default setup cannot fill the orders yet, as it leaves out ${listed(some)}. Balance can work out a setup.`;
  yield nextStep('defaultPlan', message);
}

function* nothingToWorkWith({ activities, assetTypes, level }: Plant): Findings {
  const used = new Set(activities.flatMap((activity) => assetTypeOf(activity) ?? []));
  if (used.size > 0 && level.workers.limit === 0)
    yield finding('workers.limit', 'Nobody may be hired, so no work gets done.');
  for (const type of assetTypes.filter((one) => used.has(one) && one.spec.limit === 0)) {
    const place =
      type.kind === 'machine' ? `machines[${type.index}]` : `equipment[${type.index - level.machines.length}]`;
    yield finding(`${place}.limit`, `${type.name} has work to do, but none may be owned. Raise its limit.`);
  }
}

function* poorSales(plant: Plant): Findings {
  const { orders, horizon = Infinity } = plant.level;
  const costs = leastCosts(plant);
  for (const { index, plural, price } of new Set(plant.orderedParts)) {
    if (plant.level.parts[index].price === undefined || price >= costs[index] || costs[index] === Infinity) continue;
    const message = `Selling ${plural} loses money: each fetches ${money(price)}, and costs at least ${money(costs[index])} to buy or make.`;
    yield finding(`parts[${index}].price`, message);
  }
  for (const [index, { at }] of orders.entries()) {
    if (at < horizon) continue;
    yield finding(
      `orders[${index}].at`,
      `The level closes before these orders for ${plant.orderedParts[index].plural} begin.`,
    );
  }
}

function* namesakes({ level: { parts } }: Plant): Findings {
  const names = parts.map(({ id, name = id }) => name.trim().toLowerCase());
  for (const [index, name] of names.entries()) {
    if (names.indexOf(name) < index)
      yield finding(
        `parts[${index}].name`,
        `Two parts are called “${name}”, so a player cannot tell them apart. Rename one.`,
      );
  }
}

/** A book's days, typed into a level whose whole year passes in hours. */
function* lateLots({ level: { suppliers, orders, horizon } }: Plant): Findings {
  const dues = orders.map(({ at, count, every = 0, dueIn }) => at + (count - 1) * meanOf(every) + meanOf(dueIn));
  const end = Math.min(horizon ?? Infinity, dues.length > 0 ? Math.max(...dues) : Infinity);
  for (const [index, { id, name = id, offers }] of suppliers.entries()) {
    for (const [row, { leadTime }] of offers.entries()) {
      if (meanOf(leadTime) <= end) continue;
      const message = `Lots from ${name} take ${figure(meanOf(leadTime))} minutes, but the whole level lasts about ${figure(Math.round(end))}. Shorten the lead time.`;
      yield finding(`suppliers[${index}].offers[${row}].leadTime`, message);
    }
  }
}

/** Only of a `whole` plant can it be said that something is missing. */
export function supplyProblems(plant: Plant, whole: boolean): Finding[] {
  const missing = whole ? [...gaps(plant)] : [];
  return [
    ...missing,
    ...(whole && missing.every(({ todo }) => todo) ? emptyLoops(plant) : []),
    ...leftOutOfSetup(plant),
    ...nothingToWorkWith(plant),
    ...poorSales(plant),
    ...(whole ? [...namesakes(plant), ...lateLots(plant)] : []),
  ];
}
