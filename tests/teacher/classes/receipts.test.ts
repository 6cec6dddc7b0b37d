/** Grading by what a class's server recorded. */
import { expect, test } from 'vitest';
import { hexDigest } from '../../../src/cloud/classes/documents';
import type { Received } from '../../../src/cloud/classes/teacher/feed';
import type { Member } from '../../../src/cloud/classes/teacher/people';
import { LEVEL_EDITION } from '../../../src/games/factory/headless';
import { gradeRows, remarksOn } from '../../../src/teacher/grading';
import type { Work } from '../../../src/teacher/hand-in/hand-in';
import { handInText, readHandIn } from '../../../src/teacher/hand-in/hand-in-file';
import { workIn, workKey } from '../../../src/teacher/hand-in/register';
import { answersIn, sendersOf } from '../../../src/teacher/ui/classes/class-attempts';
import { Gatherer } from '../../../src/teacher/ui/classes/class-works';
import { labelsOf, withPart } from '../../../src/teacher/ui/classes/verified-text';
import { QUESTIONS, brackets, graded } from '../brackets';
import { DUE, HOUR, LEVEL_TEXTS, aHandIn, anAttempt, type Play } from '../builders';

const SET = brackets({ attemptLimit: 2 });
const EMAIL = 'ann@example.edu';
const ANN = { name: 'Ann Lee', id: EMAIL, email: EMAIL };
const MEMBER: Member = { uid: 'u', name: ANN.name, email: EMAIL, emailVerified: true };
const ONE_STAR: Play = { levers: { 'workers.handler': 3 } };
const EXTENDED = { answers: {}, accepted: [], ruling: { extension: true } };

function sent(number: number, at: number, play: Play = {}, email = EMAIL): Received {
  const { level, finishedAt, data } = anAttempt(SET, ANN, play, number - 1);
  const fields = { uid: 'u', email, level, number, finishedAt, edition: LEVEL_EDITION };
  return { id: `u_${number}`, at, fields, value: data };
}

function written(at: number, text: string): Received {
  return { id: `u_1_${at}`, at, fields: { uid: 'u', attempt: 'u_1' }, value: [{ question: QUESTIONS[0], text }] };
}

function worksOf(attempts: Received[], { answers = [] as Received[], files = [] as Work[], count = 0 } = {}) {
  const counts = new Map(count > 0 ? [[hexDigest(EMAIL), [['one-order', count] as [string, number]]]] : []);
  return new Gatherer().gather(sendersOf(attempts, answers).senders, [MEMBER], counts, files).works;
}

function cellsOf(works: Work[]) {
  const [headings, cells] = gradeRows(SET, LEVEL_TEXTS, graded(SET, works));
  return Object.fromEntries(headings.map((heading, index) => [String(heading), cells[index]]));
}

test('lateness goes by receipt, whatever the student’s clock says, and an extension still counts it', () => {
  expect(graded(SET, worksOf([sent(1, DUE, { finishedAt: DUE + HOUR })]))[0].points).toBe(10);
  const late = worksOf([sent(1, DUE + 1000, { finishedAt: DUE - HOUR })]);
  expect(cellsOf(late)).toMatchObject({
    score: 0,
    'one-order: late': 1,
    'one-order: received': '2040-03-01T17:00:01.000Z',
    'one-order: played': '2040-03-01T16:00:00.000Z',
    'one-order: remarks':
      'Attempt 1: Received after the due time, at 2040-03-01 17:00:01 UTC. Played at 2040-03-01 16:00:00 UTC, by the student’s clock.',
  });
  expect(graded(SET, late, EXTENDED)[0].points).toBe(10);
});

test('each written answer counts by its own receipt', () => {
  const answers = [written(DUE + 1, 'Too late.'), written(DUE, 'In time.')];
  const works = worksOf([sent(1, DUE - HOUR, { answers: ['First.'] })], { answers });
  const [level] = graded(SET, works)[0].levels;
  expect(level.answers[0]).toMatchObject({ text: 'In time.', receivedAt: DUE, late: { text: 'Too late.' } });
  expect(remarksOn(level)).toEqual([expect.stringMatching(/^Answer 1: .* is late/)]);
  expect(graded(SET, works, EXTENDED)[0].levels[0].answers[0]).toEqual({
    question: QUESTIONS[0],
    text: 'Too late.',
    receivedAt: DUE + 1,
  });
});

test('a file made afterwards cannot backdate a late answer, and an extension counts it', () => {
  const handIn = { ...aHandIn(SET, ANN, [{ answers: ['Too late.', ''] }]), handedInAt: DUE + HOUR };
  const change = { ...written(DUE + 1, ''), value: answersIn(handIn.attempts[0].data) };
  const files = [workIn('ann.txt', handIn)];
  const works = worksOf([sent(1, DUE - HOUR, { answers: ['In time.'] })], { answers: [change], files });
  expect(graded(SET, works)[0].levels[0].answers[0]).toMatchObject({ text: 'In time.', late: { text: 'Too late.' } });
  expect(graded(SET, works, EXTENDED)[0].levels[0].answers[0].text).toBe('Too late.');
});

test('with an extension, an answer given in time stands beside one written with a late attempt', () => {
  const works = worksOf([sent(1, DUE, { answers: ['In time.'] }), sent(2, DUE + HOUR, { answers: ['', 'Later.'] })]);
  const texts = (marks?: typeof EXTENDED) => graded(SET, works, marks)[0].levels[0].answers.map(({ text }) => text);
  expect([texts(), texts(EXTENDED)]).toEqual([
    ['In time.', ''],
    ['In time.', 'Later.'],
  ]);
});

test('“verified” never shows one assignment’s findings under another’s title', () => {
  const [a, b] = ['a', 'b'].map((digit) => digit.repeat(12));
  const first = withPart('', labelsOf([[a, 'Lab']]), a, 'Of a.');
  const twins = labelsOf([
    [a, 'Lab'],
    [b, 'Lab'],
  ]);
  const both = withPart(withPart(first, twins, b, 'Of b.'), twins, a, 'Of a.');
  expect(both.split(' | ').slice(0, -1)).toEqual([`“Lab” [${b}]: Of b.`, `“Lab” [${a}]: Of a.`]);
  const renamed = labelsOf([
    [a, 'Lab'],
    [b, 'Quiz'],
  ]);
  expect(withPart(both, renamed, a, undefined).split(' | ').slice(0, -1)).toEqual(['“Quiz”: Of b.']);
});

test('the limit goes by number, so neither a backdated attempt nor a deleted one makes room', () => {
  const [first, second] = [sent(1, DUE - 3, { ...ONE_STAR, estimates: [1] }), sent(2, DUE - 2, ONE_STAR)];
  const third = sent(3, DUE - 1, { finishedAt: 0, estimates: 'right' });
  const [all] = graded(SET, worksOf([third, first, second]));
  expect(all.levels[0].attempts.map(({ overLimit }) => overLimit)).toEqual([false, false, true]);
  expect(all.points).toBe(4);
  expect(cellsOf(worksOf([third]))).toMatchObject({ score: 0, 'one-order: deleted attempts': 2 });
  expect(cellsOf(worksOf([], { count: 2 }))['one-order: remarks']).toMatch(
    /counted 2 attempts, and 2 have been deleted/,
  );
});

test('estimates earn nothing after a deleted attempt, but keep their points before one', () => {
  const points = (number: number) =>
    graded(SET, worksOf([sent(number, DUE, { estimates: 'right' })], { count: 2 }))[0].points;
  expect([points(1), points(2)]).toEqual([12, 10]);
});

test('a file is graded as a file, follows the class’s count, and cannot claim a receipt', () => {
  const handIn = aHandIn(SET, ANN, [{ estimates: 'right', answers: ['By file.'] }, ONE_STAR]);
  Object.assign(handIn.attempts[1], { received: { number: 1, at: 0, wordings: [] } });
  const file = workIn('ann.txt', readHandIn(handInText(handIn)));
  const alone = cellsOf([file]);
  expect(Object.keys(alone)).not.toContain('one-order: received');
  expect(cellsOf(worksOf([], { files: [file] }))).toMatchObject({ ...alone, score: 12 });

  // Its first attempt gets through after all, and late.
  const [both] = graded(SET, worksOf([sent(1, DUE + HOUR, { estimates: 'right' })], { files: [file] }));
  expect([both.points, both.levels[0].attempts.length, both.levels[0].answers[0].text]).toEqual([12, 2, 'By file.']);
  expect(remarksOn(both.levels[0])).toEqual([expect.stringContaining('also in a hand-in file')]);
  expect(graded(SET, worksOf([], { files: [file], count: 2 }))[0].points).toBe(0);
});

test('neither a look-alike email nor a typed id gets at a student’s work or marks', () => {
  const file = workIn('zed.txt', aHandIn(SET, { ...ANN, name: 'Zed' }, [ONE_STAR]));
  const lookalike = { ...sent(2, DUE, {}, `#${EMAIL}`), id: 'v_2' };
  const works = worksOf([sent(1, DUE), { ...lookalike, fields: { ...lookalike.fields, uid: 'v' } }], { files: [file] });
  expect(works.map(({ attempts }) => attempts.length)).toEqual([1, 1, 1]);
  expect(new Set(works.map(workKey)).size).toBe(3);
  expect(workKey(works[0])).toBe(EMAIL);
  expect(graded(SET, works).map(({ sharedId }) => sharedId?.others.length)).toEqual([2, 2, 2]);
});

test('work that has not changed stays the same object, so it is not played again', () => {
  const [gatherer, attempts] = [new Gatherer(), [sent(1, DUE)]];
  const gather = (answers: Received[]) =>
    gatherer.gather(sendersOf(attempts, answers).senders, [{ ...MEMBER }], new Map(), []).works[0];
  const before = gather([]);
  expect(gather([])).toBe(before);
  expect(gather([written(DUE, 'New.')])).not.toBe(before);
});
