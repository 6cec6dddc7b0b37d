import { draw } from '../dist';
import { beginWork, stepIsDue } from '../jobs';
import { receiveUnits, reserveRoom, reserveUnits, roomIn, takeUnits, type LiveBin } from '../live-bins';
import type { Obstacle } from '../obstacle';
import type { Transport } from '../plant';
import type { Factory, FactoryState, Job } from '../state';
import { freeUnits, positionOf } from '../stock';
import type { TransportTurn } from '../turns';
import { setAssetStatus } from '../wear';
import { arrive, finishLabour, labourObstacle, sendWorker, workerPace } from './labour';

const STEPS_AFTER_FETCH = 4;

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

function drive(factory: Factory, turn: TransportTurn, job: Job, step: 'bring' | 'haul', tiles: number): void {
  const { equipment, source, destination } = turn.activity;
  const { speed, pace } = equipment.spec;
  const equipmentPace = draw(pace, factory.state.assets[job.asset].streams.pace);
  job.to = (step === 'bring' ? source : destination).station.door;
  beginWork(factory, job, step, (tiles / speed) * workerPace(turn.labour) * equipmentPace);
}

function handle(factory: Factory, turn: TransportTurn, job: Job, step: 'load' | 'unload'): void {
  beginWork(factory, job, step, job.units * turn.activity.handling * workerPace(turn.labour));
}

function deliver(factory: Factory, turn: TransportTurn, job: Job): void {
  receiveUnits(factory.state, turn.destination, job.units);
  finishLabour(factory, turn.labour, job, 'moved');
}

function takeNextStep(factory: Factory, turn: TransportTurn, job: Job): void {
  arrive(factory.state, job);
  if (job.step === 'fetch') {
    drive(factory, turn, job, 'bring', turn.labour.distances[job.from]);
  } else if (job.step === 'bring') {
    handle(factory, turn, job, 'load');
  } else if (job.step === 'load') {
    takeUnits(factory.state, turn.source, job.units);
    drive(factory, turn, job, 'haul', turn.tiles);
  } else if (job.step === 'haul') {
    handle(factory, turn, job, 'unload');
  } else {
    deliver(factory, turn, job);
  }
}

/** The steps after `fetch` in one, for when they take no time and no other step could come between them. */
function moveAtOnce(factory: Factory, turn: TransportTurn, job: Job): void {
  const { state } = factory;
  state.scheduled += STEPS_AFTER_FETCH;
  state.steps += STEPS_AFTER_FETCH;
  turn.progress.steps += STEPS_AFTER_FETCH;
  setAssetStatus(factory, state.assets[job.asset], 'working');
  takeUnits(state, turn.source, job.units);
  job.to = turn.activity.destination.station.door;
  arrive(state, job);
  deliver(factory, turn, job);
}

export function finishTransportStep(factory: Factory, turn: TransportTurn, job: Job): void {
  const atOnce = turn.takesNoTime && job.step === 'fetch' && turn.labour.distances[job.to] === 0 && !stepIsDue(factory);
  if (atOnce) moveAtOnce(factory, turn, job);
  else takeNextStep(factory, turn, job);
}
