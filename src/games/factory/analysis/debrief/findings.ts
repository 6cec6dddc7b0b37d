/** The few things most worth knowing about a run. */
import { reportOn } from '../../model/report';
import { missesOf, type Misses } from './blame';
import { bottleneckFinding } from './bottleneck';
import type { Finding } from './finding';
import { missedOrdersFinding } from './missed-orders';
import { outOfCashFinding } from './out-of-cash';
import type { RunRecord } from './record';
import { sum } from './shares';
import { buyingWastes } from './wastes/buying';
import { emptyRent, idleAssets, idleWages } from './wastes/idle';
import { latenessWaste } from './wastes/lateness';
import { batchWastes, outageWastes, queueWaste } from './wastes/making';
import type { Waste, WasteFinder } from './wastes/waste';

const FINDERS: WasteFinder[] = [
  latenessWaste,
  idleWages,
  idleAssets,
  emptyRent,
  buyingWastes,
  batchWastes,
  queueWaste,
  outageWastes,
];

/** A waste below this share of the running costs, or below so many dollars, is within the error of its estimate. */
const SMALL_SHARE = 0.02;
const SMALL_DOLLARS = 5;
const MOST_FINDINGS = 3;

/** Those worth mending that the level's open controls could mend, costliest first. */
export function wastesOf(record: RunRecord, misses: Misses = missesOf(record)): Waste[] {
  if (record.factory.state.now === 0) return [];
  const { expenses, stars } = reportOn(record.factory);
  const { parts, machinePurchase, equipmentPurchase, ...running } = expenses;
  const least = Math.max(SMALL_DOLLARS, SMALL_SHARE * sum(Object.values(running)));
  // Three stars mean that the trade-offs were struck about as well as they can be.
  return FINDERS.flatMap((find) => find(record, misses))
    .filter(({ dollars, remedies, tradeOff }) => dollars >= least && remedies.length > 0 && !(tradeOff && stars === 3))
    .sort((a, b) => b.dollars - a.dollars);
}

/** The bottleneck, the missed orders and the costliest waste. A bankruptcy leads, then what the player can mend. */
export function findingsOf(record: RunRecord): Finding[] {
  const misses = missesOf(record);
  const all = [bottleneckFinding(record, misses), missedOrdersFinding(record, misses), wastesOf(record, misses).at(0)];
  const found = all.filter((finding) => finding !== undefined);
  found.sort((a, b) => Number(b.remedies.length > 0) - Number(a.remedies.length > 0));
  const ruin = outOfCashFinding(record);
  return ruin ? [ruin, ...found].slice(0, MOST_FINDINGS) : found;
}
