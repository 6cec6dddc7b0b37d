import { draw } from '../dist';
import { workThrough } from '../jobs';
import { receiveUnits, reserveRoom, reserveUnits, roomIn, takeUnits, type LiveBin } from '../live-bins';
import type { Obstacle } from '../obstacle';
import type { Transport } from '../plant';
import type { Factory, FactoryState, Job } from '../state';
import { freeUnits, positionOf } from '../stock';
import type { TransportTurn } from '../turns';
import { setAssetStatus } from '../wear';
import { arrive, finishLabour, labourObstacle, sendWorker, workerPace } from './labour';

export function feedsDispatch(transport: Transport): boolean {
  return transport.destination.station.spec.kind === 'dispatch';
}

/** Units that open orders still lack at a dispatch station. */
function unitsLacking(state: FactoryState, { bin, stock }: LiveBin): number {
  return state.book.demand[bin.part.index] - freeUnits(stock) - stock.incoming;
}

/** The unit load, cut to fit a dispatch station. Never below 1, so that the checks can say what is in the way. */
function dispatchLoad(state: FactoryState, { destination, unitLoad, cap = Infinity }: TransportTurn): number {
  const underCap = cap - positionOf(destination.stock);
  return Math.max(1, Math.min(unitLoad, unitsLacking(state, destination), roomIn(destination), underCap));
}

function loadSize(state: FactoryState, turn: TransportTurn): number {
  return turn.toDispatch ? dispatchLoad(state, turn) : turn.unitLoad;
}

function unitsUnderCap(state: FactoryState, { activity, progress, destination }: TransportTurn): number {
  if (!activity.capUntil) return positionOf(destination.stock);
  const sent = progress.units + destination.stock.incoming;
  return sent - state.activities[activity.capUntil.index].units;
}

/** Why a load cannot be moved now, or `undefined` when it can. */
export function transportObstacle(state: FactoryState, turn: TransportTurn): Obstacle | undefined {
  const { activity, source, destination, cap } = turn;
  if (turn.toDispatch && unitsLacking(state, destination) <= 0) return { kind: 'no-order', bin: destination.bin };
  const needed = loadSize(state, turn);
  if (freeUnits(source.stock) < needed) return { kind: 'no-stock', bin: source.bin, needed };
  if (cap !== undefined && unitsUnderCap(state, turn) + needed > cap) {
    const freedBy = activity.capUntil;
    return freedBy ? { kind: 'no-card', freedBy } : { kind: 'at-cap', bin: destination.bin, needed };
  }
  if (roomIn(destination) < needed) return { kind: 'no-room', bin: destination.bin, needed };
  return labourObstacle(turn.labour);
}

export function startTransport(factory: Factory, turn: TransportTurn): void {
  const units = loadSize(factory.state, turn);
  reserveUnits(turn.source, units);
  reserveRoom(turn.destination, units);
  sendWorker(factory, turn.labour, 'fetch', units);
}

/** Returns whether the step is over already. */
function drive(factory: Factory, turn: TransportTurn, job: Job, step: 'bring' | 'haul', tiles: number): boolean {
  const { speed, pace } = turn.activity.equipment.spec;
  const equipmentPace = typeof pace === 'number' ? pace : draw(pace, factory.state.assets[job.asset].streams.pace);
  return workThrough(factory, turn.progress, job, step, (tiles / speed) * workerPace(turn.labour) * equipmentPace);
}

/** Returns whether the step is over already. */
function handle(factory: Factory, turn: TransportTurn, job: Job, step: 'load' | 'unload'): boolean {
  return workThrough(factory, turn.progress, job, step, job.units * turn.activity.handling * workerPace(turn.labour));
}

function bring(factory: Factory, turn: TransportTurn, job: Job): void {
  arrive(factory.state, job);
  setAssetStatus(factory, factory.state.assets[job.asset], 'working');
  job.to = turn.activity.source.station.door;
  if (drive(factory, turn, job, 'bring', turn.labour.distances[job.from])) load(factory, turn, job);
}

function load(factory: Factory, turn: TransportTurn, job: Job): void {
  arrive(factory.state, job);
  if (handle(factory, turn, job, 'load')) haul(factory, turn, job);
}

function haul(factory: Factory, turn: TransportTurn, job: Job): void {
  takeUnits(factory.state, turn.source, job.units);
  job.to = turn.activity.destination.station.door;
  if (drive(factory, turn, job, 'haul', turn.tiles)) unload(factory, turn, job);
}

function unload(factory: Factory, turn: TransportTurn, job: Job): void {
  arrive(factory.state, job);
  if (handle(factory, turn, job, 'unload')) deliver(factory, turn, job);
}

function deliver(factory: Factory, turn: TransportTurn, job: Job): void {
  receiveUnits(factory.state, turn.destination, job.units);
  finishLabour(factory, turn.labour, job, 'moved');
}

export function finishTransportStep(factory: Factory, turn: TransportTurn, job: Job): void {
  if (job.step === 'fetch') bring(factory, turn, job);
  else if (job.step === 'bring') load(factory, turn, job);
  else if (job.step === 'load') haul(factory, turn, job);
  else if (job.step === 'haul') unload(factory, turn, job);
  else deliver(factory, turn, job);
}
