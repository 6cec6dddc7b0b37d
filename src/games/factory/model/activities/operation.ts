import { draw, drawSum } from '../dist';
import { beginWork } from '../jobs';
import { receiveUnits, reserveRoom, reserveUnits, roomIn, takeUnits } from '../live-bins';
import type { Obstacle } from '../obstacle';
import type { Factory, Job } from '../state';
import { freeUnits, positionOf } from '../stock';
import type { OperationTurn } from '../turns';
import { arrive, finishLabour, labourObstacle, sendWorker, workerPace } from './labour';

// Inputs are looped over by index: `for…of` would make these functions too large for V8 to inline.

/** Why a batch cannot be started now, or `undefined` when it can. */
export function operationObstacle({ activity, inputs, output, batch, labour }: OperationTurn): Obstacle | undefined {
  const { reorderPoint } = activity;
  if (reorderPoint !== undefined && positionOf(output.stock) > reorderPoint)
    return { kind: 'not-needed', bin: output.bin };
  for (let index = 0; index < inputs.length; index++) {
    const { from, units } = inputs[index];
    if (freeUnits(from.stock) < units * batch) return { kind: 'no-stock', bin: from.bin, needed: units * batch };
  }
  const needed = activity.yield * batch;
  if (roomIn(output) < needed) return { kind: 'no-room', bin: output.bin, needed };
  return labourObstacle(labour);
}

export function startOperation(factory: Factory, { activity, inputs, output, batch, labour }: OperationTurn): void {
  for (let index = 0; index < inputs.length; index++) reserveUnits(inputs[index].from, inputs[index].units * batch);
  reserveRoom(output, activity.yield * batch);
  // All of a station's machines are equally near its door, so this takes the first acquired.
  sendWorker(factory, labour, 'walk', activity.yield * batch);
}

function work(factory: Factory, { activity, progress, inputs, labour }: OperationTurn, job: Job): void {
  // The batch that was started, which the plan may have changed since.
  const batch = job.units / activity.yield;
  arrive(factory.state, job);
  for (let index = 0; index < inputs.length; index++)
    takeUnits(factory.state, inputs[index].from, inputs[index].units * batch);
  const minutes = draw(activity.setup, progress.streams.setup) + drawSum(activity.time, progress.streams.time, batch);
  beginWork(factory, job, 'work', minutes * workerPace(labour));
}

export function finishOperationStep(factory: Factory, turn: OperationTurn, job: Job): void {
  if (job.step === 'walk') return work(factory, turn, job);
  receiveUnits(factory.state, turn.output, job.units);
  finishLabour(factory, turn.labour, job, 'made');
}
