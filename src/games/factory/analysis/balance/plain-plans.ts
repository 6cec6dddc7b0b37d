/** Plans by rule of thumb, from which to search when the level's own is empty or loses. */
import { lotCost } from '../../model/activities/purchase';
import { withinControls } from '../../model/controls';
import { openingSlots, planFaults } from '../../model/format/plan-faults';
import type { Plan, Role, Settings } from '../../model/format/plan-schema';
import { countsOf, emptyPlan, openingCost, plannedCount } from '../../model/plan';
import type { Activity, AssetType, Bin, Plant, Purchase } from '../../model/plant';
import { unitsNeeded } from '../estimates';
import { assetTypeOf } from '../flows';
import { machinesNeeded } from '../textbook/capacity';
import { leadTimeOf } from '../textbook/figures';

/** Of the starting cash, the most to spend on people and assets, and on the first parts. */
const SPENT_ON_ASSETS = 0.6;
const SPENT_ON_PARTS = 0.7;
const MOST_OF_AN_ASSET = 20;

const atLeastOne = (value: number): number => Math.max(1, Math.floor(value));

/** In a storage, the part's even share of the slots. */
function roomIn({ station: { spec, bins }, capacity }: Bin): number {
  return spec.kind === 'storage' ? Math.floor(spec.slots / bins.length) * spec.unitsPerSlot : capacity;
}

/** With `share` at most a half, what comes and what goes always fit a bin together, so that it cannot jam. */
function sizeOf(activity: Activity, share: number): Settings | undefined {
  if (activity.kind === 'operation') {
    const fitting = [...activity.inputs, { bin: activity.output, units: activity.yield }];
    const most = Math.min(...fitting.map(({ bin, units }) => roomIn(bin) / units));
    return { batch: activity.setup === 0 ? 1 : atLeastOne(share * most) };
  }
  if (activity.kind !== 'transport') return undefined;
  const { source, destination, equipment } = activity;
  const unitLoad = atLeastOne(share * Math.min(2 * equipment.spec.load, roomIn(source), roomIn(destination)));
  const shared = destination.station.spec.kind === 'storage' && destination.station.bins.length > 1;
  return shared ? { unitLoad, cap: Math.max(unitLoad, roomIn(destination)) } : { unitLoad };
}

/** Two bins, from the quickest supplier. */
function termsOf({ offers, dock }: Purchase, needed: number, dollars: number): Settings {
  const offer = offers.reduce((best, one) => (leadTimeOf(one).mean < leadTimeOf(best).mean ? one : best));
  const affordable = (dollars - offer.orderCost) / Math.max(0.01, lotCost(offer, 1) - offer.orderCost);
  const half = atLeastOne(Math.min(roomIn(dock), affordable, needed > 0 ? needed : Infinity) / 2);
  return { supplier: offer.supplier.id, reorderPoint: half, quantity: half };
}

/** Someone for each asset, or as many as are allowed who can do anything. */
function crewFor({ level, assetTypes }: Plant, plan: Plan): Plan['workers'] {
  const roles = assetTypes.flatMap((type) =>
    Array<Role>(plannedCount(plan, type)).fill(type.kind === 'machine' ? 'operator' : 'handler'),
  );
  const { limit } = level.workers;
  return (roles.length <= limit ? roles : Array<Role>(limit).fill('versatile')).map((role) => ({ role }));
}

function plainPlan(plant: Plant, share: number, countOf: (type: AssetType, plan: Plan) => number): Plan {
  const { level, activities } = plant;
  const plan = emptyPlan();
  for (const activity of activities) {
    const settings = sizeOf(activity, share);
    if (settings) plan.activities[activity.id] = settings;
  }
  for (const station of plant.stations) {
    const { id, spec, bins } = station;
    if (spec.kind === 'storage' && bins.length > 0) plan.slots[id] = Math.max(spec.slots, openingSlots(station));
  }
  const used = [...new Set(activities.flatMap((activity) => assetTypeOf(activity) ?? []))];
  for (let most = MOST_OF_AN_ASSET; most > 0; most--) {
    for (const type of used) countsOf(plan, type.kind)[type.id] = Math.min(countOf(type, plan), type.spec.limit, most);
    plan.workers = crewFor(plant, plan);
    if (openingCost(plant, plan) <= SPENT_ON_ASSETS * level.cash) break;
  }
  const purchases = activities.filter((one) => one.kind === 'purchase').filter(({ offers }) => offers.length > 0);
  const dollars = (SPENT_ON_PARTS * (level.cash - openingCost(plant, plan))) / purchases.length;
  const needed = unitsNeeded(plant);
  for (const purchase of purchases)
    plan.activities[purchase.id] = termsOf(purchase, needed[purchase.dock.part.index], dollars);
  return withinControls(plant, plan);
}

export function isPlayable(plant: Plant, plan: Plan): boolean {
  return planFaults(plant, plan).next().done === true;
}

function plansWith(plant: Plant, countOf: (type: AssetType, plan: Plan) => number): Plan[] {
  return [1 / 2, 1 / 4].map((share) => plainPlan(plant, share, countOf)).filter((plan) => isPlayable(plant, plan));
}

/** All that the cash allows. They owe nothing to a search or a formula, so they give no answer away. */
export function generousPlans(plant: Plant): Plan[] {
  return plansWith(plant, ({ spec }) => spec.limit);
}

/** As many machines as demand calls for, and equipment for every third transport. */
export function leanPlans(plant: Plant): Plan[] {
  return plansWith(plant, (type, plan) =>
    type.kind === 'machine'
      ? (machinesNeeded(plant, plan, type)?.value ?? 1)
      : Math.ceil(plant.activities.filter((activity) => assetTypeOf(activity) === type).length / 3),
  );
}
