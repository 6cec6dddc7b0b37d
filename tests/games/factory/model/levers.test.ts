import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isOpen, withinControls } from '../../../../src/games/factory/model/controls';
import { readLevel } from '../../../../src/games/factory/model/format/read';
import { leversOf, withLever } from '../../../../src/games/factory/model/levers';
import { campaignFiles, campaignText, edited, plantFrom } from '../builders';

const plants = campaignFiles.map(campaignText).map(plantFrom);

test('moving a lever changes that number alone, and a level keeps the change only if the lever is open', () => {
  fc.assert(
    fc.property(fc.constantFrom(...plants), fc.nat(), fc.nat(), (plant, which, by) => {
      const levers = leversOf(plant);
      const moved = levers[which % levers.length];
      const value = moved.least + (by % (moved.most - moved.least + 1));
      const { defaultPlan } = plant.level;
      const plan = withLever(defaultPlan, moved, value);
      const expected = (changed: boolean) =>
        levers.map((lever) => (changed && lever === moved ? value : lever.valueIn(defaultPlan)));
      expect(levers.map((lever) => lever.valueIn(plan))).toEqual(expected(true));
      const allowed = withinControls(plant, plan);
      expect(levers.map((lever) => lever.valueIn(allowed))).toEqual(expected(isOpen(plant.level, moved.id)));
    }),
    { seed: 5, numRuns: 300 },
  );
});

test.each([
  [{ controls: ['machines.sw'] }, 'lesson.controls[0]', 'machines.saw'],
  [{ focus: ['priority'] }, 'lesson.focus[0]', 'numeric control'],
  [{ controls: ['duties'], focus: ['machines.saw'] }, 'lesson.focus[0]', 'Add it to lesson.controls'],
  [{ speed: 3 }, 'lesson.speed', '16'],
  [{ hint: ['Look'] }, 'lesson.hint', 'hints'],
])('a lesson with %j is refused at %s', (fields, place, words) => {
  const reading = readLevel(edited((level) => (level.lesson = { objective: 'Ship it.', ...fields })));
  expect(reading).toMatchObject({ ok: false, faults: [{ place, message: expect.stringContaining(words) }] });
});
