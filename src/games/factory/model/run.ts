/**
 * Moves a run through time, one instant after another. Between calls the run always rests between steps 1 and 2
 * of an instant, which is where commands apply, so stopping anywhere never changes a result.
 */
import { finishStep, makePass } from './dispatcher';
import { LIMITS } from './format/limits';
import { stepIsDue } from './jobs';
import { canAfford, cashLastsUntil } from './ledger';
import { failExpiredOrders, markLateOrders, penaliseOpenOrders, takeInOrders } from './orders';
import { dequeue, isEmpty } from './queue';
import { endlessInstant, endlessRun, stepCounts } from './runaway';
import type { Factory, Job, Result } from './state';
import { earliestAt, takeEarliest } from './timeline';

/** Raise this with any change that alters a run's result. Recorded replays hold the tests to it. */
export const RULES_VERSION = 1;

/** Rounds within one instant after which it is watched for a loop that takes no time. */
const SUSPICIOUS_ROUNDS = 8;

export function horizonOf({ plant }: Factory): number {
  return plant.horizonMs;
}

function end(factory: Factory, result: Result): void {
  factory.state.result = result;
  factory.onEvent?.({ at: factory.state.now, kind: 'ended', result });
}

function endIfOver(factory: Factory): void {
  const { state, plant } = factory;
  const { shipped, failed } = state.book;
  const atHorizon = state.now >= plant.horizonMs;
  if (atHorizon) penaliseOpenOrders(factory);
  if (!canAfford(state, 0)) end(factory, 'bankrupt');
  else if (failed > plant.level.maxFailedOrders) end(factory, 'failed-orders');
  else if (atHorizon || (plant.orderCount > 0 && shipped + failed === plant.orderCount)) end(factory, 'completed');
}

function somethingDue(factory: Factory): boolean {
  return stepIsDue(factory) || earliestAt(factory.state.book.arrivals) <= factory.state.now;
}

function attendTo(factory: Factory, job: Job): void {
  if (++factory.state.steps > LIMITS.stepsInOneRun) throw endlessRun(factory);
  finishStep(factory, job);
}

/** Step 1 of an instant. What is due in the calendar was scheduled before any step of no length, so it goes first. */
function finishSteps(factory: Factory): void {
  const { state, dueNow } = factory;
  while (earliestAt(state.calendar) <= state.now) attendTo(factory, takeEarliest(state.calendar));
  while (!isEmpty(dueNow)) attendTo(factory, dequeue(dueNow));
  takeInOrders(factory);
  endIfOver(factory);
}

export function finishWhatIsDue(factory: Factory): void {
  factory.state.passDue ||= somethingDue(factory);
  finishSteps(factory);
}

/** Steps 2 to 4. */
function closeInstant(factory: Factory): void {
  const { state } = factory;
  const firstStep = state.steps;
  let countsBefore: number[] | undefined;
  for (let round = 0; state.result === null; round++) {
    if (state.passDue) makePass(factory);
    state.passDue = somethingDue(factory) || failExpiredOrders(factory);
    if (!state.passDue) return markLateOrders(factory);
    finishSteps(factory);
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
