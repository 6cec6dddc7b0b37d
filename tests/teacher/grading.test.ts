import { describe, expect, test } from 'vitest';
import type { Command } from '../../src/games/factory/model/commands';
import type { Attempt } from '../../src/games/factory/model/records';
import { toCsv } from '../../src/kit/csv';
import type { Assignment } from '../../src/teacher/assignment/assignment';
import { gradeRows, mostPoints, remarksOn } from '../../src/teacher/grading';
import type { Marks } from '../../src/teacher/grading/standing';
import { QUANTITY, brackets, graded } from './brackets';
import { DUE, aHandIn, aStudent, anAssignment, raiseScore, underOldRules, type Play } from './builders';

/** One, two and three stars earn 4, 7 and 10 points, the estimate 2, and each answer up to 3. */
const usual = brackets();
const stars = (count: number, play: Play = {}): Play => ({
  levers: count === 0 ? { [QUANTITY]: 0 } : { 'workers.handler': 4 - count },
  ...play,
});
const levelOf = (plays: Play[], assignment = usual, marks?: Marks) =>
  graded(assignment, [aHandIn(assignment, aStudent(), plays)], marks)[0].levels[0];

test.each<[string, Play[], Partial<Assignment>, number]>([
  ['no attempt', [], {}, 0],
  ['no star', [stars(0)], {}, 0],
  ['the best attempt, not the last', [stars(1), stars(2), stars(0)], {}, 7],
  ['only attempts within the limit', [stars(1), stars(2), stars(3)], { attemptLimit: 2 }, 7],
  ['the first by time, not by place', [stars(3, { finishedAt: DUE }), stars(1)], { attemptLimit: 1 }, 4],
  ['an attempt on the stroke of the due time', [stars(3, { finishedAt: DUE })], {}, 10],
  ['no late attempt', [stars(1), stars(3, { finishedAt: DUE + 1 })], {}, 4],
  ['a late attempt where allowed', [stars(1), stars(3, { finishedAt: DUE + 1 })], { countLate: true }, 10],
  ['the honest attempt beside an edited one', [stars(0, { edit: raiseScore }), stars(1)], {}, 4],
  ['a mismatch as an attempt used', [stars(0, { edit: raiseScore }), stars(3)], { attemptLimit: 1 }, 0],
])('stars earn points by %s', (_, plays, changes, points) => {
  expect(levelOf(plays, { ...usual, ...changes }).points.stars).toBe(points);
});

test('on a level with no stars, a win earns them all', () => {
  const plain = brackets({}, { stars: undefined });
  expect([stars(1), stars(0)].map((play) => levelOf([play], plain).points.stars)).toEqual([10, 0]);
});

test('the teacher may accept an attempt under other rules, but not a mismatch', () => {
  const pointsWith = (edit: Play['edit'], accepted: string[]) => {
    const play = stars(2, { edit: (attempt) => [edit?.(attempt), (attempt.id = 'a')] });
    return levelOf([play], usual, { answers: {}, accepted }).points.stars;
  };
  expect([pointsWith(underOldRules, []), pointsWith(underOldRules, ['a']), pointsWith(raiseScore, ['a'])]).toEqual([
    0, 7, 0,
  ]);
});

test.each<[Play[], number]>([
  [[{ estimates: [5.5] }], 2],
  [[{ estimates: [5.6] }], 0],
  [[{ estimates: [null] }, { estimates: [5] }], 0],
  [[{ estimates: [9] }, { estimates: [5] }], 0],
  [[{}, { estimates: [5] }], 2],
  [[{ estimates: [5], edit: raiseScore }, { estimates: [5] }], 0],
  [[{ estimates: [5], finishedAt: DUE + 1 }], 0],
  [[{ estimates: [5], edit: ({ estimates }) => (estimates[0].question = 'As it was once worded') }], 2],
])('the first estimate given counts, within a tenth of 5: %#', (plays, points) => {
  expect(levelOf(plays).points.estimates).toBe(points);
});

test('the latest answer to each question stands, and marks add up within their most', () => {
  const plays = [{ answers: ['Old', 'Kept'], estimates: [5] }, { answers: ['New', ' '] }];
  const handIn = aHandIn(usual, aStudent(), plays);
  const [standing] = graded(usual, [handIn], { answers: { 'one-order': [0.1, 99] }, accepted: [] });
  expect(standing.levels[0].answers).toMatchObject([
    { text: 'New', mark: 0.1 },
    { text: 'Kept', mark: 99 },
  ]);
  expect([standing.points, mostPoints(usual, {})]).toEqual([10 + 2 + 3.1, 10 + 2 + 6]);
  expect(levelOf(plays).answers.map(({ mark }) => mark)).toEqual([undefined, undefined]);
});

test.each([
  [[0], null, false],
  [[0], 1, true],
  [[0, 0], null, true],
  [[0, 0, 1], null, false],
  [[1, 1], null, false],
  [[1, 0, 1], null, true],
  [[2, 0, 0], null, false],
])('after %j stars with a limit of %j, stuck is %j', (counts, attemptLimit, stuck) => {
  expect(
    levelOf(
      counts.map((count) => stars(count)),
      { ...usual, attemptLimit },
    ).stuck,
  ).toBe(stuck);
});

test('a level that this version lacks is named', () => {
  const levels = [{ id: 'constructor', title: 'Kites' }];
  expect(() => mostPoints(anAssignment({ levels }), {})).toThrow('does not have the level “Kites”');
});

describe('identical attempts', () => {
  const same = brackets({}, { variants: undefined });
  const onPlan = { ...same, grading: { ...same.grading, basis: 'plan' as const } };
  const hires = (...times: number[]): Command[] => times.map((at) => ({ kind: 'hire', role: 'handler', at }));
  const ESSAY = 'The bars took a whole hour to arrive, so nothing at all could be cut until the order was half due.';
  const put = (fields: Partial<Attempt>): Play => ({ edit: (attempt) => Object.assign(attempt, fields) });

  test.each<[string, Play, Play, Assignment, string | undefined]>([
    ['other plans', stars(1), stars(2), same, undefined],
    ['one plan', stars(1), stars(1), same, 'plan'],
    ['the default setup', {}, {}, same, undefined],
    ['one plan, each with their own luck', stars(1), stars(1), onPlan, undefined],
    ['one short answer', { answers: ['The saw.'] }, { answers: ['The saw.'] }, same, undefined],
    ['one pause', { commands: hires(0, 6000) }, { commands: hires(0, 6000) }, same, 'plan'],
    ['the same timed decisions', { commands: hires(60, 900) }, { commands: hires(60, 900) }, onPlan, 'commands'],
    ['one long answer', { answers: [ESSAY] }, stars(1, { answers: [` ${ESSAY.toUpperCase()}`] }), same, 'answers'],
    ['one id', put({ id: 'a' }), put({ id: 'a' }), same, 'record'],
    ['one private seed', put({ seed: 77 }), put({ seed: 77 }), onPlan, 'record'],
  ])('two students with %s', (_, one, other, assignment, likeness) => {
    const standings = graded(
      assignment,
      [one, other].map((play, number) => aHandIn(assignment, aStudent(number), [play])),
    );
    expect(standings.map(({ levels }) => levels[0].attempts[0])).toMatchObject(
      [1, 0].map((twin) => ({ likeness, twins: likeness ? [aStudent(twin)] : [] })),
    );
  });

  test('a student is not their own twin', () => {
    expect(levelOf([{}, {}]).attempts.map(({ twinCount }) => twinCount)).toEqual([0, 0]);
  });

  test('a whole class with one plan is counted, not listed, and loses nothing', () => {
    const standings = graded(
      same,
      Array.from({ length: 30 }, (_, number) => aHandIn(same, aStudent(number), [stars(1)])),
    );
    const [level] = standings[0].levels;
    expect([level.attempts[0].twins.length, level.points.stars]).toEqual([10, 4]);
    expect(remarksOn(level)[0]).toContain('Same plan as Student 1, Student 2, Student 3 and 26 others.');
  });
});

test('the CSV has a row for each student, in which their text stays text', () => {
  const student = { name: '=HYPERLINK("x")', id: '00123', email: 'a@example.edu' };
  const plays = [stars(2, { estimates: [5], answers: ['+1'] }), stars(0, { edit: raiseScore })];
  const rows = gradeRows(usual, {}, graded(usual, [aHandIn(usual, student, plays), aHandIn(usual, aStudent(), [])]));
  expect(Object.fromEntries(rows[0].map((heading, index) => [heading, rows[1][index]]))).toMatchObject({
    ...student,
    score: 9,
    'out of': 18,
    'one-order: stars': 2,
    'one-order: attempts': 2,
    'one-order: not matching': 1,
    'one-order: estimate 1 right': 'yes',
    'one-order: answer 1': '+1',
    'one-order: answer 1 mark': null,
    'one-order: remarks': expect.stringContaining('Attempt 2: Not matching. Its report claims'),
  });
  expect(rows.map((row) => row.length)).toEqual([32, 32, 32]);
  expect(toCsv(rows)).toMatch(/\n"'=HYPERLINK.*,00123,.*"'\+1"/);
});
