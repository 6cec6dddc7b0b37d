/** What could mend a cause, of the things that the level lets the player change. */
import { chosenOffer } from '../../model/activities/purchase';
import { fleetOf } from '../../model/assets';
import { DUTIES, isOpen } from '../../model/controls';
import { meanOf, survival } from '../../model/dist-shape';
import { balance } from '../../model/ledger';
import { LEVER_IDS } from '../../model/levers';
import type { Activity, AssetType, Purchase } from '../../model/plant';
import { staffOf } from '../../model/staff';
import { HOUR, MINUTE } from '../../model/time';
import { oneBatch, roundTrip } from '../estimates';
import { assetTypeOf, binFilledBy, binsEmptiedBy, fillersOf } from '../flows';
import type { Cause } from './causes';
import type { RunRecord } from './record';
import { fleetGroup, shareOf, sum, timeSpent, totalOf } from './shares';

/** A control's id and the change to it, or `false` where the change does not apply. */
export type Option = [control: string, change: string] | false | undefined;

/** A machine that spends this share of its working time on setups would gain from larger batches. */
const HEAVY_SETUPS = 0.2;

export function openOf({ factory }: RunRecord, options: Option[]): string[] {
  const open = options.flatMap((option) => (option && isOpen(factory.plant.level, option[0]) ? option[1] : []));
  return [...new Set(open)];
}

export function resize(activity: Activity, way: 'larger' | 'smaller'): Option {
  if (activity.kind === 'shipping') return false;
  if (activity.kind === 'purchase') {
    return [LEVER_IDS.setting(activity, 'quantity'), `a ${way} order quantity for ${activity.dock.part.plural}`];
  }
  return activity.kind === 'transport'
    ? [LEVER_IDS.setting(activity, 'unitLoad'), `a ${way} unit load for “${activity.name}”`]
    : [LEVER_IDS.setting(activity, 'batch'), `a ${way} batch for “${activity.name}”`];
}

export function moveReorderPoint(purchase: Purchase, way: 'higher' | 'lower'): Option {
  return [LEVER_IDS.setting(purchase, 'reorderPoint'), `a ${way} reorder point for ${purchase.dock.part.plural}`];
}

/** From the mean setup time, since the model times a setup and its batch as one step. */
export function setupMs({ factory: { plant, state } }: RunRecord, activity: Activity): number {
  if (activity.kind !== 'operation') return 0;
  return (
    state.activities[activity.index].completed * meanOf(activity.setup) * meanOf(plant.level.workers.pace) * MINUTE
  );
}

export function setupShare(record: RunRecord, type: AssetType): number {
  const operations = record.factory.plant.activities.filter((activity) => assetTypeOf(activity) === type);
  const worked = totalOf(timeSpent(record, fleetGroup(record, type)), ['working']);
  return Math.min(1, sum(operations.map((operation) => setupMs(record, operation))) / (worked || 1));
}

/** Servicing helps only what is likelier to fail as it wears, and too much of it loses more time than it saves. */
export function retimeService(
  record: RunRecord,
  type: AssetType,
): { way: 'sooner' | 'later'; option: Option } | undefined {
  const { failures, maintenance } = type.spec;
  if (!maintenance) return undefined;
  const interval = record.factory.state.maintenance[type.index];
  const { broken, service } = timeSpent(record, fleetGroup(record, type));
  const advise = (way: 'sooner' | 'later', how: string): { way: typeof way; option: Option } => ({
    way,
    option: [LEVER_IDS.interval(type), `servicing the ${type.name.toLowerCase()} ${how}`],
  });
  const life = failures ? meanOf(failures.uptime) : Infinity;
  const lasts = (minutes: number): number => (failures ? survival(failures.uptime, minutes) : 1);
  const wearsOut = lasts(life / 2) ** 2 > 1.1 * lasts(life);
  const risk = interval === null ? 1 : 1 - lasts(interval);
  // Expected and not actual losses, so that one unlucky breakdown does not condemn a good interval.
  const repairs = risk * meanOf(failures?.repair ?? 0);
  const services = (1 - risk) * meanOf(maintenance.time);
  if (service > 0 && (!wearsOut || repairs < 0.1 * services)) return advise('later', 'less often');
  if (broken > 0 && wearsOut && repairs > 1.5 * services) {
    return advise('sooner', interval === null ? 'before it breaks' : 'more often');
  }
  return undefined;
}

/** Whether what the run lost by falling behind could have paid for something. */
function couldPay({ factory: { plant, state } }: RunRecord, dollars: number): boolean {
  if (plant.orderCount === 0 || state.book.failed > 0 || state.result === 'bankrupt') return true;
  return balance(state.ledger.expenses.penalties, state.now) >= dollars;
}

/** Ways to get more from the assets and workers that the activity already has. */
function lessTimeLost(record: RunRecord, activity: Activity): Option[] {
  const type = assetTypeOf(activity);
  if (!type) return [];
  const outOfAction = shareOf(timeSpent(record, fleetGroup(record, type)), 'broken', 'service');
  const unitLoad = record.factory.state.activities[activity.index].settings?.unitLoad ?? Infinity;
  const tooSmall =
    type.kind === 'machine'
      ? setupShare(record, type) >= HEAVY_SETUPS
      : unitLoad < type.spec.load && !goesInBulk(record, activity);
  return [tooSmall && resize(activity, 'larger'), outOfAction >= 0.05 && retimeService(record, type)?.option];
}

function moreCapacity(record: RunRecord, activity: Activity): Option[] {
  const type = assetTypeOf(activity);
  if (!type) return [];
  const { limit, price, depreciation } = type.spec;
  const worthIt = fleetOf(record.factory.state, type).length < limit && couldPay(record, price * depreciation);
  return [worthIt && [LEVER_IDS.assets(type), `another ${type.name.toLowerCase()}`], ...lessTimeLost(record, activity)];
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
  const worthIt = staffOf(state).length < limit && couldPay(record, hireCost + (wages[role] * state.now) / HOUR);
  return worthIt && [LEVER_IDS.workers(role), `another ${role}`];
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

function optionsFor(record: RunRecord, { kind, activity }: Cause): Option[] {
  const type = assetTypeOf(activity);
  const station = binFilledBy(activity)?.station;
  switch (kind) {
    case 'asset':
      return moreCapacity(record, activity);
    case 'breakdown':
    case 'service':
      return [type && retimeService(record, type)?.option, ...moreCapacity(record, activity)];
    case 'workers':
      return [
        moreHands(record, activity),
        ...sharingWorkers(record, activity).flatMap((one) => lessTimeLost(record, one)),
      ];
    case 'no-worker':
      return [moreHands(record, activity), [DUTIES, `giving someone “${activity.name}” to do`]];
    case 'no-asset':
      return [type && [LEVER_IDS.assets(type), `buying a ${type.name.toLowerCase()}`]];
    case 'lead-time':
    case 'late-supplier':
      return activity.kind === 'purchase' ? surerSupply(record, activity, kind === 'late-supplier') : [];
    case 'cap':
      return [[LEVER_IDS.setting(activity, 'cap'), `a higher cap on “${activity.name}”`]];
    case 'no-room':
      return [
        station?.spec.kind === 'storage' && [LEVER_IDS.slots(station), `more slots in ${station.name}`],
        resize(activity, 'smaller'),
      ];
    case 'part-load': {
      const feeders = binsEmptiedBy(activity).flatMap((bin) => fillersOf(record.factory.plant, bin));
      const purchases = feeders.filter((feeder) => feeder.kind === 'purchase');
      return [resize(activity, 'smaller'), ...purchases.map((purchase) => moveReorderPoint(purchase, 'higher'))];
    }
    case 'under-way':
      return [goesInBulk(record, activity) && resize(activity, 'smaller')];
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

export function remediesFor(record: RunRecord, cause: Cause): string[] {
  return openOf(record, optionsFor(record, cause));
}
