import { raise } from './agenda';
import type { WorkerPlan } from './format/plan-schema';
import { accrue, pay } from './ledger';
import type { Activity } from './plant';
import { ENTRANCE } from './routes';
import type { Factory, FactoryState, Worker } from './state';
import { HOUR } from './time';

/** Those still on the payroll, first hired first. */
export function staffOf(state: FactoryState): Worker[] {
  return state.workers.filter((worker) => worker.status !== 'gone');
}

export function employedMs(worker: Worker, now: number): number {
  return (worker.status === 'gone' ? worker.since : now) - worker.hiredAt;
}

export function busyMs(worker: Worker, now: number): number {
  return worker.busyMs + (worker.status === 'busy' ? now - worker.since : 0);
}

export function wagesPaid(worker: Worker, now: number): number {
  return worker.wagesPaid + (worker.wage * (now - worker.since)) / HOUR;
}

function setStatus(worker: Worker, status: Worker['status'], now: number): void {
  worker.busyMs = busyMs(worker, now);
  worker.wagesPaid = wagesPaid(worker, now);
  worker.since = now;
  worker.status = status;
}

/** Puts a worker with no job in hand on their present terms: their role's wage, or out of the door. */
function settle(factory: Factory, worker: Worker): void {
  const { state, plant, agenda } = factory;
  setStatus(worker, worker.leaving ? 'gone' : 'idle', state.now);
  const wage = worker.leaving ? 0 : plant.level.workers.wages[worker.role];
  accrue(state, 'wages', wage - worker.wage);
  worker.wage = wage;
  if (worker.leaving) factory.onEvent?.({ at: state.now, kind: 'worker-left', worker: worker.id });
  else raise(agenda, agenda.workerFreed);
}

export function hire(factory: Factory, { role, activities }: WorkerPlan): void {
  const { state, plant } = factory;
  const worker: Worker = {
    id: state.workers.length,
    role,
    activities: activities ? [...activities] : null,
    place: ENTRANCE,
    status: 'idle',
    leaving: false,
    wage: 0,
    hiredAt: state.now,
    jobsDone: 0,
    since: state.now,
    busyMs: 0,
    wagesPaid: 0,
  };
  state.workers.push(worker);
  pay(state, 'hiring', plant.level.workers.hireCost);
  settle(factory, worker);
}

export function fire(factory: Factory, worker: Worker): void {
  pay(factory.state, 'firing', factory.plant.level.workers.fireCost);
  worker.leaving = true;
  if (worker.status === 'idle') settle(factory, worker);
}

export function assign(factory: Factory, worker: Worker, { role, activities }: WorkerPlan): void {
  worker.role = role;
  worker.activities = activities ? [...activities] : null;
  if (worker.status === 'idle') settle(factory, worker);
}

export function hasFreeWorker({ agenda }: Factory, activity: Activity): boolean {
  for (const worker of agenda.crews[activity.index]) if (worker.status === 'idle') return true;
  return false;
}

/** The idle one with the shortest path to `place`; of equals, the first. There must be one. */
export function nearestIdle<T extends { status: string; place: number }>(
  { plant }: Factory,
  candidates: T[],
  place: number,
): T {
  let nearest = candidates[0];
  let shortest = Infinity;
  for (const candidate of candidates) {
    if (candidate.status !== 'idle') continue;
    const distance = plant.routes.distance(candidate.place, place);
    if (distance < shortest) {
      nearest = candidate;
      shortest = distance;
    }
  }
  return nearest;
}

export function claimWorker(factory: Factory, activity: Activity, place: number): Worker {
  const worker = nearestIdle(factory, factory.agenda.crews[activity.index], place);
  setStatus(worker, 'busy', factory.state.now);
  return worker;
}

export function releaseWorker(factory: Factory, worker: Worker): void {
  worker.jobsDone++;
  settle(factory, worker);
}
