/** What could mend a cause, of the things that the level lets the player change. */
import { chosenOffer } from '../../model/activities/purchase';
import { DUTIES } from '../../model/controls';
import { meanOf, survival } from '../../model/dist-shape';
import { LEVER_IDS } from '../../model/levers';
import type { Activity, AssetType, Purchase, Transport } from '../../model/plant';
import { staffOf } from '../../model/staff';
import { HOUR, MINUTE } from '../../model/time';
import { oneBatch, roundTrip } from '../estimates';
import { assetTypeOf, binFilledBy, binsEmptiedBy, fillersOf } from '../flows';
import type { Misses } from './blame';
import type { Cause } from './causes';
import { delayCosts, outageCosts } from './delay-costs';
import type { Step } from './finding';
import { BUSY, crewLoad, fleetLoad } from './loads';
import type { RunRecord } from './record';
import { setupShare } from './setups';
import { fleetGroup, shareOf, timeSpent } from './shares';
import { stepsOf, taughtValue, type Option } from './steps';

/** A machine that spends this share of its working time on setups would gain from larger batches. */
const HEAVY_SETUPS = 0.2;

/** Of the orders. When fewer are missed, what a routine trip takes is not the reason. */
const ROUTINE = 0.25;
/** Of the textbook's interval. */
const WELL_SHORT = 0.75;
/** Servicing prevents only some of the delay, so the breakdowns must cost this many times what it would. */
const SERVICE_PAYBACK = 2;

export function resize(activity: Activity, size: 'larger' | 'smaller'): Option {
  if (activity.kind === 'shipping') return false;
  const way = size === 'larger' ? 'up' : 'down';
  if (activity.kind === 'purchase') {
    return [LEVER_IDS.setting(activity, 'quantity'), `a ${size} order quantity for ${activity.dock.part.plural}`, way];
  }
  return activity.kind === 'transport'
    ? [LEVER_IDS.setting(activity, 'unitLoad'), `a ${size} unit load for “${activity.name}”`, way]
    : [LEVER_IDS.setting(activity, 'batch'), `a ${size} batch for “${activity.name}”`, way];
}

export function moveReorderPoint(purchase: Purchase, level: 'higher' | 'lower'): Option {
  const change = `a ${level} reorder point for ${purchase.dock.part.plural}`;
  return [LEVER_IDS.setting(purchase, 'reorderPoint'), change, level === 'higher' ? 'up' : 'down'];
}

/** Servicing helps only what is likelier to fail as it wears, and too much of it loses more time than it saves. */
export function retimeService(
  record: RunRecord,
  misses: Misses,
  type: AssetType,
): { way: 'sooner' | 'later'; option: Option } | undefined {
  const { failures, maintenance } = type.spec;
  if (!maintenance) return undefined;
  const interval = record.factory.state.maintenance[type.index];
  const { working, broken, service } = timeSpent(record, fleetGroup(record, type));
  const advise = (way: 'sooner' | 'later', how: string): { way: typeof way; option: Option } => ({
    way,
    option: [
      LEVER_IDS.interval(type),
      `servicing the ${type.name.toLowerCase()} ${how}`,
      way === 'later' ? 'up' : 'down',
    ],
  });
  const life = failures ? meanOf(failures.uptime) : Infinity;
  const lasts = (minutes: number): number => (failures ? survival(failures.uptime, minutes) : 1);
  const wearsOut = lasts(life / 2) ** 2 > 1.1 * lasts(life);
  const risk = interval === null ? 1 : 1 - lasts(interval);
  // Expected and not actual losses, so that one unlucky breakdown does not condemn a good interval.
  const repairs = risk * meanOf(failures?.repair ?? 0);
  const services = (1 - risk) * meanOf(maintenance.time);
  const early = (interval ?? Infinity) < (taughtValue(record, LEVER_IDS.interval(type)) ?? 0) * WELL_SHORT;
  if (service > 0 && (!wearsOut || early || repairs < 0.1 * services)) return advise('later', 'less often');
  // What a service at every half of the mean life would have cost.
  const bill = (working / MINUTE / (life / 2)) * maintenance.cost;
  const pays = couldPay(record, SERVICE_PAYBACK * bill, outageCosts(record, misses, type, 'broken').total);
  if (broken > 0 && wearsOut && repairs > 1.5 * services && pays) {
    return advise('sooner', interval === null ? 'before it breaks' : 'more often');
  }
  return undefined;
}

/** Whether what the run lost by falling behind could have paid for something. */
function couldPay(record: RunRecord, dollars: number, lost: number = delayCosts(record).total): boolean {
  const { plant, state } = record.factory;
  return plant.orderCount === 0 || state.result === 'failed-orders' || state.result === 'bankrupt' || lost >= dollars;
}

/** Whether a transport's ordinary trips were too slow, and not just those that cleared up after some other delay. */
function routinelySlow(record: RunRecord, misses: Misses, transport: Transport): boolean {
  const busy = Math.max(fleetLoad(record, transport.equipment), crewLoad(record, transport));
  return busy >= BUSY || misses.count >= ROUTINE * record.factory.state.book.orders.length;
}

/** Ways to get more from the assets and workers that the activity already has. */
function lessTimeLost(record: RunRecord, misses: Misses, activity: Activity): Option[] {
  const type = assetTypeOf(activity);
  if (!type) return [];
  const outOfAction = shareOf(timeSpent(record, fleetGroup(record, type)), 'broken', 'service');
  const tooSmall =
    activity.kind === 'transport'
      ? routinelySlow(record, misses, activity) && !goesInBulk(record, activity)
      : setupShare(record, type) >= HEAVY_SETUPS;
  return [tooSmall && resize(activity, 'larger'), outOfAction >= 0.05 && retimeService(record, misses, type)?.option];
}

function moreCapacity(record: RunRecord, misses: Misses, activity: Activity): Option[] {
  const type = assetTypeOf(activity);
  if (!type) return [];
  const worthIt = record.factory.state.book.failed > 0 || couldPay(record, type.spec.price * type.spec.depreciation);
  return [
    worthIt && [LEVER_IDS.assets(type), `another ${type.name.toLowerCase()}`, 'up'],
    ...lessTimeLost(record, misses, activity),
  ];
}

/** The activity, then the others that its workers do. */
function sharingWorkers({ factory: { plant, agenda } }: RunRecord, activity: Activity): Activity[] {
  const crew = agenda.crews[activity.index];
  return [activity, ...plant.activities.filter(({ index }) => agenda.crews[index].some((one) => crew.includes(one)))];
}

function moreHands(record: RunRecord, { kind }: Activity): Option {
  const { plant, state } = record.factory;
  const { limit, hireCost, wages } = plant.level.workers;
  const role = kind === 'transport' ? 'handler' : 'operator';
  const worthIt = state.book.failed > 0 || couldPay(record, hireCost + (wages[role] * state.now) / HOUR);
  return worthIt && staffOf(state).length < limit && [LEVER_IDS.workers(role), `another ${role}`, 'up'];
}

function surerSupply({ factory: { state } }: RunRecord, purchase: Purchase, late: boolean): Option[] {
  const settings = state.activities[purchase.index].settings ?? {};
  const chosen = chosenOffer(purchase, settings);
  const better = purchase.offers.some((offer) =>
    late ? offer.serviceLevel > chosen.serviceLevel : meanOf(offer.leadTime) < meanOf(chosen.leadTime),
  );
  // With the reorder point fixed, larger lots at least run out less often.
  const [reorderPoint, larger] = [moveReorderPoint(purchase, 'higher'), resize(purchase, 'larger')];
  const supplier = `a ${late ? 'more reliable' : 'quicker'} supplier of ${purchase.dock.part.plural}`;
  return [reorderPoint, better && [LEVER_IDS.setting(purchase, 'supplier'), supplier], larger];
}

/** Whether most of a round's time grows with its size, so that a smaller one would be over sooner. */
function goesInBulk({ factory: { plant, state } }: RunRecord, activity: Activity): boolean {
  const { unitLoad = 1, batch = 1 } = state.activities[activity.index].settings ?? {};
  if (activity.kind === 'operation')
    return oneBatch(plant, activity, batch).minutes > 3 * oneBatch(plant, activity, 1).minutes;
  return (
    activity.kind === 'transport' &&
    roundTrip(plant, activity, unitLoad).minutes > 2 * roundTrip(plant, activity, 1).minutes
  );
}

function optionsFor(record: RunRecord, misses: Misses, { kind, activity }: Cause): Option[] {
  const type = assetTypeOf(activity);
  const station = binFilledBy(activity)?.station;
  switch (kind) {
    case 'asset':
      return moreCapacity(record, misses, activity);
    case 'breakdown':
    case 'service':
      return [type && retimeService(record, misses, type)?.option, ...moreCapacity(record, misses, activity)];
    case 'workers':
      return [
        moreHands(record, activity),
        ...sharingWorkers(record, activity).flatMap((one) => lessTimeLost(record, misses, one)),
      ];
    case 'no-worker':
      return [moreHands(record, activity), [DUTIES, `giving someone “${activity.name}” to do`]];
    case 'no-asset':
      return [type && [LEVER_IDS.assets(type), `buying a ${type.name.toLowerCase()}`, 'up']];
    case 'lead-time':
    case 'late-supplier':
      return activity.kind === 'purchase' ? surerSupply(record, activity, kind === 'late-supplier') : [];
    case 'cap':
      return [
        [
          LEVER_IDS.setting(activity, 'cap'),
          activity.kind === 'transport' && activity.capUntil
            ? 'more kanban cards'
            : `a higher cap on “${activity.name}”`,
          'up',
        ],
      ];
    case 'no-room':
      return [
        station?.spec.kind === 'storage' && [LEVER_IDS.slots(station), `more slots in ${station.name}`, 'up'],
        resize(activity, 'smaller'),
      ];
    case 'part-load': {
      const feeders = binsEmptiedBy(activity).flatMap((bin) => fillersOf(record.factory.plant, bin));
      const purchases = feeders.filter((feeder) => feeder.kind === 'purchase');
      return [resize(activity, 'smaller'), ...purchases.map((purchase) => moveReorderPoint(purchase, 'higher'))];
    }
    case 'under-way': {
      const routine = activity.kind !== 'transport' || routinelySlow(record, misses, activity);
      return [routine && goesInBulk(record, activity) && resize(activity, 'smaller')];
    }
    case 'cash':
      return [resize(activity, 'smaller')];
    case 'off': {
      const larger = resize(activity, 'larger');
      return [larger && [larger[0], `switching “${activity.name}” on`]];
    }
    default:
      return [];
  }
}

export function remediesFor(record: RunRecord, misses: Misses, cause: Cause): Step[] {
  return stepsOf(record, optionsFor(record, misses, cause));
}
