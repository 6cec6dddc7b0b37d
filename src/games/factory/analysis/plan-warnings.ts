/** Finds, before it costs anything, what would stop a plan from working. */
import { counted, listed, roundMoney } from '../../../kit/format';
import { chosenOffer, lotCost } from '../model/activities/purchase';
import { feedsDispatch } from '../model/activities/transport';
import { meanOf } from '../model/dist-shape';
import { own } from '../model/format/own';
import type { Plan, Settings } from '../model/format/plan-schema';
import { openingCost, plannedCount, priorityOrder } from '../model/plan';
import type { Activity, Bin, Plant, Purchase, Station } from '../model/plant';
import { mayDo, roleCovers } from '../model/roles';
import { REASSIGN, buyMore, changeCap, changeReorderPoint, changeSize, hireFor, rentMore, type Advice } from './advice';
import { cutOffWarnings } from './course/cut-off';
import { unitsOf } from './explain';
import { assetTypeOf, binFilledBy, binsEmptiedBy, emptiersOf, fillersOf } from './flows';

type Warnings = Generator<Advice>;

interface Draft {
  plant: Plant;
  plan: Plan;
}

const settingsOf = ({ plan }: Draft, { id }: Activity): Settings => own(plan.activities, id) ?? {};
export const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));
const cutToFit = (activity: Activity): boolean => activity.kind === 'transport' && feedsDispatch(activity);

/** The most units that a bin can hold under the plan. Infinite while a storage's slots are undecided. */
function holds({ plan }: Draft, { station, capacity }: Bin): number {
  if (station.spec.kind !== 'storage') return capacity;
  return (own(plan.slots, station.id) ?? Infinity) * station.spec.unitsPerSlot;
}

/** Units of the largest order to expect for the bin's part. */
function usualOrder({ plant }: Draft, { part }: Bin): number {
  const series = plant.level.orders.filter((orders) => orders.part === part.id);
  return series.reduce((most, { quantity }) => Math.max(most, Math.round(meanOf(quantity))), 0);
}

/** Numbers of which every order for the bin's part is a multiple. */
function orderSizes({ plant }: Draft, { part }: Bin): number[] {
  const series = plant.level.orders.filter((orders) => orders.part === part.id);
  return series.map(({ quantity }) => (typeof quantity === 'number' ? Math.max(1, Math.round(quantity)) : 1));
}

/** Units that one instance takes from `bin`, or brings to it; 0 when undecided. */
function chunk(draft: Draft, activity: Activity, bin: Bin, side: 'takes' | 'brings'): number {
  const { quantity = 0, unitLoad = 0, batch = 0, cap = Infinity } = settingsOf(draft, activity);
  if (activity.kind === 'purchase') return quantity;
  if (activity.kind === 'shipping') return 0;
  if (activity.kind === 'operation') {
    return (
      batch * (side === 'brings' ? activity.yield : (activity.inputs.find((input) => input.bin === bin)?.units ?? 0))
    );
  }
  if (!cutToFit(activity)) return unitLoad;
  return side === 'brings' ? 0 : Math.min(unitLoad, cap, activity.destination.capacity, usualOrder(draft, bin));
}

function* fitWarnings(draft: Draft, activity: Activity): Warnings {
  const filled = binFilledBy(activity);
  const needs = binsEmptiedBy(activity).map((bin) => ({ bin, units: chunk(draft, activity, bin, 'takes') }));
  if (filled) needs.push({ bin: filled, units: chunk(draft, activity, filled, 'brings') });
  for (const { bin, units } of needs) {
    if (units <= holds(draft, bin)) continue;
    const { name, spec } = bin.station;
    yield {
      text: `“${activity.name}” can never start: it handles ${unitsOf(bin, units)} at a time, and ${name} holds only ${holds(draft, bin)}.`,
      remedy: changeSize(activity),
      orElse: spec.kind === 'storage' ? rentMore(bin.station) : undefined,
      bin: bin.index,
    };
  }
}

function* capWarnings(draft: Draft, activity: Activity): Warnings {
  const filled = binFilledBy(activity);
  const { cap, unitLoad = 0 } = settingsOf(draft, activity);
  if (cap === undefined || !filled) return;
  const [least, what] = cutToFit(activity) ? [usualOrder(draft, filled), 'a usual order'] : [unitLoad, 'its unit load'];
  if (cap < least)
    yield {
      text: `The cap of ${cap} on “${activity.name}” is below ${what} of ${least}.`,
      remedy: changeCap(activity),
      orElse: cutToFit(activity) ? undefined : changeSize(activity),
    };
}

function* buyingWarnings(draft: Draft, purchase: Purchase): Warnings {
  const { plant, plan } = draft;
  const settings = settingsOf(draft, purchase);
  if (settings.quantity === undefined) return;
  const { plural } = purchase.dock.part;
  if (settings.quantity === 0)
    yield { text: `You are buying no ${plural}: the quantity is 0.`, remedy: changeSize(purchase) };
  const cost = lotCost(chosenOffer(purchase, settings), settings.quantity);
  const left = plant.level.cash - openingCost(plant, plan);
  if (settings.quantity > 0 && cost > left) {
    const text = `One lot of ${plural} costs ${roundMoney(cost)}, and you will start with ${roundMoney(left)}.`;
    yield { text, remedy: changeSize(purchase) };
  }
}

/** With one way in and one way out, a bin jams on a remainder too small to leave and too large to top up. */
function* jamWarnings(draft: Draft, bin: Bin): Warnings {
  const inPlan = (activity: Activity): boolean => Object.hasOwn(draft.plan.activities, activity.id);
  const [fillers, emptiers] = [fillersOf(draft.plant, bin).filter(inPlan), emptiersOf(draft.plant, bin).filter(inPlan)];
  if (fillers.length !== 1 || emptiers.length !== 1) return;
  const [[filler], [emptier]] = [fillers, emptiers];
  const [brought, taken] = [chunk(draft, filler, bin, 'brings'), chunk(draft, emptier, bin, 'takes')];
  const { cap = Infinity, reorderPoint = Infinity, supplier } = settingsOf(draft, filler);
  const room = Math.min(holds(draft, bin), cap);
  if (brought === 0 || taken === 0 || brought > room || taken > holds(draft, bin)) return;
  const defective = filler.kind === 'purchase' && chosenOffer(filler, { supplier }).quality < 1;
  const step = defective ? 1 : [brought, taken, ...(cutToFit(emptier) ? orderSizes(draft, bin) : [])].reduce(gcd);
  const remainder = taken - step + ((own(bin.station.spec.stock, bin.part.id) ?? 0) % step);
  const jam = `${bin.station.name} can jam with ${unitsOf(bin, remainder)}: too few for “${emptier.name}”, which takes ${taken}`;
  if (remainder + brought > room) {
    yield {
      text: `${jam}, and no room for ${brought} more.`,
      bin: bin.index,
      orElse: changeSize(emptier),
      remedy: cap === room ? changeCap(filler) : changeSize(filler),
    };
  } else if (remainder > reorderPoint) {
    yield {
      text: `${jam}, yet above the reorder point of ${reorderPoint}.`,
      remedy: changeReorderPoint(filler),
      orElse: changeSize(emptier),
    };
  }
}

/** Parts that share a storage can crowd each other out, unless caps leave each one room for its own loads. */
function* crowdingWarnings(draft: Draft, station: Station): Warnings {
  const { spec, bins } = station;
  const slots = own(draft.plan.slots, station.id) ?? 0;
  if (spec.kind !== 'storage' || slots === 0) return;
  const shares = bins.flatMap((bin) => {
    const fillers = fillersOf(draft.plant, bin).filter((filler) => chunk(draft, filler, bin, 'brings') > 0);
    const caps = fillers.map((filler) => settingsOf(draft, filler).cap ?? Infinity);
    const taken = Math.max(1, ...emptiersOf(draft.plant, bin).map((emptier) => chunk(draft, emptier, bin, 'takes')));
    const least = Math.max(taken, ...fillers.map((filler) => chunk(draft, filler, bin, 'brings')));
    const inSlots = (units: number): number => Math.ceil(units / spec.unitsPerSlot);
    return fillers.length > 0
      ? [{ bin, filler: fillers[0], most: inSlots(Math.max(...caps)), least: inSlots(least) }]
      : [];
  });
  // The part served last is the one that gets left out.
  const order = priorityOrder(draft.plant, draft.plan.priority);
  shares.sort((a, b) => order.indexOf(b.filler.index) - order.indexOf(a.filler.index));
  for (const share of shares) {
    const others = shares.filter((other) => other !== share);
    if (share.least > slots || others.reduce((total, { most }) => total + most, share.least) <= slots) continue;
    const greedy = others.reduce((first, other) => (other.most > first.most ? other : first));
    const rivals = listed(others.map(({ bin }) => bin.part.plural));
    yield {
      text: `${station.name} can deadlock: its ${counted(slots, 'slot')} may fill with ${rivals} and leave no room for ${share.bin.part.plural}.`,
      bin: share.bin.index,
      remedy: changeCap(greedy.filler, `Cap the ${greedy.bin.part.plural}`),
      orElse: Number.isFinite(greedy.most) ? rentMore(station) : undefined,
    };
    return;
  }
}

function* resourceWarnings({ plant, plan }: Draft): Warnings {
  const wanted = plant.activities.filter(
    ({ id }) => Object.hasOwn(plan.activities, id) || Object.hasOwn(plant.level.defaultPlan.activities, id),
  );
  const named = (activities: Activity[]): string =>
    listed(
      activities.map(({ name }) => `“${name}”`),
      'or',
    );
  for (const type of plant.assetTypes) {
    const users = wanted.filter((activity) => assetTypeOf(activity) === type);
    if (users.length === 0 || plannedCount(plan, type) > 0) continue;
    yield { text: `You have no ${type.name.toLowerCase()} for ${named(users)}.`, remedy: buyMore(type) };
  }
  for (const kind of ['transport', 'operation'] as const) {
    const undone = wanted.filter(
      (activity) => activity.kind === kind && !plan.workers.some((worker) => mayDo(worker, activity)),
    );
    if (undone.length === 0) continue;
    const someoneCould = plan.workers.some(({ role }) => roleCovers(role, kind));
    yield { text: `Nobody can do ${named(undone)}.`, remedy: someoneCould ? REASSIGN : hireFor(undone[0]) };
  }
}

/** The batches, loads and lots that are too large for a bin on their way. */
export function oversizeWarnings(plant: Plant, plan: Plan): Advice[] {
  return plant.activities.flatMap((activity) => [...fitWarnings({ plant, plan }, activity)]);
}

/** What is sure to keep an activity from running. */
export function planStoppers(plant: Plant, plan: Plan): Advice[] {
  const draft = { plant, plan };
  return [
    ...resourceWarnings(draft),
    ...cutOffWarnings(plant, plan),
    ...plant.activities.flatMap((activity) => [
      ...fitWarnings(draft, activity),
      ...capWarnings(draft, activity),
      ...(activity.kind === 'purchase' ? buyingWarnings(draft, activity) : []),
    ]),
  ];
}

/** Those, and the jams that may come. */
export function planWarnings(plant: Plant, plan: Plan): Advice[] {
  const draft = { plant, plan };
  return [
    ...planStoppers(plant, plan),
    ...plant.bins.flatMap((bin) => [...jamWarnings(draft, bin)]),
    ...plant.stations.flatMap((station) => [...crowdingWarnings(draft, station)]),
  ];
}
