/** Starts activities in priority order, and hands each finished step to its activity's state machine. */
import { finishOperationStep, operationObstacle, startOperation } from './activities/operation';
import { finishPurchaseStep, purchaseObstacle, startPurchase } from './activities/purchase';
import { finishShippingStep, shippingObstacle, startShipping } from './activities/shipping';
import { feedsDispatch, finishTransportStep, startTransport, transportObstacle } from './activities/transport';
import { nextAwake, sleep, type Agenda, type Signal } from './agenda';
import { finishService } from './assets';
import { breakOrResume } from './jobs';
import type { Obstacle } from './obstacle';
import type { Activity, Bin } from './plant';
import { NONE, type Factory, type Job } from './state';

/** Why an activity cannot start now, or `undefined` when it can. */
export function obstacleOf(factory: Factory, activity: Activity): Obstacle | undefined {
  if (activity.kind === 'shipping') return shippingObstacle(factory, activity);
  const { settings } = factory.state.activities[activity.index];
  if (!settings) return { kind: 'off' };
  if (activity.kind === 'transport') return transportObstacle(factory, activity, settings);
  if (activity.kind === 'operation') return operationObstacle(factory, activity, settings);
  return purchaseObstacle(factory, activity, settings);
}

function start(factory: Factory, activity: Activity): void {
  const progress = factory.state.activities[activity.index];
  const settings = progress.settings ?? {};
  progress.running++;
  if (activity.kind === 'transport') startTransport(factory, activity, settings);
  else if (activity.kind === 'operation') startOperation(factory, activity, settings);
  else if (activity.kind === 'purchase') startPurchase(factory, activity, settings);
  else startShipping(factory, activity);
}

/** The bin that changes as an instance of the activity finishes. */
function lastBinOf(activity: Activity): Bin {
  if (activity.kind === 'purchase') return activity.dock;
  if (activity.kind === 'operation') return activity.output;
  return activity.kind === 'transport' ? activity.destination : activity.source;
}

/** What must happen before the obstacle can be gone. */
function signalFor(agenda: Agenda, activity: Activity, obstacle: Obstacle): Signal | undefined {
  if (obstacle.kind === 'off') return undefined;
  if (obstacle.kind === 'no-worker') return agenda.workerFreed;
  if (obstacle.kind === 'no-asset') return agenda.assetFreed[obstacle.type.index];
  if (obstacle.kind === 'no-cash') return agenda.cashEarned;
  if (obstacle.kind === 'no-card') return agenda.binChanged[lastBinOf(obstacle.freedBy).index];
  // How much these two need depends on the orders and on more than one bin.
  if (activity.kind === 'shipping' || (activity.kind === 'transport' && feedsDispatch(activity))) {
    return agenda.partChanged[activity.source.part.index];
  }
  if (obstacle.kind === 'no-bay') return undefined;
  if (obstacle.kind === 'no-room') return agenda.roomMade[obstacle.bin.station.index];
  return agenda.binChanged[obstacle.bin.index];
}

/** One pass in priority order, starting as many instances of each activity as are valid. */
export function makePass(factory: Factory): void {
  const { agenda, plant, state } = factory;
  for (let rank = nextAwake(agenda, 0); rank >= 0; rank = nextAwake(agenda, rank + 1)) {
    const activity = plant.activities[state.priority[rank]];
    let obstacle = obstacleOf(factory, activity);
    for (; !obstacle; obstacle = obstacleOf(factory, activity)) start(factory, activity);
    sleep(agenda, activity.index, signalFor(agenda, activity, obstacle));
  }
}

/** Attends to a job that has come due. */
export function finishStep(factory: Factory, job: Job): void {
  if (job.activity === NONE) return finishService(factory, job);
  factory.state.activities[job.activity].steps++;
  if (job.leftMs > 0) return breakOrResume(factory, job);
  const activity = factory.plant.activities[job.activity];
  if (activity.kind === 'transport') return finishTransportStep(factory, activity, job);
  if (activity.kind === 'operation') return finishOperationStep(factory, activity, job);
  if (activity.kind === 'purchase') return finishPurchaseStep(factory, activity, job);
  return finishShippingStep(factory, activity, job);
}
