/** Starts activities and finishes their steps, whatever their kind. */
import { finishOperationStep, operationObstacle, startOperation } from './activities/operation';
import { finishPurchaseStep, purchaseObstacle, startPurchase } from './activities/purchase';
import { finishShippingStep, shippingObstacle, startShipping } from './activities/shipping';
import { finishTransportStep, startTransport, transportObstacle } from './activities/transport';
import { finishService } from './assets';
import { breakOrResume } from './jobs';
import type { Obstacle } from './obstacle';
import type { Activity } from './plant';
import { firstRank } from './rank-set';
import { sleep } from './sleep';
import { NONE, type Factory, type FactoryState, type Job } from './state';
import type { Turn } from './turns';

function check(state: FactoryState, turn: Turn): Obstacle | undefined {
  if (turn.kind === 'shipping') return shippingObstacle(state, turn);
  if (turn.progress.settings === null) return { kind: 'off' };
  if (turn.kind === 'transport') return transportObstacle(state, turn);
  return turn.kind === 'operation' ? operationObstacle(turn) : purchaseObstacle(state, turn);
}

/** Why an activity cannot start now, or `undefined` when it can. */
export function obstacleOf({ state, agenda }: Factory, activity: Activity): Obstacle | undefined {
  return check(state, agenda.turns[activity.index]);
}

function start(factory: Factory, turn: Turn): void {
  turn.progress.running++;
  if (turn.kind === 'transport') startTransport(factory, turn);
  else if (turn.kind === 'operation') startOperation(factory, turn);
  else if (turn.kind === 'purchase') startPurchase(factory, turn);
  else startShipping(factory, turn);
}

/** One pass in priority order, starting as many instances of each activity as are valid. */
export function makePass(factory: Factory): void {
  const { agenda, state } = factory;
  for (let rank = firstRank(agenda.awake, 0); rank >= 0; rank = firstRank(agenda.awake, rank + 1)) {
    const turn = agenda.ranked[rank];
    let obstacle: Obstacle | undefined;
    while ((obstacle = check(state, turn)) === undefined) start(factory, turn);
    sleep(agenda, turn, rank, obstacle);
  }
}

/** Attends to a job that has come due. */
export function finishStep(factory: Factory, job: Job): void {
  if (job.activity === NONE) return finishService(factory, job);
  const turn = factory.agenda.turns[job.activity];
  turn.progress.steps++;
  if (job.leftMs > 0) return breakOrResume(factory, job);
  if (turn.kind === 'transport') return finishTransportStep(factory, turn, job);
  if (turn.kind === 'operation') return finishOperationStep(factory, turn, job);
  if (turn.kind === 'purchase') return finishPurchaseStep(factory, turn, job);
  return finishShippingStep(factory, turn, job);
}
