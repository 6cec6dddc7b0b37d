/**
 * Moves a run through time, one instant after another. Between calls the run always rests between steps 1 and 2
 * of an instant, which is where commands apply, so stopping anywhere never changes a result.
 */
import { finishStep, makePass } from './dispatcher';
import { LIMITS } from './format/limits';
import { canAfford, cashLastsUntil } from './ledger';
import { failExpiredOrders, markLateOrders, penaliseOpenOrders, takeInOrders } from './orders';
import { endlessInstant, endlessRun, stepCounts } from './runaway';
import type { Factory, FactoryState, Result } from './state';
import { toMs } from './time';
import { earliestAt, takeEarliest } from './timeline';

/** Raise this with any change that alters a run's result. Recorded replays hold the tests to it. */
export const RULES_VERSION = 1;

/** Rounds within one instant after which it is watched for a loop that takes no time. */
const SUSPICIOUS_ROUNDS = 8;

export function horizonOf({ plant }: Factory): number {
  return plant.level.horizon === undefined ? Infinity : toMs(plant.level.horizon);
}

function end(factory: Factory, result: Result): void {
  factory.state.result = result;
  factory.onEvent?.({ at: factory.state.now, kind: 'ended', result });
}

export function endIfOver(factory: Factory): void {
  const { state, plant } = factory;
  const { shipped, failed } = state.book;
  const atHorizon = state.now >= horizonOf(factory);
  if (atHorizon) penaliseOpenOrders(factory);
  if (!canAfford(state, 0)) end(factory, 'bankrupt');
  else if (failed > plant.level.maxFailedOrders) end(factory, 'failed-orders');
  else if (atHorizon || (plant.orderCount > 0 && shipped + failed === plant.orderCount)) end(factory, 'completed');
}

function somethingDue({ calendar, book, now }: FactoryState): boolean {
  return earliestAt(calendar) <= now || earliestAt(book.arrivals) <= now;
}

/** Step 1 of an instant. */
export function finishWhatIsDue(factory: Factory): void {
  const { state } = factory;
  state.passDue ||= somethingDue(state);
  while (earliestAt(state.calendar) <= state.now) {
    if (++state.steps > LIMITS.stepsInOneRun) throw endlessRun(factory);
    finishStep(factory, takeEarliest(state.calendar));
  }
  takeInOrders(factory);
  endIfOver(factory);
}

/** Steps 2 to 4. */
function closeInstant(factory: Factory): void {
  const { state } = factory;
  const firstStep = state.steps;
  let countsBefore: number[] = [];
  for (let round = 0; state.result === null; round++) {
    if (state.passDue) makePass(factory);
    state.passDue = false;
    if (!somethingDue(state)) {
      if (!failExpiredOrders(factory)) return markLateOrders(factory);
      state.passDue = true;
    }
    finishWhatIsDue(factory);
    if (round === SUSPICIOUS_ROUNDS) countsBefore = stepCounts(factory);
    if (round > SUSPICIOUS_ROUNDS && state.steps - firstStep > LIMITS.stepsInOneInstant) {
      throw endlessInstant(factory, countsBefore);
    }
  }
}

function nextInstant(factory: Factory): number {
  const { calendar, book } = factory.state;
  return Math.min(
    earliestAt(calendar),
    earliestAt(book.arrivals),
    earliestAt(book.dueTimes),
    earliestAt(book.deadlines),
    horizonOf(factory),
  );
}

/** Plays the rest of this instant, then moves to the next one or to `until`, whichever is first. */
export function advanceOneInstant(factory: Factory, until: number = Infinity): void {
  const { state } = factory;
  closeInstant(factory);
  if (state.result !== null) return;
  const next = Math.min(nextInstant(factory), until);
  const solventUntil = cashLastsUntil(state.ledger);
  const bankrupt = solventUntil < next;
  const reached = bankrupt ? Math.max(state.now, solventUntil) : next;
  if (reached > state.now) factory.onLapse?.(reached);
  state.now = reached;
  if (bankrupt) end(factory, 'bankrupt');
  else finishWhatIsDue(factory);
}

/** Plays on to a whole factory millisecond, or to the end of the run if that comes first. */
export function advanceTo(factory: Factory, until: number): void {
  while (factory.state.result === null && factory.state.now < until) advanceOneInstant(factory, until);
}

export function runToEnd(factory: Factory): void {
  advanceTo(factory, Infinity);
}
