import fc from 'fast-check';
import { expect, test } from 'vitest';
import { setupWarnings, stillToDo } from '../../../../src/games/factory/analysis/checklist';
import { blankPlan } from '../../../../src/games/factory/analysis/course/blank-plan';
import { mayDecide } from '../../../../src/games/factory/analysis/course/fixed-decisions';
import { fixedSummary } from '../../../../src/games/factory/analysis/course/fixed-summary';
import { isOpenKey, openSteps, planControls } from '../../../../src/games/factory/analysis/course/plan-controls';
import { deadlockOf } from '../../../../src/games/factory/analysis/deadlock';
import { planStoppers } from '../../../../src/games/factory/analysis/plan-warnings';
import { standingsOf } from '../../../../src/games/factory/analysis/stalls';
import { troublesOf } from '../../../../src/games/factory/analysis/troubles';
import { decide } from '../../../../src/games/factory/model/commands';
import { controlIds, isOpen } from '../../../../src/games/factory/model/controls';
import { currentPlan } from '../../../../src/games/factory/model/current-plan';
import { leversOf } from '../../../../src/games/factory/model/levers';
import { openFactory } from '../../../../src/games/factory/model/open-factory';
import { replay } from '../../../../src/games/factory/model/replay';
import { MINUTE } from '../../../../src/games/factory/model/time';
import { aFactory, campaignFiles, campaignText, edited, plantFrom } from '../builders';
import { scenarios } from '../scenarios';

const opening = (...controls: string[]) => plantFrom(edited((level) => (level.lesson = { objective: '', controls })));

/** A random run, on its level with a random choice of controls left open. */
const restricted = scenarios.chain(({ text, script }) =>
  fc.subarray(controlIds(plantFrom(text))).map((controls) => {
    const plant = plantFrom(text);
    return { plant: { ...plant, level: { ...plant.level, lesson: { objective: '', controls } } }, script };
  }),
);

test.each(campaignFiles)('the screen has a control for each that a lesson can name in %s', (file) => {
  const plant = plantFrom(campaignText(file));
  const onScreen = planControls(plant).map(({ id }) => id);
  expect(onScreen.sort()).toEqual(controlIds(plant).sort());
});

test('a fresh draft has what is fixed, and asks only for what is open', () => {
  const plant = opening('activities.buy.quantity', 'machines.saw');
  const draft = blankPlan(plant);
  expect(draft).toMatchObject({ workers: plant.level.defaultPlan.workers, machines: { saw: 0 } });
  expect(draft.activities.buy).toEqual({ supplier: 'mill', reorderPoint: 0 });
  expect(openSteps(plant)).toEqual(['resources', 'buying']);
  expect(Object.values(stillToDo(plant, draft)).flat()).toEqual(['buy at least one saw', 'set a quantity for “Buy”']);
  expect(Object.fromEntries(fixedSummary(plant))).toEqual({
    Workers: '1 handler, 1 operator',
    Trolley: '1 owned',
    Buy: 'from Mill, reorder point 0',
    Feed: 'unit load 5',
    Cut: 'batch size 5',
    Stage: 'unit load 10',
  });
});

test('a level with no list of controls fixes nothing', () => {
  const { plant } = aFactory();
  expect([fixedSummary(plant), blankPlan(plant).workers]).toEqual([[], []]);
});

test('an open setting can change, but cannot take a fixed one with it', () => {
  const plant = opening('activities.buy.quantity');
  const factory = openFactory(plant, plant.level.defaultPlan, 1);
  const tries = [{ reorderPoint: 0, quantity: 9 }, { reorderPoint: 1, quantity: 9 }, null];
  const allowed = tries.map((settings) => mayDecide(factory, { kind: 'configure', activity: 'buy', settings }));
  expect(allowed).toEqual([true, false, false]);
});

test('no allowed decision moves a fixed number', () => {
  const verdicts = new Set<boolean>();
  fc.assert(
    fc.property(restricted, ({ plant, script }) => {
      const factory = openFactory(plant, script.plan, script.seed);
      const levers = leversOf(plant).filter(({ id }) => !isOpen(plant.level, id));
      const fixed = () => levers.map((lever) => lever.valueIn(currentPlan(factory)));
      const before = fixed();
      for (const command of script.commands) {
        verdicts.add(mayDecide(factory, command));
        if (mayDecide(factory, command)) decide(factory, command);
      }
      expect(fixed()).toEqual(before);
    }),
    { seed: 3, numRuns: 60 },
  );
  expect(verdicts.size).toBe(2);
});

test('no warning, trouble or deadlock points at a fixed control', () => {
  let links = 0;
  fc.assert(
    fc.property(restricted, ({ plant, script }) => {
      const factory = replay(plant, script, 300 * MINUTE);
      const standings = standingsOf(factory);
      const advice = [
        ...setupWarnings(plant, currentPlan(factory)),
        ...troublesOf(factory, standings),
        ...deadlockOf(factory, standings),
      ];
      const controls = advice.flatMap(({ remedy, orElse }) => [remedy, orElse].flatMap((one) => one?.control ?? []));
      links += controls.length;
      expect(controls.filter((key) => !isOpenKey(plant, key))).toEqual([]);
    }),
    { seed: 4, numRuns: 60 },
  );
  expect(links).toBeGreaterThan(10);
});

test('a step that the plan leaves out is a stopper, unless the player can switch it on', () => {
  const stoppers = (control: string) => {
    const plant = opening(control);
    const plan = structuredClone(plant.level.defaultPlan);
    delete plan.activities.stage;
    return planStoppers(plant, plan).map(({ text }) => text);
  };
  expect(stoppers('activities.buy.quantity')).toEqual([expect.stringMatching(/^No brackets can reach .*“Stage”/)]);
  expect(stoppers('activities.stage.unitLoad')).toEqual([]);
});

test('notes need only a concept, and a service interval needs maintenance', () => {
  const noted = plantFrom(edited((level) => (level.lesson = { objective: '', notes: { concept: 'EOQ' } })));
  expect(noted.level.lesson!.notes).toEqual({ concept: 'EOQ' });
  expect(() => opening('maintenance.trolley')).toThrow(/has no .*maintenance/);
});
