import { draw, drawSum } from '../dist';
import type { Settings } from '../format/plan-schema';
import { beginWork } from '../jobs';
import type { Obstacle } from '../obstacle';
import type { Operation } from '../plant';
import { nearestIdle } from '../staff';
import type { Factory, Job } from '../state';
import { freeStock, receiveUnits, reserveRoom, reserveUnits, roomFor, takeUnits } from '../stock';
import { arrive, finishLabour, labourObstacle, sendWorker, workerPace } from './labour';

/** Why a batch cannot be started now, or `undefined` when it can. */
export function operationObstacle(
  factory: Factory,
  operation: Operation,
  { batch = 1 }: Settings,
): Obstacle | undefined {
  const { state } = factory;
  for (const { bin, units } of operation.inputs) {
    if (freeStock(state, bin) < units * batch) return { kind: 'no-stock', bin, needed: units * batch };
  }
  const needed = operation.yield * batch;
  if (roomFor(state, operation.output) < needed) return { kind: 'no-room', bin: operation.output, needed };
  return labourObstacle(factory, operation, operation.machine);
}

export function startOperation(factory: Factory, operation: Operation, { batch = 1 }: Settings): void {
  const { machine, inputs, output } = operation;
  for (const { bin, units } of inputs) reserveUnits(factory, bin, units * batch);
  reserveRoom(factory, output, operation.yield * batch);
  // All of a station's machines are equally near its door, so this takes the first acquired.
  const asset = nearestIdle(factory, factory.agenda.fleets[machine.index], machine.station.door);
  sendWorker(factory, operation, asset, operation.yield * batch);
}

export function finishOperationStep(factory: Factory, operation: Operation, job: Job): void {
  if (job.step === 'walk') {
    const { streams } = factory.state.activities[operation.index];
    const batch = job.units / operation.yield;
    arrive(factory, job);
    for (const { bin, units } of operation.inputs) takeUnits(factory, bin, units * batch);
    const minutes = draw(operation.setup, streams.setup) + drawSum(operation.time, streams.time, batch);
    beginWork(factory, job, 'work', minutes * workerPace(factory, job));
  } else {
    receiveUnits(factory, operation.output, job.units);
    finishLabour(factory, job, 'made');
  }
}
