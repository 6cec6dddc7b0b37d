/** What falling behind the orders cost. */
import { counted } from '../../../../kit/format';
import { fleetOf } from '../../model/assets';
import { isOpen } from '../../model/controls';
import { currentPlan } from '../../model/current-plan';
import { balance } from '../../model/ledger';
import { LEVER_IDS } from '../../model/levers';
import type { AssetType } from '../../model/plant';
import { HOUR } from '../../model/time';
import { planCosts } from '../estimates';
import { blameFor, constraintOf, type Misses } from './blame';
import type { Cause } from './causes';
import { FLAT_OUT, fleetLoad } from './loads';
import type { RunRecord } from './record';
import { setupShare } from './setups';
import { fleetGroup, shareOf, sum, timeSpent } from './shares';

/** Of the run. A shorter overrun is the luck of the last order, and not a backlog. */
const LEAST_OVERRUN = 0.05;

export interface DelayCosts {
  /** Milliseconds by which a backlog made the run longer. */
  overrunMs: number;
  /** Dollars: overhead and wages for that time; late fees and penalties; lost sales less their parts; all three. */
  overrun: number;
  fines: number;
  margin: number;
  total: number;
}

export function hours(ms: number): string {
  return counted(Math.round((10 * ms) / HOUR) / 10, 'hour');
}

/** How long a type's work takes at a comfortable load, where the player cannot add to it. */
function leastTimeFor(record: RunRecord, type: AssetType): number {
  const { plant, state } = record.factory;
  const owned = fleetOf(state, type).length;
  if (owned === 0 || (owned < type.spec.limit && isOpen(plant.level, LEVER_IDS.assets(type)))) return 0;
  const { working } = timeSpent(record, fleetGroup(record, type));
  return (working * (1 - setupShare(record, type))) / owned / FLAT_OUT;
}

/** No run can end before its last order has come and been filled, or before its work is done. */
function overrunOf(record: RunRecord): number {
  const { plant, state } = record.factory;
  const { orders } = state.book;
  const last = orders.at(-1);
  if (!last || state.result !== 'completed' || orders.length < plant.orderCount) return 0;
  const quickest = orders
    .filter(({ status }) => status === 'shipped')
    .reduce((least, { arrivedAt, closedAt }) => Math.min(least, (closedAt ?? Infinity) - arrivedAt), Infinity);
  const soonest = Math.max(last.arrivedAt + quickest, ...plant.assetTypes.map((type) => leastTimeFor(record, type)));
  return state.now - soonest > LEAST_OVERRUN * state.now ? state.now - soonest : 0;
}

export function delayCosts(record: RunRecord): DelayCosts {
  const { factory } = record;
  const { plant, state } = factory;
  const { overhead, wages, penalties } = state.ledger.expenses;
  const overrunMs = overrunOf(record);
  const overrun = (overrunMs / (state.now || 1)) * (balance(overhead, state.now) + balance(wages, state.now));
  const fines = balance(penalties, state.now);
  const { parts } = planCosts(plant, currentPlan(factory));
  const lost = state.book.orders.filter(({ status }) => status === 'failed');
  const margin = sum(lost.map(({ part, quantity }) => quantity * Math.max(0, plant.parts[part].price - parts)));
  return { overrunMs, overrun, fines, margin, total: overrun + fines + margin };
}

/** The part of those costs that one type's repairs, or its services, are behind. */
export function outageCosts(
  record: RunRecord,
  misses: Misses,
  type: AssetType,
  doing: 'broken' | 'service',
): DelayCosts {
  const { plant, state } = record.factory;
  const all = delayCosts(record);
  const own = (cause: Cause): boolean =>
    cause.kind === (doing === 'broken' ? 'breakdown' : 'service') && constraintOf(cause) === type;
  const blame = blameFor(plant, misses.waits, own).find(({ cause }) => own(cause))?.share ?? 0;
  // With time to spare, a stop does not make the run longer.
  const stopped = shareOf(timeSpent(record, fleetGroup(record, type)), doing) * state.now;
  const overrunMs = fleetLoad(record, type) >= FLAT_OUT ? Math.min(stopped, all.overrunMs) : 0;
  const [fines, margin] = [all.fines, all.margin].map((dollars) => dollars * blame);
  const overrun = (overrunMs / (all.overrunMs || 1)) * all.overrun;
  return { overrunMs, overrun, fines, margin, total: overrun + fines + margin };
}
