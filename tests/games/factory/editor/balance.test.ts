import { expect, test } from 'vitest';
import { balance } from '../../../../src/games/factory/analysis/balance/balance';
import { isCopyOf } from '../../../../src/games/factory/analysis/balance/likeness';
import { toEnd } from '../../../../src/games/factory/analysis/experiments/steps';
import { findProblems } from '../../../../src/games/factory/analysis/problems/find-problems';
import { replicate } from '../../../../src/games/factory/analysis/replications';
import { levelToBalance, withProposal } from '../../../../src/games/factory/editor/balance/proposal';
import { secrecyOf } from '../../../../src/games/factory/editor/balance/secrecy';
import type { Draft } from '../../../../src/games/factory/editor/draft/draft';
import { emptyFloor } from '../../../../src/games/factory/editor/draft/empty-floor';
import { addThing } from '../../../../src/games/factory/editor/references/add';
import { connect } from '../../../../src/games/factory/editor/references/connect';
import { buildPlant } from '../../../../src/games/factory/model/build-plant';
import type { Level } from '../../../../src/games/factory/model/format/level-schema';
import { variantOf } from '../../../../src/games/factory/model/variants';
import type { HomeworkPort } from '../../../../src/kit/ports';
import { campaignFiles, campaignText, edited, plantFrom, type Json } from '../builders';
import { CAPACITIES, LOTS, plantFor } from './textbook-problems';

const NO_PLAN = { workers: [], activities: {} };
const levelOf = (draft: unknown) => plantFrom(JSON.stringify(draft)).level;

function balanced(draft: Draft, secret = false) {
  const level = levelToBalance(draft)!;
  const results = toEnd(balance({ level, effort: 0.1, secret }));
  return { results, after: withProposal(draft, level, results) };
}

function smallPlant(): Draft {
  const kinds = ['receiving', 'process', 'dispatch'] as const;
  const built = kinds.reduce((draft, kind) => addThing(draft, 'stations', { kind }).draft, emptyFloor());
  const [dock, shop, bay] = built.stations.map(({ id }) => id);
  return connect(connect(built, dock, shop).draft, shop, bay).draft;
}

function expectFairDefault(level: Level) {
  const runs = replicate(buildPlant(level), level.defaultPlan, 1, 20);
  expect(runs.filter(({ stars }) => stars === 1).length).toBeGreaterThanOrEqual(14);
  expect(runs.filter(({ stars }) => stars === 3)).toEqual([]);
}

test('from an empty setup, it finds a plan that wins, and a default that earns one star', () => {
  const { results, after } = balanced({ ...smallPlant(), defaultPlan: NO_PLAN });
  const [{ best, current, proposed, flaw }] = results;
  expect([best.completed >= 90, current.completed, flaw]).toEqual([true, 0, 'loses']);
  expect(proposed!.record.meanScore).toBeLessThan(best.meanScore);
  expect(findProblems(after)).toEqual([]);
  expectFairDefault(levelOf(after));
});

test('a faulty setup is replaced, and each variant gets stars and a default that suit it', () => {
  const draft = JSON.parse(
    edited((level) => {
      level.defaultPlan.machines.saw = 99;
      level.variants = [{ overheadPerHour: 200, stars: [1, 2, 3] }];
    }),
  );
  const level = levelOf(balanced(draft).after);
  for (const version of [level, variantOf(level, 1)]) expectFairDefault(version);
  expect(variantOf(level, 1).stars![2]).toBeLessThan(level.stars![2]);
});

test.each<[(level: Json) => unknown, string]>([
  [(level) => (level.overheadPerHour = 1e6), 'The cash ran out in 100 of 100 runs'],
  [(level) => (level.orders[0].dueIn = 1), 'More orders were lost than the 0 allowed'],
])('a level that cannot be won says why, and proposes nothing', (edit, why) => {
  const draft = JSON.parse(edited(edit));
  const { results, after } = balanced(draft);
  expect(results[0].whyNot[0]).toContain(why);
  expect(after).toBe(draft);
});

test('a secret best plan is not given back, and the default owes nothing to it', () => {
  const proposals = [50, 800].map((orderCost) => {
    const draft: Json = JSON.parse(edited((level) => (level.suppliers[0].offers[0].orderCost = orderCost / 10)));
    const [result] = balanced({ ...draft, defaultPlan: NO_PLAN }, true).results;
    expect(result.bestPlan).toBeUndefined();
    return result.proposed!.plan;
  });
  expect(proposals[0]).toEqual(proposals[1]);
});

const builtIn = campaignFiles.map((file) => plantFrom(campaignText(file)).level);

/** With a new title and ids, its lists in another order, a bigger floor and every station moved. */
function disguised(level: Level): Level {
  const { lesson: _, variants: __, ...rest } = level;
  const ids = [level.parts, level.stations, level.machines, level.activities].flat().map(({ id }) => id);
  const text = JSON.stringify({ ...rest, id: 'mine', title: 'Mine' }, (key, value) =>
    ['shape', 'look', 'kind', 'name'].includes(key) ? undefined : value,
  );
  const copy: Json = JSON.parse(ids.reduce((before, id) => before.replaceAll(`"${id}"`, `"x-${id}"`), text));
  for (const station of copy.stations) station.at[0]++;
  return { ...copy, cash: 123, parts: copy.parts.reverse(), activities: copy.activities.reverse() };
}

test.each(builtIn)('$id is known in disguise, and a new plant is not taken for it', (level) => {
  const versions = [level, ...(level.variants ?? []).map((_, index) => variantOf(level, index + 1))];
  for (const version of versions) expect(isCopyOf(disguised(version), level)).toBe(true);
  expect(isCopyOf(levelOf(smallPlant()), level)).toBe(false);
});

test('the player’s assigned levels are secret too, and a level of their own is not', async () => {
  const [assigned, own] = [LOTS[0], CAPACITIES[0]].map((problem) => plantFor(problem).level);
  const homework = {
    levels: async () => [{ key: 'homework-1', assignment: 'Week 1' }],
    terms: async () => ({ text: JSON.stringify(assigned) }),
  } as unknown as HomeworkPort;
  const found = [{ ...assigned, title: 'Mine' }, builtIn[6], own].map((level) => secrecyOf(level, builtIn, homework));
  expect(await Promise.all(found)).toEqual(['assigned', 'built-in', undefined]);
});
