/** The changes that the search tries on a plan. Each touches only the level's open controls. */
import { nextUniform, type Stream } from '../../../../kit/random';
import { chosenOffer } from '../../model/activities/purchase';
import { PRIORITY, isOpen, openLevers, purchasesOf } from '../../model/controls';
import { own } from '../../model/format/own';
import { ROLES, type Plan } from '../../model/format/plan-schema';
import { LEVER_IDS, type Lever } from '../../model/levers';
import { priorityOrder } from '../../model/plan';
import type { Operation, Plant, Purchase } from '../../model/plant';
import { binFilledBy, binsEmptiedBy } from '../flows';
import { formulaFor } from '../textbook/textbook';

/** Changes the plan in place. The result may be faulty. */
export type Move = (plan: Plan) => void;

interface Workshop {
  plant: Plant;
  levers: Map<string, Lever>;
  chance: Stream;
}

export function pick<T>(chance: Stream, choices: readonly T[]): T {
  return choices[Math.floor(nextUniform(chance) * choices.length)];
}

function put(plan: Plan, lever: Lever | undefined, value: number): void {
  lever?.set(plan, Math.min(Math.max(Math.round(value), lever.least), lever.most));
}

function shift(plan: Plan, lever: Lever | undefined, by: number): void {
  put(plan, lever, (lever?.valueIn(plan) ?? 0) + by);
}

/** Mostly a small step; now and then a leap, the textbook's answer, or no value at all. */
function nudge({ plant, chance }: Workshop, lever: Lever, plan: Plan): void {
  const value = lever.valueIn(plan);
  const roll = nextUniform(chance);
  const anywhere = lever.least + nextUniform(chance) * (lever.most - lever.least);
  if (roll < 0.1) return put(plan, lever, formulaFor(plant, plan, lever.id)?.value ?? anywhere);
  if (roll < 0.2 || value === undefined) return put(plan, lever, anywhere);
  if (roll < 0.3 && lever.optional) return lever.set(plan, undefined);
  const step = Math.max(1, Math.round(value * pick(chance, [0.03, 0.1, 0.2, 0.4])));
  return put(plan, lever, value + pick(chance, [-step, step]));
}

/** A supplier is only worth trying with a lot at one of its price breaks, and a reorder point for its lead time. */
function changeTerms({ plant, levers, chance }: Workshop, purchase: Purchase, plan: Plan): void {
  const settings = own(plan.activities, purchase.id) ?? {};
  const free = isOpen(plant.level, LEVER_IDS.setting(purchase, 'supplier'));
  const offer = free ? pick(chance, purchase.offers) : chosenOffer(purchase, settings);
  plan.activities[purchase.id] = { ...settings, supplier: offer.supplier.id };
  put(plan, levers.get(LEVER_IDS.setting(purchase, 'quantity')), pick(chance, offer.prices).from);
  if (offer.supplier.id === settings.supplier) return;
  const point = LEVER_IDS.setting(purchase, 'reorderPoint');
  put(plan, levers.get(point), (formulaFor(plant, plan, point)?.value ?? 0) * nextUniform(chance));
}

/** A new batch, with the loads that feed and clear it cut to match, since a remainder waits or jams. */
function changeBatch(workshop: Workshop, operation: Operation, plan: Plan): void {
  const { plant, levers, chance } = workshop;
  const lever = levers.get(LEVER_IDS.setting(operation, 'batch'));
  if (lever) nudge(workshop, lever, plan);
  const batch = own(plan.activities, operation.id)?.batch ?? 1;
  for (const other of plant.activities) {
    const input = operation.inputs.find(({ bin }) => bin === binFilledBy(other));
    const units = input?.units ?? (binsEmptiedBy(other).includes(operation.output) ? operation.yield : 0);
    const load = levers.get(LEVER_IDS.setting(other, 'unitLoad'));
    if (units > 0) put(plan, load, (units * batch) / pick(chance, [1, 1, 2]));
  }
}

function changePriority({ plant, chance }: Workshop, plan: Plan): void {
  const order = priorityOrder(plant, plan.priority).map((index) => plant.activities[index].id);
  const moved = pick(chance, order);
  plan.priority = order.filter((id) => id !== moved);
  plan.priority.splice(Math.floor(nextUniform(chance) * order.length), 0, moved);
}

/** People and what they work with come and go together. */
function staffMoves({ plant, levers, chance }: Workshop): Move[] {
  const staff = ROLES.flatMap((role) => levers.get(LEVER_IDS.workers(role)) ?? []);
  if (staff.length === 0) return [];
  const withAssets = plant.assetTypes.map((type): Move => (plan) => {
    const by = pick(chance, [-1, 1]);
    shift(plan, levers.get(LEVER_IDS.assets(type)), by);
    shift(plan, levers.get(LEVER_IDS.workers(type.kind === 'machine' ? 'operator' : 'handler')), by);
  });
  const retrain: Move = (plan) => {
    for (let leaving = pick(chance, [1, 1, 2]); leaving > 0; leaving--) shift(plan, pick(chance, staff), -1);
    shift(plan, pick(chance, staff), 1);
  };
  return [...withAssets, retrain, retrain];
}

/** A move that is listed twice is tried twice as often. */
export function movesFor(plant: Plant, chance: Stream): Move[] {
  const open = openLevers(plant);
  const workshop: Workshop = { plant, chance, levers: new Map(open.map((lever) => [lever.id, lever])) };
  const opens = (...ids: string[]): boolean => ids.some((id) => isOpen(plant.level, id));
  const terms = purchasesOf(plant)
    .filter((purchase) => purchase.offers.length > 0)
    .filter((purchase) => opens(LEVER_IDS.setting(purchase, 'supplier'), LEVER_IDS.setting(purchase, 'quantity')))
    .map(
      (purchase): Move =>
        (plan) =>
          changeTerms(workshop, purchase, plan),
    );
  const batches = plant.activities
    .filter((activity) => activity.kind === 'operation')
    .filter((operation) => opens(LEVER_IDS.setting(operation, 'batch')))
    .map(
      (operation): Move =>
        (plan) =>
          changeBatch(workshop, operation, plan),
    );
  const priorities = plant.activities
    .filter(({ kind }) => opens(PRIORITY) && (kind === 'transport' || kind === 'operation'))
    .map((): Move => (plan) => changePriority(workshop, plan));
  const nudges = open.map(
    (lever): Move =>
      (plan) =>
        nudge(workshop, lever, plan),
  );
  return [...nudges, ...terms, ...terms, ...batches, ...batches, ...priorities, ...staffMoves(workshop)];
}
