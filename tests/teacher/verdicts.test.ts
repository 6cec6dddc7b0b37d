import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkAttempt, hashesOf, pickVariant, replicate, toEnd } from '../../src/games/factory/headless';
import { LEVEL_EDITION, firstGradingSeed, versionOf, type Level } from '../../src/games/factory/headless';
import type { Command } from '../../src/games/factory/model/commands';
import { ATTEMPT_FORMAT, type Attempt } from '../../src/games/factory/model/records';
import { RULES_VERSION } from '../../src/games/factory/model/run';
import { MINUTE } from '../../src/games/factory/model/time';
import type { Assignment } from '../../src/teacher/assignment/assignment';
import { commonestCopy } from '../../src/teacher/assignment/copies';
import { reviseAssignment } from '../../src/teacher/assignment/revise';
import { checkWork, type MarkingCache } from '../../src/teacher/grading';
import { plantFrom } from '../games/factory/builders';
import { QUANTITY, brackets, bracketsText, checksOf } from './brackets';
import { HOUR, aHandIn, aStudent, builtIn, raiseScore, underOldRules, versionFor, type Play } from './builders';

const onRun = brackets();
const onPlan = brackets({ grading: { basis: 'plan' } });
const checkOf = (play: Play, assignment = onRun, truth = assignment) =>
  checksOf(truth, aHandIn(assignment, aStudent(), [play]))[0];
const hire: Command = { kind: 'hire', role: 'handler', at: 10 * MINUTE };
const put = (fields: object) => (attempt: Attempt) => Object.assign(attempt, fields);
const THREE_STARS = { won: true, score: 29.95, stars: 3 };

test('an honest attempt is verified, with the score worked out by hand', () => {
  const check = checkOf({});
  expect(check).toMatchObject({ verdict: 'verified', reason: '', claimed: THREE_STARS, graded: THREE_STARS });
  expect(structuredClone(check)).toEqual(check);
  expect(checkOf({ levers: { [QUANTITY]: 4 } })).toMatchObject({
    verdict: 'verified',
    graded: { won: false, stars: 0 },
    findings: expect.arrayContaining(['orders-lost']),
  });
});

test.each<[string, Play, string]>([
  ['an edited score', { edit: raiseScore }, 'claims a score of $1,029.95, and a replay gives $29.95'],
  ['edited stars', { levers: { 'workers.handler': 2 }, edit: ({ report }) => (report.stars = 3) }, 'has 3 for stars'],
  ['an edited expense', { edit: ({ report }) => (report.expenses.parts = 1) }, 'has 1 for expenses.parts'],
  ['a decision left out', { commands: [hire], edit: put({ commands: [] }) }, 'claims a score'],
  ['another seed', { edit: put({ seed: 5 }) }, 'on seed 5, and the assignment’s is 4711'],
  ['a changed level', { edit: put({ levelHash: 'f'.repeat(64) }) }, 'on a changed level'],
  ['a changed level and old rules', { edit: put({ levelHash: 'f', rules: [0] }) }, 'on a changed level'],
  ['a fixed number moved', { levers: { 'activities.cut.batch': 1 } }, 'fixes. Cut: batch size, from 5 to 1'],
  ['a fixed worker let go', { levers: { 'workers.operator': 0 } }, 'fixes. Operators, from 1 to 0'],
  ['fixed priorities', { plan: ({ level }) => ({ ...level.defaultPlan, priority: ['cut'] }) }, 'order of priorities'],
  ['too many workers', { levers: { 'workers.handler': 4 } }, 'the level allows 4'],
  ['a fixed control moved later', { commands: [{ ...hire, role: 'operator' }] }, 'Decision 1 changes what the level'],
  ['a refused decision', { commands: [hire, hire, hire] }, 'Decision 3 would have been refused'],
  ['a decision after the end', { commands: [{ ...hire, at: 9e15 }] }, 'The run is over'],
  ['decisions out of order', { commands: [hire, { ...hire, at: 0 }] }, 'Decision 2 is out of order'],
  ['an unknown decision', { edit: put({ commands: [{ kind: 'print-money', at: 0 }] }) }, 'not one that the game makes'],
  ['endless decisions', { edit: put({ commands: new Array(12_001).fill(hire) }) }, 'limit of 12,000'],
  ['no rules', { edit: put({ rules: [] }) }, 'does not say under which rules'],
  ['no report', { edit: put({ report: null }) }, 'damaged'],
])('%s is a mismatch, and earns nothing', (_, play, reason) => {
  expect(checkOf(play)).toMatchObject({
    verdict: 'mismatch',
    reason: expect.stringContaining(reason),
    graded: undefined,
  });
});

test('another student’s variant, and the free-play level, are named', () => {
  const level = plantFrom(bracketsText()).level;
  const variant = (number: number) => pickVariant(level, onRun.seed, aStudent(number).id);
  const other = Number([2, 3, 4, 5, 6].find((number) => variant(number) !== variant(1)));
  const [borrowed] = checksOf(onRun, { ...aHandIn(onRun, aStudent(other)), student: aStudent(1) });
  expect(borrowed.reason).toBe(
    `It was played on variant ${variant(other)}, and this student’s id gives variant ${variant(1)}.`,
  );
  expect(checkOf({ edit: put({ levelHash: versionOf(level, undefined).hash }) }).reason).toContain('free-play');
});

test('a run that is remembered from an honest student does not vouch for an edited twin', () => {
  const cache: MarkingCache = new Map();
  const checks = checksOf(onRun, aHandIn(onRun, aStudent(), [{}, { edit: raiseScore }, {}]), cache);
  expect([cache.size, ...checks.map(({ verdict }) => verdict)]).toEqual([1, 'verified', 'mismatch', 'verified']);
});

test('the hand-in’s own copy of the assignment counts for nothing', () => {
  expect(checkOf({}, brackets({}, { overheadPerHour: 0 }), onRun).verdict).toBe('mismatch');
  expect(checkOf({}, brackets({ seed: 1, revisedAt: onRun.revisedAt + 1 }), onRun).verdict).toBe('mismatch');
});

test('nothing put anywhere in a record makes the marking throw, or verifies a better result', () => {
  const commands: Command[] = [
    hire,
    { kind: 'assign', worker: 2, role: 'versatile', activities: ['cut'], at: hire.at },
    { kind: 'buy', type: { kind: 'machine', id: 'saw' }, at: hire.at },
    { kind: 'sell', asset: { kind: 'machine', id: 'saw', unit: 2 }, at: hire.at },
    { kind: 'prioritise', priority: ['cut'], at: hire.at },
    { kind: 'configure', activity: 'cut', settings: { batch: 1 }, at: hire.at },
    { kind: 'fire', worker: 2, at: hire.at },
  ];
  const open = brackets({}, { lesson: undefined });
  const honest = aHandIn(open, aStudent(), [{ commands }]);
  const cache: MarkingCache = new Map();
  const [truth] = checksOf(open, honest, cache);
  expect(truth.verdict).toBe('verified');
  const pathsIn = (value: unknown): string[][] =>
    typeof value === 'object' && value !== null
      ? Object.entries(value).flatMap(([key, inner]) => [[key], ...pathsIn(inner).map((path) => [key, ...path])])
      : [];
  const paths = [['data'], ...pathsIn(honest.attempts[0].data).map((path) => ['data', ...path])];
  const junk = fc.oneof(fc.constantFrom(-1, 0.5, 1e300, '__proto__', 'constructor', null, undefined), fc.jsonValue());
  fc.assert(
    fc.property(fc.constantFrom(...paths), junk, (path, value) => {
      const work = structuredClone(honest);
      const parent = path.slice(0, -1).reduce<object>((at, key) => Reflect.get(at, key) as object, work.attempts[0]);
      Reflect.set(parent, path[path.length - 1], value);
      const [check] = checksOf(open, work, cache);
      expect([undefined, truth.graded]).toContainEqual(check.graded);
    }),
    { seed: 3, numRuns: 400 },
  );
});

describe('other rules', () => {
  test.each<[Play['edit'], string]>([
    [put({ rules: [RULES_VERSION - 1] }), 'before an update to the rules'],
    [put({ rules: [RULES_VERSION - 1, RULES_VERSION] }), 'begun before an update'],
    [put({ rules: [RULES_VERSION + 1], levelHash: 'new', plan: { robots: 2 } }), 'newer version'],
    [put({ format: ATTEMPT_FORMAT + 1, commands: 'packed' }), 'newer version'],
  ])('are no mismatch, and earn nothing on the student’s word: %#', (edit, reason) => {
    expect(checkOf({ edit: (attempt) => [raiseScore(attempt), edit?.(attempt)] })).toMatchObject({
      verdict: 'other-rules',
      reason: expect.stringContaining(reason),
      claimed: { score: 1029.95 },
      graded: undefined,
    });
  });

  test('earn what today’s rules give: the run if it comes out the same, and the plan if it is still allowed', () => {
    expect(checkOf({ edit: put({ rules: [RULES_VERSION - 1] }) }).graded).toEqual(THREE_STARS);
    expect(checkOf({ edit: underOldRules }, onPlan)).toMatchObject({ verdict: 'other-rules', graded: THREE_STARS });
    expect(checkOf({ edit: underOldRules, levers: { 'activities.cut.batch': 1 } }, onPlan).graded).toBeUndefined();
  });

  test('cover a level that only a newer release has', () => {
    const work = aHandIn(onRun, aStudent(), [{ edit: put({ levelHash: 'f'.repeat(64) }) }]);
    const from = (edition: number) => checksOf(onRun, { ...work, attempts: [{ ...work.attempts[0], edition }] })[0];
    expect([from(LEVEL_EDITION).verdict, from(LEVEL_EDITION + 1).verdict]).toEqual(['mismatch', 'other-rules']);
  });

  test.each<[string, Partial<Level>, boolean]>([
    ['a new title', { title: 'Brackets' }, true],
    ['a new figure', { overheadPerHour: 50 }, false],
    ['a further variant', { variants: [2100, 2200, 2300, 2400, 2500].map((cash) => ({ cash })) }, false],
  ])('cover every student of a built-in level that an update gave %s', (_, update, stillCounts) => {
    const [before, level] = [bracketsText(), bracketsText(update)].map((text) => plantFrom(text).level);
    const editions = [before, level].map((released) => ({ 'one-order': hashesOf(released) }));
    const checks = Array.from({ length: 12 }, (__, number) => {
      const student = aStudent(number);
      const terms = { level, builtIn: true, basis: 'run' as const, seed: onRun.seed, studentKey: student.id };
      const [attempt] = aHandIn(onRun, student).attempts;
      return toEnd(checkAttempt({ ...terms, earlier: [], editions }, attempt, new Map()));
    });
    expect(checks.filter(({ verdict }) => verdict === 'mismatch')).toEqual([]);
    const excused = checks.filter(({ reason }) => reason.includes('an update changed this level'));
    expect(new Set(excused.map(({ graded }) => graded !== undefined))).toEqual(new Set([stillCounts]));
  });
});

describe('a revised assignment', () => {
  test('keeps its verdicts when only its date, limit, points or list of levels grows', () => {
    const levels = [...onRun.levels, ...builtIn('desk-lamps')];
    const revised = reviseAssignment(onRun, brackets({ due: HOUR, attemptLimit: 1, levels, grading: { answer: 0 } }));
    expect([revised.earlier, revised.revisedAt]).toEqual([undefined, onRun.revisedAt + 1]);
    expect(checkOf({}, onRun, revised).verdict).toBe('verified');
    expect(checkOf({}, onRun, reviseAssignment(onRun, onPlan)).verdict).toBe('verified');
  });

  test.each<[string, Assignment, Assignment]>([
    ['basis', onPlan, onRun],
    ['seed', onRun, brackets({ seed: 12 })],
    ['level file', onRun, brackets({}, { overheadPerHour: 50 })],
    ['choice of level', onRun, brackets({ levels: builtIn('desk-lamps') })],
  ])('with another %s makes no honest attempt a mismatch, even after a further revision', (_, before, edited) => {
    const revised = reviseAssignment(reviseAssignment(before, edited), { ...edited, title: 'Again' });
    expect(checkOf({}, before, revised)).toMatchObject({ verdict: 'other-rules', graded: undefined });
  });

  test('still has mismatches', () => {
    const revised = reviseAssignment(onRun, brackets({}, { overheadPerHour: 50 }));
    expect(checkOf({}, brackets({}, { overheadPerHour: 0 }), revised).verdict).toBe('mismatch');
    expect(checkOf({ edit: put({ seed: 5 }) }, onRun, revised).verdict).toBe('mismatch');
  });

  test('known only from hand-ins goes by the commonest copy, and excuses another revision', () => {
    const later = brackets({ seed: 12, revisedAt: onRun.revisedAt + HOUR });
    const handIns = [later, onRun, onRun].map((copy, number) => aHandIn(copy, aStudent(number)));
    const verdicts = handIns.map((handIn) => checksOf(commonestCopy(handIns), handIn)[0].verdict);
    expect(verdicts).toEqual(['other-rules', 'verified', 'verified']);
  });
});

describe('an opening plan', () => {
  const { orders } = plantFrom(bracketsText()).level;
  const chancy = (at: Partial<Level['orders'][0]>, stars: Level['stars']) =>
    brackets({ grading: { basis: 'plan' } }, { orders: [{ ...orders[0], ...at }], stars });

  test('is graded on its mean over 30 common seeds, whatever the run’s own luck and decisions', () => {
    const assignment = chancy({ quantity: { uniform: [6, 10] } }, [-200, -100, 0]);
    const { plant } = versionFor(assignment, aStudent());
    const scores = replicate(plant, plant.level.defaultPlan, firstGradingSeed(4711), 30).map(({ score }) => score);
    const checks = checksOf(assignment, aHandIn(assignment, aStudent(), [{}, {}, { commands: [hire] }]));
    expect(new Set(checks.map(({ claimed }) => claimed.score)).size).toBe(3);
    for (const { verdict, graded } of checks) {
      expect([verdict, graded?.stars]).toEqual(['verified', 2]);
      expect(graded?.score).toBeCloseTo(scores.reduce((sum, score) => sum + score) / 30, 1);
    }
  });

  test('that mostly loses earns no stars, however low they are set', () => {
    const assignment = chancy({}, [-3000, -2000, -1000]);
    const { graded } = checkOf({ levers: { [QUANTITY]: 0 } }, assignment);
    expect(graded).toMatchObject({ won: false, stars: 0 });
    expect(graded?.score).toBeGreaterThan(-1000);
  });

  test('is averaged once for each variant, and the work reports its progress', () => {
    const cache: MarkingCache = new Map();
    const steps = Array.from({ length: 20 }, (_, number) => [
      ...checkWork(onPlan, {}, aHandIn(onPlan, aStudent(number)), cache),
    ]);
    expect([...cache.values()].filter(({ average }) => average)).toHaveLength(4);
    expect(steps.filter((shares) => shares.length >= 30)).toHaveLength(4);
    expect(steps[0]).toEqual([...steps[0]].sort((a, b) => a - b));
    expect(steps[0].at(-1)).toBeLessThanOrEqual(1);
  });
});
