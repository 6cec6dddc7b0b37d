import { expect, test } from 'vitest';
import { openShelf } from '../../../src/progress/shelf';
import { openStore } from '../../../src/progress/store';
import type { Assignment } from '../../../src/teacher/assignment/assignment';
import { closedBy, whatIsDue, when } from '../../../src/teacher/student/due';
import { amendEnrolment, enrol, readEnrolments, type Enrolment } from '../../../src/teacher/student/enrolment';
import { ownLevel } from '../../../src/teacher/student/own-levels';
import { termsOf } from '../../../src/teacher/student/terms';
import { fromNow } from '../../../src/teacher/student/words';
import { digestOf, gapsIn, handInOf, workOn } from '../../../src/teacher/student/work';
import attempt from '../../games/factory/samples/attempt-3.json';
import save from '../../games/factory/samples/save-2.json';
import { aPc, anAttempt, aSave } from '../../progress/builders';
import sample from './samples/enrolment-1.json';

/** Never edit a sample: each stands for what students have stored. */
const stored = sample as unknown as Enrolment;
const { assignment, student } = stored;

function anEnrolment(changes: Partial<Assignment> = {}, own: Partial<Enrolment> = {}): Enrolment {
  return { ...stored, assignment: { ...assignment, ...changes }, handedIn: null, ...own };
}

const aShelf = async () => openShelf(await openStore(aPc()), 'guest', 'homework');
const { key, level } = ownLevel(assignment, student.id, assignment.levels[0]);

test('an enrolment of format 1 opens whole, beside a newer and a damaged one that are named', async () => {
  const shelf = await aShelf();
  await shelf.put([sample, { format: 2 }, null].map((data, index) => ({ id: String(index), data })));
  expect(await readEnrolments(shelf)).toEqual({
    enrolments: [sample],
    problems: [expect.stringContaining('newer version'), expect.stringContaining('damaged')],
  });
});

test('the later revision is kept in whichever order they come, and so is the note of a hand-in', async () => {
  const shelf = await aShelf();
  const later = { ...assignment, revisedAt: 2000, title: 'Week 3, mended' };
  await enrol(shelf, assignment, student);
  await amendEnrolment(shelf, assignment.id, { handedIn: stored.handedIn, removed: true });
  await enrol(shelf, later, student);
  await enrol(shelf, assignment, student);
  expect((await readEnrolments(shelf)).enrolments).toEqual([{ ...stored, assignment: later }]);
});

test('a room stays closed until the last due date, and only the break room opens on handing in', () => {
  const both = [anEnrolment(), anEnrolment({ due: 9000, labOpen: true })];
  const until = (enrolments: Enrolment[], now: number) =>
    (['lab', 'break room'] as const).map((room) => closedBy(enrolments, room, now)?.due);
  expect(until(both, 5000)).toEqual([5000, 9000]);
  expect(until(both, 5001)).toEqual([undefined, 9000]);
  expect(until([stored], 0)).toEqual([5000, undefined]);
  expect(until([anEnrolment({}, { removed: true })], 0)).toEqual([undefined, undefined]);
});

test('the menu names the next due date of what is not handed in, and time left is rounded down', () => {
  const [soon, late] = [anEnrolment(), anEnrolment({ due: 9e9 })];
  expect([whatIsDue([], 0), whatIsDue([stored], 0), whatIsDue([soon], 6000)]).toEqual([
    undefined,
    'Nothing due',
    '1 overdue',
  ]);
  expect(whatIsDue([soon, late], 0)).toBe(`2 due, first ${when(5000)}`);
  expect([fromNow(47.9 * 3_600_000, 0), fromNow(0, 60_000), fromNow(59_000, 0)]).toEqual([
    'in 47 hours',
    '1 minute ago',
    'in under a minute',
  ]);
});

test('the best is among attempts in time and within the limit, but every attempt is handed in', () => {
  const [question] = level!.lesson!.questions!;
  const played = (finishedAt: number, score: number, text = '') =>
    anAttempt({
      id: String(score),
      level: key,
      finishedAt,
      score,
      data: { ...attempt, answers: [{ question, text }] },
    });
  const attempts = [played(1, 10), played(5000, 20), played(5001, 30, 'Late'), played(5002, 40)];
  const records = { attempts: [...attempts, anAttempt({ level: 'skateboard-decks', score: 99 })], saves: [] };
  const [strict] = workOn(anEnrolment(), records);
  const [lenient] = workOn(anEnrolment({ countLate: true }), records);
  expect([strict.best?.score, strict.latest?.score, strict.answers.done, strict.left]).toEqual([20, 20, 0, 0]);
  expect([lenient.best?.score, lenient.latest?.score, lenient.answers.done]).toEqual([30, 40, 1]);
  expect(handInOf(stored, [strict], 0).attempts.map(({ data }) => data)).toEqual(attempts.map(({ data }) => data));
});

test('a run uses an attempt from its start, and a draft does not', () => {
  const workWith = (data: unknown) => workOn(stored, { attempts: [], saves: [aSave({ level: key, data })] });
  expect([workWith(save)[0].left, workWith({ ...save, snapshot: null })[0].left]).toEqual([2, 3]);
  expect(gapsIn(assignment, workWith(save))).toEqual([expect.stringContaining('in progress')]);
});

test('a changed answer or name is new work', () => {
  const digest = (enrolment: Enrolment, answers: unknown) =>
    digestOf(
      enrolment,
      workOn(enrolment, { attempts: [anAttempt({ level: key, data: { ...attempt, answers } })], saves: [] }),
    );
  const renamed = { ...stored, student: { ...student, name: 'Ada King' } };
  const digests = [digest(stored, []), digest(stored, attempt.answers), digest(renamed, []), digest(anEnrolment(), [])];
  expect(digests.map((one) => digests.indexOf(one))).toEqual([0, 1, 2, 0]);
});

test('the factory gets terms only for the student’s own variant of a listed assignment', () => {
  expect(termsOf([stored], key)).toMatchObject({ seed: 7, attemptLimit: 3, asksEstimates: false });
  expect(termsOf([stored], key.replace('-0-', '-1-'))).toBeUndefined();
  expect(termsOf([{ ...stored, removed: true }], key)).toBeUndefined();
});
