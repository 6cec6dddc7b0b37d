import { expect, test } from 'vitest';
import { toEnd } from '../../src/games/factory/headless';
import { asItWas } from '../../src/teacher/assignment/as-it-was';
import type { Assignment } from '../../src/teacher/assignment/assignment';
import { packAssignment, readAssignment } from '../../src/teacher/assignment/assignment-file';
import { reviseAssignment } from '../../src/teacher/assignment/revise';
import { checkWork } from '../../src/teacher/grading/check-work';
import { brackets } from './brackets';
import { LEVEL_TEXTS, aHandIn, aStudent, anAssignment, builtIn, raiseScore } from './builders';

const costing = (overheadPerHour: number, changes = {}) => brackets({}, { overheadPerHour, ...changes });
const revisedThrough = (...versions: Assignment[]) => readAssignment(packAssignment(versions.reduce(reviseAssignment)));
const formerTexts = ({ earlier = [] }: Assignment) =>
  earlier.flatMap(({ levels }) => levels.flatMap(({ text }) => text ?? []));

test('after its level is replaced twice, each attempt is played again on the level as it was', () => {
  const versions = [costing(60), costing(50), costing(40)];
  const revised = revisedThrough(...versions, { ...versions[2], title: 'Again' });
  for (const [index, overheadPerHour] of [60, 50].entries()) {
    const work = aHandIn(versions[index], aStudent(), [{}, { edit: raiseScore }]);
    expect(asItWas(revised, {}, work.student.id, work.attempts[0])?.level).toMatchObject({ overheadPerHour });
    expect(toEnd(checkWork(revised, {}, work))).toMatchObject([
      { verdict: 'other-rules', reason: expect.stringContaining('it gives the same result') },
      { verdict: 'mismatch' },
    ]);
  }
  const latest = aHandIn(versions[2]);
  expect(asItWas(revised, {}, latest.student.id, latest.attempts[0])).toBeUndefined();
  expect(toEnd(checkWork(revised, {}, latest))).toMatchObject([{ verdict: 'verified' }]);
});

test('a built-in level that an edited copy has replaced is played again too', () => {
  const before = anAssignment({ levels: builtIn('bird-boxes') });
  const text = JSON.stringify({ ...JSON.parse(LEVEL_TEXTS['bird-boxes']), cash: 1_000_000 });
  const revised = revisedThrough(before, { ...before, levels: [{ ...before.levels[0], text }] });
  expect(toEnd(checkWork(revised, LEVEL_TEXTS, aHandIn(before)))[0].reason).toContain('it gives the same result');
});

test('only replaced levels are kept, each once, and the oldest give way at the limit', () => {
  const [one, two] = [costing(60), costing(50)];
  expect(formerTexts(revisedThrough(one, { ...one, seed: 5 }))).toEqual([]);
  expect(formerTexts(revisedThrough(one, { ...one, seed: 5 }, two))).toEqual([one.levels[0].text]);
  expect(formerTexts(revisedThrough(one, two, one))).toEqual([two.levels[0].text]);
  const large = [1, 2, 3].map((cost) => costing(cost, { briefing: 'x'.repeat(160_000) }));
  expect(formerTexts(revisedThrough(...large))).toEqual([large[1].levels[0].text]);
});
