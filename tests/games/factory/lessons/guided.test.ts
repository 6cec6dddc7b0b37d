import { expect, test } from 'vitest';
import { setupWarnings, stillToDo } from '../../../../src/games/factory/analysis/checklist';
import { blankPlan } from '../../../../src/games/factory/analysis/course/blank-plan';
import { STAGES, firstOrderStage } from '../../../../src/games/factory/analysis/course/first-order';
import { guideOf, isTaken, stepReached } from '../../../../src/games/factory/analysis/course/guide';
import { planFaults } from '../../../../src/games/factory/model/format/plan-faults';
import { readLevel } from '../../../../src/games/factory/model/format/read';
import { withLever } from '../../../../src/games/factory/model/levers';
import { openFactory } from '../../../../src/games/factory/model/open-factory';
import { advanceOneInstant } from '../../../../src/games/factory/model/run';
import { MINUTE } from '../../../../src/games/factory/model/time';
import { describeFault } from '../../../../src/kit/reading/fault';
import { campaignText, edited, plantFrom } from '../builders';

const text = campaignText('01-bird-boxes.json');
const plant = plantFrom(text);
const steps = guideOf(plant);

/** Every plan with which the guide lets a student press Start. */
const guidedPlans = steps.reduce(
  (plans, step) =>
    plans.flatMap((plan) =>
      Array.from({ length: step.lever!.most + 1 }, (_, value) => withLever(plan, step.lever!, value)).filter((next) =>
        isTaken(step, next),
      ),
    ),
  [blankPlan(plant)],
);

/** The real second, at the level's opening speed, at which each of the coach's notes appears. */
function play(plan: (typeof guidedPlans)[number], seed: number) {
  const factory = openFactory(plant, plan, seed);
  const began = new Map<string, number>();
  while (factory.state.result === null) {
    const before = factory.state.now;
    advanceOneInstant(factory, before + MINUTE / 2);
    const stage = firstOrderStage(factory);
    if (!began.has(stage)) began.set(stage, factory.state.now / MINUTE / plant.level.lesson!.speed!);
  }
  return { began, state: factory.state };
}

test('the level is sound, and its guide covers every open control', () => {
  expect(readLevel(text)).toMatchObject({ ok: true, warnings: [] });
  expect(steps.map(({ control }) => control.id).sort()).toEqual([...plant.level.lesson!.controls!].sort());
  expect(guidedPlans).toContainEqual(plant.level.defaultPlan);
});

test('whatever the guide allows starts with no warning, ships within a real minute, and loses no order', () => {
  expect(guidedPlans.length).toBeGreaterThan(100);
  for (const [seed, plan] of guidedPlans.entries()) {
    const { began, state } = play(plan, seed);
    expect([...planFaults(plant, plan), ...setupWarnings(plant, plan)]).toEqual([]);
    expect(Object.values(stillToDo(plant, plan)).flat()).toEqual([]);
    // That leaves two of the three minutes for five presses of + and of Next.
    expect(began.get('paid')).toBeLessThan(60);
    expect([state.result, state.book.failed]).toEqual(['completed', 0]);
  }
});

test('the notes come in order, and each stays long enough to read', () => {
  const { began } = play(plant.level.defaultPlan, 1);
  expect([...began.keys()]).toEqual(STAGES);
  const seconds = [...began.values()];
  expect(Math.min(...seconds.slice(1).map((second, index) => second - seconds[index]))).toBeGreaterThan(8);
});

test('a draft shows which step it has reached', () => {
  let plan = blankPlan(plant);
  for (const [index, { lever, least }] of steps.entries()) {
    expect(stepReached(steps, plan)).toBe(index);
    plan = withLever(plan, lever!, least);
  }
  expect(stepReached(steps, plan)).toBe(steps.length);
});

test.each([
  [{ control: 'machines.saw', least: 3 }, 'lesson.guide[0]: leaves no value to choose'],
  [{ control: 'machines.saw', least: 2, most: 1 }, 'lesson.guide[0]: leaves no value to choose'],
  [{ control: 'duties', least: 1 }, 'lesson.guide[0]: gives a range to a control that is not a number'],
])('a step that nobody could take is a fault: %j', (step, fault) => {
  const reading = readLevel(edited((level) => (level.lesson = { objective: '', guide: [{ text: '', ...step }] })));
  expect(reading.ok ? [] : reading.faults.map(describeFault)).toEqual([expect.stringContaining(fault)]);
});
