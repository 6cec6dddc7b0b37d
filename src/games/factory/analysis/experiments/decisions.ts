/** The decisions that turn a running factory's plan into another. */
import { fleetOf } from '../../model/assets';
import { decide, type Decision } from '../../model/commands';
import { DUTIES, isOpen } from '../../model/controls';
import { currentPlan } from '../../model/current-plan';
import { own } from '../../model/format/own';
import type { Plan, Settings, WorkerPlan } from '../../model/format/plan-schema';
import { assetRef, typeRef } from '../../model/lookup';
import { resumeFactory } from '../../model/open-factory';
import { plannedCount, priorityOrder } from '../../model/plan';
import type { Plant } from '../../model/plant';
import { staffOf } from '../../model/staff';
import type { Factory, FactoryState, Worker } from '../../model/state';
import { workerName } from '../../model/worker-names';

/** `what` finishes the sentence "You cannot …". */
interface Move {
  what: string;
  decision: Decision;
}

type Post = Pick<WorkerPlan, 'role'> & { activities?: string[] | null };

/** Equal for two workers who have the same role and duties. */
export function postOf({ role, activities }: Post): string {
  return JSON.stringify([role, activities ? [...activities].sort() : null]);
}

/** Equal for the same settings in any order. */
function termsOf(settings: Settings | undefined): string | undefined {
  return settings && JSON.stringify(settings, Object.keys(settings).sort());
}

/** Those to keep come first: a busy one would stay to finish anyway, and the newest goes before the oldest. */
function byClaimToStay<T extends { status: string; leaving: boolean }>(present: T[]): T[] {
  const idle = ({ status }: T): number => Number(status === 'idle');
  return present.filter(({ leaving }) => !leaving).sort((a, b) => idle(a) - idle(b));
}

/** Changing a worker's post is free, so where the level allows it nobody is fired only for another to be hired. */
function staffMoves({ plant, state }: Factory, plan: Plan): Move[] {
  const mayReassign = isOpen(plant.level, DUTIES);
  const spare = byClaimToStay(staffOf(state));
  const moves: Move[] = [];
  let vacant = plan.workers;
  function fill(suits: (worker: Worker, post: WorkerPlan) => boolean): void {
    vacant = vacant.filter((post) => {
      const index = spare.findIndex((worker) => suits(worker, post));
      if (index < 0) return true;
      const [worker] = spare.splice(index, 1);
      const decision: Decision = { kind: 'assign', worker: worker.id, ...post };
      if (mayReassign && postOf(worker) !== postOf(post))
        moves.push({ what: `reassign ${workerName(worker.id)}`, decision });
      return false;
    });
  }
  fill((worker, post) => postOf(worker) === postOf(post));
  fill((worker, post) => worker.role === post.role);
  fill(() => mayReassign);
  for (const { id } of spare) moves.push({ what: `fire ${workerName(id)}`, decision: { kind: 'fire', worker: id } });
  for (const post of vacant) moves.push({ what: 'hire another worker', decision: { kind: 'hire', ...post } });
  return moves;
}

function* saleMoves({ plant, state }: Factory, plan: Plan): Generator<Move> {
  for (const type of plant.assetTypes) {
    for (const asset of byClaimToStay(fleetOf(state, type)).slice(plannedCount(plan, type))) {
      yield { what: `sell “${type.name}”`, decision: { kind: 'sell', asset: assetRef(plant, asset) } };
    }
  }
}

function* otherMoves(plant: Plant, before: Plan, after: Plan): Generator<Move> {
  for (const type of plant.assetTypes) {
    for (let count = plannedCount(before, type); count < plannedCount(after, type); count++) {
      yield { what: `buy another “${type.name}”`, decision: { kind: 'buy', type: typeRef(type) } };
    }
    const minutes = own(after.maintenance, type.id) ?? null;
    if (!type.spec.maintenance || minutes === (own(before.maintenance, type.id) ?? null)) continue;
    yield {
      what: `change the servicing of “${type.name}”`,
      decision: { kind: 'maintain', type: typeRef(type), minutes },
    };
  }
  for (const { id, name } of plant.stations) {
    const slots = own(after.slots, id) ?? 0;
    if (slots === (own(before.slots, id) ?? 0)) continue;
    yield { what: `change the slots of “${name}”`, decision: { kind: 'rent', station: id, slots } };
  }
  for (const { id, name } of plant.activities) {
    const settings = own(after.activities, id);
    if (termsOf(settings) === termsOf(own(before.activities, id))) continue;
    yield { what: `change “${name}”`, decision: { kind: 'configure', activity: id, settings: settings ?? null } };
  }
  if (String(priorityOrder(plant, before.priority)) !== String(priorityOrder(plant, after.priority))) {
    yield { what: 'change the priorities', decision: { kind: 'prioritise', priority: after.priority } };
  }
}

export type Transition = { decisions: Decision[]; refusal?: undefined } | { refusal: string };

/** Tries the decisions on a copy of the moment, so that a plan is taken up whole or not at all. */
export function decisionsTowards(plant: Plant, moment: FactoryState, plan: Plan): Transition {
  const trial = resumeFactory(plant, structuredClone(moment));
  // Sales come first, since they may pay for the rest.
  const moves = [...saleMoves(trial, plan), ...staffMoves(trial, plan), ...otherMoves(plant, currentPlan(trial), plan)];
  for (const { what, decision } of moves) {
    const refusal = decide(trial, decision);
    if (refusal !== undefined) return { refusal: `You cannot ${what} at this moment. ${refusal}` };
  }
  return { decisions: moves.map(({ decision }) => decision) };
}
