import { draw } from '../dist';
import type { Settings } from '../format/plan-schema';
import { beginWork } from '../jobs';
import type { Obstacle } from '../obstacle';
import type { Bin, Transport } from '../plant';
import { nearestIdle } from '../staff';
import type { Factory, FactoryState, Job } from '../state';
import { freeStock, inventoryPosition, receiveUnits, reserveRoom, reserveUnits, roomFor, takeUnits } from '../stock';
import { arrive, finishLabour, labourObstacle, sendWorker, workerPace } from './labour';

export function feedsDispatch(transport: Transport): boolean {
  return transport.destination.station.spec.kind === 'dispatch';
}

/** Units that open orders still lack at a dispatch station. */
function unitsLacking(state: FactoryState, bin: Bin): number {
  return state.book.demand[bin.part.index] - freeStock(state, bin) - state.stocks[bin.index].incoming;
}

/** The unit load, cut to fit when it goes to dispatch. Never below 1, so that the checks can say what is in the way. */
function loadSize(state: FactoryState, transport: Transport, { unitLoad = 1, cap = Infinity }: Settings): number {
  if (!feedsDispatch(transport)) return unitLoad;
  const bin = transport.destination;
  const underCap = cap - inventoryPosition(state, bin);
  return Math.max(1, Math.min(unitLoad, unitsLacking(state, bin), roomFor(state, bin), underCap));
}

function unitsUnderCap(state: FactoryState, { index, destination, capUntil }: Transport): number {
  if (!capUntil) return inventoryPosition(state, destination);
  const sent = state.activities[index].units + state.stocks[destination.index].incoming;
  return sent - state.activities[capUntil.index].units;
}

/** Why a load cannot be moved now, or `undefined` when it can. */
export function transportObstacle(factory: Factory, transport: Transport, settings: Settings): Obstacle | undefined {
  const { state } = factory;
  const { source, destination } = transport;
  if (feedsDispatch(transport) && unitsLacking(state, destination) <= 0) return { kind: 'no-order', bin: destination };
  const needed = loadSize(state, transport, settings);
  if (freeStock(state, source) < needed) return { kind: 'no-stock', bin: source, needed };
  if (settings.cap !== undefined && unitsUnderCap(state, transport) + needed > settings.cap) {
    const freedBy = transport.capUntil;
    return freedBy ? { kind: 'no-card', freedBy } : { kind: 'at-cap', bin: destination, needed };
  }
  if (roomFor(state, destination) < needed) return { kind: 'no-room', bin: destination, needed };
  return labourObstacle(factory, transport, transport.equipment);
}

export function startTransport(factory: Factory, transport: Transport, settings: Settings): void {
  const { source, destination, equipment } = transport;
  const units = loadSize(factory.state, transport, settings);
  reserveUnits(factory, source, units);
  reserveRoom(factory, destination, units);
  sendWorker(
    factory,
    transport,
    nearestIdle(factory, factory.agenda.fleets[equipment.index], source.station.door),
    units,
  );
}

function drive(factory: Factory, { equipment }: Transport, job: Job, step: 'bring' | 'haul', bin: Bin): void {
  job.to = bin.station.door;
  const distance = factory.plant.routes.distance(job.from, job.to);
  const equipmentPace = draw(equipment.spec.pace, factory.state.assets[job.asset].streams.pace);
  beginWork(factory, job, step, (distance / equipment.spec.speed) * workerPace(factory, job) * equipmentPace);
}

function handle(factory: Factory, { handling }: Transport, job: Job, step: 'load' | 'unload'): void {
  beginWork(factory, job, step, job.units * handling * workerPace(factory, job));
}

export function finishTransportStep(factory: Factory, transport: Transport, job: Job): void {
  arrive(factory, job);
  if (job.step === 'fetch') {
    drive(factory, transport, job, 'bring', transport.source);
  } else if (job.step === 'bring') {
    handle(factory, transport, job, 'load');
  } else if (job.step === 'load') {
    takeUnits(factory, transport.source, job.units);
    drive(factory, transport, job, 'haul', transport.destination);
  } else if (job.step === 'haul') {
    handle(factory, transport, job, 'unload');
  } else {
    receiveUnits(factory, transport.destination, job.units);
    finishLabour(factory, job, 'moved');
  }
}
