import { expect, test } from 'vitest';
import { replicate } from '../../../../src/games/factory/analysis/replications';
import { searchPlans } from '../../../../src/games/factory/analysis/solver/search';
import { solve } from '../../../../src/games/factory/analysis/solver/solve';
import { proposeStars } from '../../../../src/games/factory/analysis/solver/stars';
import { withinControls } from '../../../../src/games/factory/model/controls';
import { planFaults } from '../../../../src/games/factory/model/format/plan-faults';
import type { Report } from '../../../../src/games/factory/model/report';
import { aFactory, campaignText, finish, plantFrom } from '../builders';

function outcome<T>(work: Generator<number, T>) {
  const progress: number[] = [];
  let step = work.next();
  for (; !step.done; step = work.next()) progress.push(step.value);
  expect(progress.every((share, index) => share <= 1 && share >= (progress[index - 1] ?? 0) - 1e-9)).toBe(true);
  return step.value;
}

test('it finds the lot that the formula gives, and leaves the fixed controls alone', () => {
  const plant = plantFrom(campaignText('07-coffee-beans.json'));
  const { plan } = outcome(searchPlans(plant, { effort: 0.02 }));
  expect(plan.activities['buy-beans'].quantity).toBe(60);
  expect(withinControls(plant, plan)).toEqual(plan);
});

test('it improves a whole factory on seeds that it never saw, and gives the same plan twice', () => {
  const plant = plantFrom(campaignText('02-skateboard-decks.json'));
  const { plan } = outcome(searchPlans(plant, { effort: 0.02 }));
  const total = (runs: Report[]) => runs.reduce((sum, { score }) => sum + score, 0);
  expect([...planFaults(plant, plan)]).toEqual([]);
  expect(total(replicate(plant, plan, 1, 30))).toBeGreaterThan(
    1.3 * total(replicate(plant, plant.level.defaultPlan, 1, 30)),
  );
  expect(outcome(searchPlans(plant, { effort: 0.02 })).plan).toEqual(plan);
});

test('it wins a level whose default plan loses', () => {
  const { plant } = aFactory((level) => (level.defaultPlan.machines.saw = 0));
  expect(outcome(solve(plant, { effort: 0.02 }))).toMatchObject({
    best: { completed: 300 },
    default: { completed: 0 },
  });
});

test('it says so when nothing wins, and suggests no stars', () => {
  const { plant } = aFactory((level) => (level.orders[0].dueIn = 1));
  expect(outcome(solve(plant, { effort: 0.02 }))).toMatchObject({ best: { completed: 0 }, stars: null });
});

test('three stars go to what the weaker deserving plan earns nine times in ten', () => {
  const report = finish(aFactory());
  const spread = (from: number) => Array.from({ length: 100 }, (_, index) => ({ ...report, score: from + 10 * index }));
  const yardsticks = { deserving: [spread(5000), spread(4400)], usual: spread(1000), lavish: [] };
  expect(proposeStars(yardsticks)).toEqual([1100, 3000, 4500]);
  expect(proposeStars({ ...yardsticks, lavish: spread(3000) })).toEqual([1100, 4000, 4500]);
  expect(proposeStars({ ...yardsticks, deserving: [spread(1000)] })).toBeUndefined();
});
