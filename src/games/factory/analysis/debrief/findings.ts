/** The few things most worth knowing about a run. */
import { reportOn } from '../../model/report';
import { missesOf, type Misses } from './blame';
import { bottleneckFinding } from './bottleneck';
import { delayCosts } from './delay-costs';
import type { Draft, Finding, Step } from './finding';
import { missedOrdersFinding } from './missed-orders';
import { outOfCashFinding } from './out-of-cash';
import type { RunRecord } from './record';
import { sum } from './shares';
import { isLesson, opposed } from './steps';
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

function finished<Kind extends Draft>(draft: Kind): Kind & Finding {
  return { ...draft, remedies: draft.steps.map(({ change }) => change) };
}

/**
 * The bottleneck and the missed orders. Where the level's own decision would mend them, that is the only advice, and a
 * three-star run needs none.
 */
function holdUpsOf(record: RunRecord, misses: Misses): Draft[] {
  const drafts = [bottleneckFinding(record, misses), missedOrdersFinding(record, misses)].filter((one) => !!one);
  const all = reportOn(record.factory).stars === 3 ? [] : drafts.flatMap(({ steps }) => steps);
  const taught = all.filter(({ control }) => isLesson(record, control));
  const kept = (taught.length > 0 ? taught : all).filter(
    (step) => !all.slice(0, all.indexOf(step)).some((earlier) => opposed(earlier, step)),
  );
  return drafts.map((draft) => ({ ...draft, steps: draft.steps.filter((step) => kept.includes(step)) }));
}

/** Those worth mending that the level's open controls could mend, costliest first. */
export function wastesOf(record: RunRecord, misses: Misses = missesOf(record)): (Waste & Finding)[] {
  if (record.factory.state.now === 0) return [];
  const { expenses, stars } = reportOn(record.factory);
  const { parts, machinePurchase, equipmentPurchase, ...running } = expenses;
  const least = Math.max(SMALL_DOLLARS, SMALL_SHARE * sum(Object.values(running)));
  const advised = holdUpsOf(record, misses).flatMap(({ steps }) => steps);
  // Three stars mean that the trade-offs were struck about as well as they can be. And while the level's own decision
  // is holding orders up, the others cannot be judged: mending it will move them.
  const unsettled = advised.some(({ control }) => isLesson(record, control));
  const excused = ({ tradeOff, steps }: Waste): boolean =>
    tradeOff && (stars === 3 || (unsettled && !steps.some(({ control }) => isLesson(record, control))));
  return FINDERS.flatMap((find) => find(record, misses, advised))
    .filter((waste) => waste.dollars >= least && waste.steps.length > 0 && !excused(waste))
    .sort((a, b) => b.dollars - a.dollars)
    .map(finished);
}

/**
 * The bottleneck, the missed orders with their cost, and the costliest other waste. Where two would pull a control
 * opposite ways, the costlier has its way. A bankruptcy leads, then what the player can mend.
 */
export function findingsOf(record: RunRecord): Finding[] {
  const misses = missesOf(record);
  const holdUps = holdUpsOf(record, misses);
  const advised = holdUps.flatMap(({ steps }) => steps);
  const { total } = delayCosts(record);
  const waste = wastesOf(record, misses)
    .filter(({ kind }) => kind !== 'waste-lateness' || misses.count === 0)
    .find(({ dollars, steps }) => dollars > total || !steps.some((step) => advised.some((one) => opposed(one, step))));
  // Neither a cheaper trouble nor a passing one may draw the player from the level's own decision.
  const lasting = holdUps.some(({ kind }) => kind.startsWith('bottleneck'));
  const outranked =
    waste?.steps.some(({ control }) => isLesson(record, control)) && (waste.dollars > total || !lasting);
  const stands = (step: Step): boolean =>
    !waste?.steps.some((one) => opposed(one, step)) && (!outranked || isLesson(record, step.control));
  const found = holdUps.map((draft) => ({ ...draft, steps: draft.steps.filter(stands) }));
  if (waste) found.push(waste);
  found.sort((a, b) => Number(b.steps.length > 0) - Number(a.steps.length > 0));
  const ruin = outOfCashFinding(record);
  return (ruin ? [ruin, ...found] : found).slice(0, MOST_FINDINGS).map(finished);
}
