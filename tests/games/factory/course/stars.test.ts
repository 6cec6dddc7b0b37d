/** What stars mean, on seeds 1 to 100, which neither the solver nor the choice of stars has used. */
import { describe, expect, test } from 'vitest';
import { replicate } from '../../../../src/games/factory/analysis/replications';
import { textbookAnswer, textbookPlan } from '../../../../src/games/factory/analysis/textbook/textbook';
import { decide, type Decision } from '../../../../src/games/factory/model/commands';
import { withinControls } from '../../../../src/games/factory/model/controls';
import { planFaults } from '../../../../src/games/factory/model/format/plan-faults';
import type { Plan, Role } from '../../../../src/games/factory/model/format/plan-schema';
import { leversOf, withLever } from '../../../../src/games/factory/model/levers';
import { assetRef } from '../../../../src/games/factory/model/lookup';
import { replay } from '../../../../src/games/factory/model/replay';
import { reportOn, type Report } from '../../../../src/games/factory/model/report';
import { runToEnd } from '../../../../src/games/factory/model/run';
import { solved, solvedFiles } from './best-plans';

/** For each lesson's decisions: the textbook's answer, worked out apart from the game, then a value too low and one too high. */
const LESSONS: Record<string, Record<string, [answer: number | undefined, low: number, high: number]>> = {
  // 14 pans an hour, at 10, 2.8 and 3 minutes each.
  'frying-pans': { 'machines.oven': [3, 2, 4], 'machines.press': [1, 0, 2], 'machines.packer': [1, 0, 2] },
  // The EOQ is √(2 × 5 × 80 ÷ 0.5) = 40, but the break at 60 is cheaper. The break at 200 is not.
  'coffee-beans': { 'activities.buy-beans.quantity': [60, 40, 90] },
  // 6 an hour × 8.25 hours = 49.5, with no safety stock; 1.645 × 16.3 adds 26.9.
  'desk-lamps': { 'activities.buy-bulbs.reorderPoint': [77, 50, 110] },
  // √(2 × 24 × 60 ÷ 0.4) = 85 bottles, in cycles of 4.
  'water-bottles': {
    'activities.mould.batch': [21, 10, 42],
    'activities.bottles-to-dispatch.unitLoad': [undefined, 7, 26],
  },
  // Age replacement of a Weibull(4, 400) life, with stops of 30 and 240 minutes. Its mean is 363.
  'gear-wheels': { 'maintenance.lathe': [187, 90, 363] },
  // √(91 × (4.38 − 1) ÷ 3) = 10.1. The critical WIP is under 5.
  'toy-robots': { 'activities.release.cap': [10, 5, 22] },
  // In the festival, 14.6 chairs and 2 tables an hour need between two and three benches.
  'chairs-and-tables': { 'machines.bench': [3, 2, 4] },
};

test('the course is a guided level, four whole factories and seven lessons', () => {
  const ids = solvedFiles.map((file) => solved(file).level.id);
  expect(ids).toHaveLength(11);
  expect(ids.slice(4)).toEqual(Object.keys(LESSONS));
});

describe.each(solvedFiles)('%s', (file) => {
  const { plant, level, best } = solved(file);
  const levers = new Map(leversOf(plant).map((lever) => [lever.id, lever]));

  const played = new Map<Plan, Report[]>();
  function runs(plan: Plan) {
    expect([...planFaults(plant, plan)]).toEqual([]);
    if (!played.has(plan)) played.set(plan, replicate(plant, plan, 1, 100));
    return played.get(plan)!;
  }
  const threeStars = (plan: Plan) => runs(plan).filter(({ stars }) => stars === 3).length;
  /** The better of the two middle runs. */
  const medianStars = (plan: Plan) =>
    runs(plan)
      .map(({ stars }) => stars)
      .sort((a, b) => a - b)[50];

  test('the best known plan uses only the open controls, and earns three stars at least 80 times', () => {
    expect(withinControls(plant, best)).toEqual(best);
    expect(threeStars(best)).toBeGreaterThanOrEqual(80);
  });

  test('the default setup completes at least 90 times, with at most one star in the median run', () => {
    expect(runs(level.defaultPlan).filter(({ result }) => result === 'completed').length).toBeGreaterThanOrEqual(90);
    expect(medianStars(level.defaultPlan)).toBeLessThanOrEqual(1);
  });

  test.each<[string, Plan, Role[]]>([
    ['the default', level.defaultPlan, ['versatile']],
    ['the best plan', best, ['handler', 'operator']],
  ])('hiring and buying everything on top of %s earns at most one star in the median run', (_, start, roles) => {
    const plan = structuredClone(start);
    while (plan.workers.length < level.workers.limit)
      plan.workers.push({ role: roles[plan.workers.length % roles.length] });
    for (const lever of levers.values())
      if (/^(machines|equipment|slots)\./.test(lever.id)) lever.set(plan, lever.most);
    expect(medianStars(plan)).toBeLessThanOrEqual(1);
  });

  /** The same run with every asset sold a minute before its end. One that is busy goes when it is next free. */
  function sellingUp({ seed, minutes }: Report) {
    const factory = replay(plant, { seed, plan: best, commands: [] }, Math.round((minutes - 1) * 60_000));
    const sales = factory.state.assets.map((asset): Decision => ({ kind: 'sell', asset: assetRef(plant, asset) }));
    expect(sales.map((sale) => decide(factory, sale))).toEqual(sales.map(() => undefined));
    runToEnd(factory);
    return reportOn(factory);
  }

  test('selling everything a minute before the end earns no extra star', () => {
    for (const kept of runs(best)) expect(sellingUp(kept).stars).toBeLessThanOrEqual(kept.stars);
  });

  if (!Object.hasOwn(LESSONS, level.id)) return;
  const decisions = Object.entries(LESSONS[level.id]);

  test('the lab gives the textbook’s answer, which earns three stars at least 80 times', () => {
    expect(level.lesson?.focus).toEqual(decisions.map(([id]) => id));
    for (const [id, [answer]] of decisions) expect(textbookAnswer(plant, best, id)?.value).toBe(answer);
    expect(threeStars(textbookPlan(plant, best)!)).toBeGreaterThanOrEqual(80);
  });

  test.each(decisions)('%s too low, or too high, loses a star in the median run', (id, [, low, high]) => {
    for (const value of [low, high]) expect(medianStars(withLever(best, levers.get(id)!, value))).toBeLessThan(3);
  });
});
