import { expect, test } from 'vitest';
import { changesBetween } from '../../../../src/games/factory/analysis/experiments/changes';
import { decisionsTowards } from '../../../../src/games/factory/analysis/experiments/decisions';
import { decide } from '../../../../src/games/factory/model/commands';
import { currentPlan } from '../../../../src/games/factory/model/current-plan';
import type { Plan } from '../../../../src/games/factory/model/format/plan-schema';
import { replay } from '../../../../src/games/factory/model/replay';
import type { Factory } from '../../../../src/games/factory/model/state';
import { MINUTE } from '../../../../src/games/factory/model/time';
import { forScenarios } from '../scenarios';
import { factoryAt } from './plants';

function towards(factory: Factory, edit: (plan: Plan) => unknown) {
  const plan = structuredClone(currentPlan(factory));
  edit(plan);
  return decisionsTowards(factory.plant, factory.state, plan);
}

test('from any moment, the decisions found lead to the plan asked for', () => {
  let followed = 0;
  forScenarios(40, (plant, script) => {
    const factory = replay(plant, script, 200 * MINUTE);
    if (factory.state.result !== null) return;
    expect(towards(factory, () => {})).toEqual({ decisions: [] });
    const wanted = currentPlan(replay(plant, script, 1400 * MINUTE));
    const transition = decisionsTowards(plant, factory.state, wanted);
    if (transition.refusal !== undefined || plant.level.lesson?.controls) return;
    for (const decision of transition.decisions) expect(decide(factory, decision)).toBeUndefined();
    const unordered = ({ workers, ...rest }: Plan) => ({
      ...rest,
      workers: workers.map((one) => JSON.stringify(one)).sort(),
    });
    expect(unordered(currentPlan(factory))).toEqual(unordered(wanted));
    if (transition.decisions.length > 0) followed++;
  });
  expect(followed).toBeGreaterThan(8);
});

test('a worker changes role for free, unless the level fixes duties', () => {
  const promote = (plan: Plan) => (plan.workers[0].role = 'versatile');
  expect(towards(factoryAt(10), promote)).toEqual({ decisions: [{ kind: 'assign', worker: 0, role: 'versatile' }] });
  const lesson = { objective: 'Staff it', controls: ['workers.handler', 'workers.versatile'] };
  expect(
    towards(
      factoryAt(10, (level) => (level.lesson = lesson)),
      promote,
    ),
  ).toEqual({
    decisions: [
      { kind: 'fire', worker: 0 },
      { kind: 'hire', role: 'versatile' },
    ],
  });
});

test('an idle machine is sold before a busy one, and the sale pays for a purchase', () => {
  const factory = factoryAt(70, (level) => {
    level.cash = 1300;
    level.defaultPlan.machines.saw = 2;
  });
  const trolley = (plan: Plan) => (plan.equipment.trolley = 2);
  const before = structuredClone(factory.state);
  expect(towards(factory, trolley).refusal).toMatch(
    /^You cannot buy another “Trolley” at this moment\. That costs \$100, and you have/,
  );
  expect(towards(factory, (plan) => (trolley(plan), (plan.machines.saw = 1)))).toMatchObject({
    decisions: [{ kind: 'sell', asset: { id: 'saw', unit: 2 } }, { kind: 'buy' }],
  });
  expect(factory.state).toEqual(before);
});

test('changes are named as the player knows them', () => {
  const { plant } = factoryAt(0);
  const before = plant.level.defaultPlan;
  const after = structuredClone(before);
  after.workers.push({ role: 'handler' });
  after.activities.feed.cap = 4;
  after.priority = plant.activities.map(({ id }) => id);
  const changes = ['Handlers, from 1 to 2', 'Feed: cap, from none to 4'];
  expect(changesBetween(plant, before, after)).toEqual(changes);
  after.workers[0].activities = ['feed'];
  after.priority.reverse();
  expect(changesBetween(plant, before, after)).toEqual([...changes, 'Who does what', 'The order of priorities']);
});
