import type { WorkerPlan } from './format/plan-schema';
import { accrue, pay } from './ledger';
import { returnToPool } from './pool';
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

function bringUpToDate(worker: Worker, now: number): void {
  worker.busyMs = busyMs(worker, now);
  worker.wagesPaid = wagesPaid(worker, now);
  worker.since = now;
}

function setStatus(worker: Worker, status: Worker['status'], now: number): void {
  if (now > worker.since) bringUpToDate(worker, now);
  worker.status = status;
}

/** Puts a worker with no job in hand on their present terms: their role's wage, or out of the door. */
function settle(factory: Factory, worker: Worker): void {
  const { state, plant } = factory;
  setStatus(worker, worker.leaving ? 'gone' : 'idle', state.now);
  const wage = worker.leaving ? 0 : plant.level.workers.wages[worker.role];
  accrue(state, state.ledger.expenses.wages, wage - worker.wage);
  worker.wage = wage;
  if (worker.leaving) factory.onEvent?.({ at: state.now, kind: 'worker-left', worker: worker.id });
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

export function claimWorker({ state }: Factory, worker: Worker): void {
  setStatus(worker, 'busy', state.now);
}

export function releaseWorker(factory: Factory, worker: Worker): void {
  const team = factory.agenda.teamOf[worker.id];
  worker.jobsDone++;
  // Most often their terms have not changed during the job.
  if (worker.leaving || worker.wage !== team.wage) settle(factory, worker);
  else setStatus(worker, 'idle', factory.state.now);
  if (!worker.leaving) returnToPool(team.pool, worker);
}
