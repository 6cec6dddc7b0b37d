/** People, assets and slots that were paid for and not needed. */
import { capitalised, counted, figure, percent, roundMoney } from '../../../../../kit/format';
import { ROLES, type Role } from '../../../model/format/plan-schema';
import { LEVER_IDS } from '../../../model/levers';
import type { AssetType } from '../../../model/plant';
import { roleCovers } from '../../../model/roles';
import { wagesPaid } from '../../../model/staff';
import { HOUR } from '../../../model/time';
import { assetTypeOf } from '../../flows';
import { blameFor, constraintOf, type Misses } from '../blame';
import type { Doing } from '../doings';
import type { RunRecord } from '../record';
import { openOf } from '../remedies';
import { fullestAt } from '../series';
import {
  OCCUPIED,
  STAFF_NAMES,
  fleetGroup,
  shareOf,
  staffGroup,
  sum,
  timeSpent,
  timelineOf,
  totalOf,
  type Resource,
} from '../shares';
import type { Waste } from './waste';

/** The share of its time that a resource can be busy before queues grow long. */
const COMFORTABLE = 0.85;
/** Need is judged by the busiest of so many parts of the run, so that cover for a surge is not called waste. */
const PARTS_OF_RUN = 4;
/** Whatever was behind this much of the missed orders' waiting was not spare. */
const TO_BLAME = 0.15;

/** How many there were on average, and how many the work called for. */
function headcount(record: RunRecord, group: Resource, wanted: Doing[]): { had: number; needed: number } {
  const parts = timelineOf(record, group, PARTS_OF_RUN);
  const peak = Math.max(0, ...parts.map(({ from, to, spent }) => totalOf(spent, wanted) / (to - from)));
  return {
    had: totalOf(timeSpent(record, group)) / record.factory.state.now,
    needed: Math.max(1, Math.ceil(peak / COMFORTABLE)),
  };
}

function blamed({ factory }: RunRecord, { waits }: Misses, constraint: unknown): boolean {
  const blames = blameFor(factory.plant, waits, constraintOf);
  return blames.some(({ cause, share }) => constraintOf(cause) === constraint && share >= TO_BLAME);
}

/** In a plant that was stuck everything is idle, and none of it for being spare. */
function wasStuck({ factory }: RunRecord): boolean {
  return factory.state.result === 'failed-orders' || (factory.plant.orderCount > 0 && factory.state.book.shipped === 0);
}

const LABOUR = ['transport', 'operation'] as const;

/** Nobody can work without a machine or a piece of equipment. */
function postsFor({ factory: { plant, state } }: RunRecord, role: Role): number {
  const usable = ({ kind }: AssetType): boolean => roleCovers(role, kind === 'machine' ? 'operation' : 'transport');
  return state.assets.filter(({ type }) => usable(plant.assetTypes[type])).length;
}

export function idleWages(record: RunRecord, misses: Misses): Waste[] {
  const { now, workers } = record.factory.state;
  return ROLES.flatMap((role): Waste[] => {
    const name = STAFF_NAMES[role];
    const group = staffGroup(record, capitalised(name), (worker) => worker.role === role);
    const { had, needed: byHours } = headcount(record, group, OCCUPIED);
    const needed = Math.min(byHours, Math.max(1, postsFor(record, role)));
    if (
      had <= needed ||
      wasStuck(record) ||
      LABOUR.some((work) => roleCovers(role, work) && blamed(record, misses, work))
    )
      return [];
    const paid = sum(workers.filter((worker) => worker.role === role).map((worker) => wagesPaid(worker, now)));
    const dollars = paid * (1 - needed / had);
    const idle = 1 - shareOf(timeSpent(record, group), ...OCCUPIED);
    return [
      {
        kind: 'waste-idle-wages',
        dollars,
        tradeOff: false,
        title: `About ${roundMoney(dollars)} went on idle wages`,
        text: `Your ${figure(group.members.length)} ${name} were idle ${percent(idle)} of the time. There was work for only ${figure(needed)}.`,
        remedies: openOf(record, [[LEVER_IDS.workers(role), `fewer ${name}`]]),
        evidence: { view: 'timelines', group: group.name, at: Math.floor(now / 2) },
      },
    ];
  });
}

export function idleAssets(record: RunRecord, misses: Misses): Waste[] {
  const { plant, state } = record.factory;
  return plant.assetTypes.flatMap((type): Waste[] => {
    const group = fleetGroup(record, type);
    const { had, needed: byHours } = headcount(record, group, OCCUPIED);
    // Where work waits for a worker, one more may be what catches up afterwards.
    const needed = Math.min(byHours + 1, headcount(record, group, [...OCCUPIED, 'waiting']).needed);
    const used = plant.activities.some((one) => assetTypeOf(one) === type && state.activities[one.index].settings);
    const spare = Math.round(had) - (used ? needed : 0);
    if (spare < 1 || wasStuck(record) || blamed(record, misses, type)) return [];
    const dollars = spare * type.spec.price * type.spec.depreciation;
    const name = type.name.toLowerCase();
    const idle = 1 - shareOf(timeSpent(record, group), ...OCCUPIED);
    return [
      {
        kind: 'waste-idle-assets',
        dollars,
        tradeOff: false,
        title: `About ${roundMoney(dollars)} went on spare ${name} capacity`,
        text: `You owned ${figure(group.members.length)}, idle ${percent(idle)} of the time, and the work would have filled ${used ? `only ${figure(needed)}` : 'none'}. Each sells for less than it cost.`,
        remedies: openOf(record, [[LEVER_IDS.assets(type), `one ${name} fewer`]]),
        evidence: { view: 'timelines', group: type.name, at: Math.floor(state.now / 2) },
      },
    ];
  });
}

export function emptyRent(record: RunRecord): Waste[] {
  const { plant, state } = record.factory;
  return plant.stations.flatMap((station): Waste[] => {
    const { slots, rented, since } = state.rentals[station.index];
    const peak = record.peakSlots[station.index];
    const spareMs = rented + slots * (state.now - since) - peak * state.now;
    if (station.spec.kind !== 'storage' || spareMs <= 0 || wasStuck(record)) return [];
    const dollars = (spareMs / HOUR) * station.spec.slotCostPerHour;
    return [
      {
        kind: 'waste-empty-rent',
        dollars,
        tradeOff: false,
        title: `${roundMoney(dollars)} went on rent for empty slots`,
        text: `You rented ${counted(Math.round(peak + spareMs / state.now), 'slot')} in ${station.name}, and never used more than ${figure(peak)}.`,
        remedies: openOf(record, [[LEVER_IDS.slots(station), `fewer slots in ${station.name}`]]),
        evidence: { view: 'stock', at: fullestAt(record, station.bins) },
      },
    ];
  });
}
