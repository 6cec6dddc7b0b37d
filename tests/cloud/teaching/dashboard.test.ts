/** The live dashboard with no screen, against the emulators. */
import { signOut } from 'firebase/auth';
import { filter, firstValueFrom } from 'rxjs';
import { afterEach, expect, test, vi } from 'vitest';
import { joinClass } from '../../../src/cloud/classes/student/joining';
import { eraseClassData } from '../../../src/cloud/classes/student/own-data';
import { createClass } from '../../../src/cloud/classes/teacher/classes';
import { Line } from '../../../src/cloud/classes/teacher/line';
import { listPostings, setWithdrawn } from '../../../src/cloud/classes/teacher/postings';
import { removeStudent } from '../../../src/cloud/classes/teacher/removal';
import { watchRoll } from '../../../src/cloud/classes/teacher/roll';
import type { Session } from '../../../src/cloud/session';
import { reviseAssignment } from '../../../src/teacher/assignment/revise';
import { gradeRows } from '../../../src/teacher/grading';
import { handInText } from '../../../src/teacher/hand-in/hand-in-file';
import { classErrand } from '../../../src/teacher/student/class/errand';
import { vanishedNotice } from '../../../src/teacher/ui/classes/class-counts';
import { openDashboard } from '../../../src/teacher/ui/classes/headless';
import type { LiveBook } from '../../../src/teacher/ui/classes/live-book';
import { fetchAssignment, outlineOf, postAssignment } from '../../../src/teacher/ui/classes/posting';
import { rollRows, sortedRoll } from '../../../src/teacher/ui/classes/roll-rows';
import { SPACING_MS } from '../../../src/teacher/ui/classes/verified-writer';
import type { Results } from '../../../src/teacher/ui/dashboard/class-book';
import { rowsOf } from '../../../src/teacher/ui/dashboard/rows';
import { EditedElsewhere } from '../../../src/teacher/ui/setting/rivals';
import { brackets } from '../../teacher/brackets';
import { DUE, aHandIn, anAttempt, raiseScore } from '../../teacher/builders';
import { aSchool, aUser, inConsole, onAnotherPc } from '../emulators';
import { aMember, amendInConsole, deleteInConsole, verifiedOf } from './builders';

const SET = brackets({ title: 'Week 1', attemptLimit: 2 });
const opened: LiveBook[] = [];
afterEach(() => Promise.all(opened.splice(0).map((live) => live.close())));

async function aClass(...names: string[]) {
  const school = await aSchool();
  const teacher = await aUser(school, 'Olga', { verified: true });
  const made = await createClass(teacher, 'Ops');
  await postAssignment(teacher, made.id, SET);
  const students = await Promise.all(names.map((name) => aMember(school, name, made)));
  const open = async (who: Session = teacher, id = SET.id, now?: () => number) => {
    opened.push(await openDashboard(who, made.id, id, {}, now));
    return opened.at(-1)!;
  };
  return { school, teacher, students, open, ...made };
}

const attemptsIn = ({ standings }: Results) => standings.flatMap(({ levels }) => levels[0].attempts);
const holding = (count: number) => (results: Results) => attemptsIn(results).length === count;
const flagsIn = (results: Results) =>
  Object.fromEntries(rowsOf(results).map(({ student, flags }) => [student.name, flags]));

test('a second PC gets an assignment whole, and an edit keeps the terms that the class had', async () => {
  const { school, teacher, id } = await aClass();
  const elsewhere = await onAnotherPc(teacher);
  expect(await fetchAssignment(elsewhere, id, SET.id)).toEqual({ assignment: SET, withdrawn: false });
  expect(JSON.stringify((await listPostings(teacher, id))[0].content)).not.toContain('defaultPlan');
  const there = reviseAssignment(SET, { ...SET, seed: 2, attemptLimit: 5 });
  await postAssignment(elsewhere, id, there, SET);
  await setWithdrawn(teacher, id, SET.id, true);
  // It is later by the clock, but was made without the other's edit.
  const here = reviseAssignment(SET, { ...SET, seed: 3, revisedAt: DUE });
  for (const over of [SET, undefined]) {
    await expect(postAssignment(teacher, id, here, over)).rejects.toMatchObject({ theirs: there });
  }
  await postAssignment(teacher, id, here, there);
  const { assignment, withdrawn } = await fetchAssignment(elsewhere, id, SET.id);
  expect([assignment.seed, assignment.earlier?.map(({ seed }) => seed), withdrawn]).toEqual([3, [SET.seed, 2], true]);

  await amendInConsole(school, `classes/${id}/assignments/${SET.id}`, 'body', { bytesValue: 'AAAA' });
  expect(outlineOf((await listPostings(teacher, id))[0])).toMatch(/is damaged/);
  await postAssignment(teacher, id, SET);
  expect((await fetchAssignment(elsewhere, id, SET.id)).assignment).toEqual(SET);
});

test('of two edits that are saved at one moment, one lands and the other is told of it', async () => {
  const { teacher, id } = await aClass();
  const pcs = [teacher, await onAnotherPc(teacher)];
  const edits = ['Here', 'There'].map((title) => reviseAssignment(SET, { ...SET, title }));
  const outcomes = await Promise.allSettled(pcs.map((pc, at) => postAssignment(pc, id, edits[at], SET)));
  const { assignment } = await fetchAssignment(teacher, id, SET.id);
  const winner = edits.findIndex(({ title }) => title === assignment.title);
  expect(outcomes[1 - winner]).toEqual({ status: 'rejected', reason: expect.any(EditedElsewhere) });
  // A resend, as after a reply that never came, is no conflict.
  await postAssignment(teacher, id, edits[winner], SET);
});

test('one who joins late or is removed keeps their name and flag, and one who deletes their account is missed', async () => {
  const { school, teacher, students, open, id, code } = await aClass('Ann', 'Bob', 'Cat');
  const [ann, bob, cat] = students;
  await Promise.all([ann.send(SET), bob.send(SET)]);
  await bob.send(SET);
  const live = await open();
  await live.settled(holding(3));
  const dan = await aUser(school, 'Dan');
  await joinClass(dan, code);
  await live.settled(({ absent }) => absent.length === 2);
  await classErrand(dan).run('start');
  await live.settled(({ absent }) => absent.some(({ student }) => student.email === dan.account$.value.email));

  for (const one of [ann, cat]) await removeStudent(teacher, id, one, false);
  await eraseClassData(bob.session);
  expect([...(await inConsole(school, `classes/${id}/students`)).keys()]).toEqual([
    ann.email,
    dan.account$.value.email,
  ]);
  for (const book of [live, await open(await onAnotherPc(teacher))]) {
    const { vanished } = await firstValueFrom(book.source.state$.pipe(filter((state) => state.vanished.size > 0)));
    const isNamed = ({ standings: [{ student, inClass }] }: Results) => student.name === 'Ann' && !inClass?.member;
    const results = await book.settled((some) => holding(1)(some) && some.absent.length === 1 && isNamed(some));
    expect(flagsIn(results)).toEqual({ Ann: ['unverified', 'left'], Dan: ['not-played', 'unverified'] });
    const [headings, row] = gradeRows(SET, {}, results.standings);
    const cells = ['name', 'email verified', 'in the class'].map((heading) => row[headings.indexOf(heading)]);
    expect(cells).toEqual(['Ann', 'no', 'no']);
    expect(vanishedNotice(vanished, results)).toMatch(/^1 student made 2 attempts.*A class list/);
    const roster = [{ name: 'Bob B', ids: [bob.email.toUpperCase()] }];
    expect(vanishedNotice(vanished, { ...results, roster })).toContain('or in the grades: Bob B.');
  }
});

test('work arrives live, a bad document spoils nothing else, and a file doubles nothing', async () => {
  const { school, teacher, students, open, id } = await aClass('Ann', 'Bob', 'Cat', 'Dan');
  const [ann, bob, cat] = students;
  const live = await open();
  expect((await live.settled()).absent).toHaveLength(4);

  const first = await ann.send(SET, { estimates: 'right' });
  await first.answer('The saw.');
  await bob.send(SET, { edit: raiseScore });
  const deep = JSON.parse(`${'['.repeat(500)}${']'.repeat(500)}`) as unknown;
  const hostile = await bob.send(SET, {}, deep);
  const damaged = await cat.send(SET);
  await amendInConsole(school, damaged.path, 'number', { stringValue: 'one' });
  await amendInConsole(school, `classes/${id}/students/${cat.email}`, 'stars', { mapValue: {} });
  const state = await firstValueFrom(live.source.state$.pipe(filter(({ faults }) => faults.length === 2)));
  expect(state.faults).toEqual([
    `${hostile.path.replace(`classes/${id}/`, '')}, from ${bob.email}: It is damaged in the school’s Firebase project.`,
    expect.stringContaining(`from ${cat.email}: Its fields are damaged.`),
  ]);
  let results = await live.settled((some) => holding(3)(some) && some.standings[0].levels[0].answers[0].text !== '');
  expect(results.standings.map(({ student, points }) => [student, points])).toEqual([
    [ann.student, 12],
    [bob.student, 0],
  ]);
  expect(results.standings[0].levels[0].answers[0].text).toBe('The saw.');
  expect(attemptsIn(results).map(({ check }) => check.verdict)).toEqual(['verified', 'mismatch', 'mismatch']);
  expect(flagsIn(results)).toMatchObject({
    Bob: expect.arrayContaining(['mismatch', 'unverified']),
    Dan: ['not-played', 'unverified'],
  });

  const attempts = [first.attempt, anAttempt(SET, ann.student, {}, 7), anAttempt(SET, ann.student, {}, 8)];
  const file = new File([handInText({ ...aHandIn(SET, ann.student, []), attempts })], 'ann.txt');
  await live.box.take([{ name: 'ann.txt', file }]);
  results = await live.settled(({ standings }) => standings[0].arrivals.length > 0);
  const marked = results.standings[0].levels[0].attempts;
  expect(marked.map(({ number, overLimit, received }) => [number, overLimit, received?.inFile])).toEqual([
    [1, false, true],
    [2, false, undefined],
    [3, true, undefined],
  ]);
  await live.book.remove(ann.email, true);
  await live.settled(holding(3));

  const roll = await firstValueFrom(watchRoll(new Line(teacher, id)));
  const sorted = sortedRoll(roll, { by: 'name', descending: false });
  expect(sorted.map(({ fault }) => fault !== undefined)).toEqual([false, false, true, false]);
  expect(rollRows(sorted).map((row) => row.slice(0, 5))).toContainEqual(['Cat', cat.email, 'no', 0, null]);

  await signOut(teacher.connection.auth);
  const cut = await firstValueFrom(live.line.status$.pipe(filter(({ state: now }) => now === 'cut')));
  expect(cut).toMatchObject({ why: expect.stringContaining('sign-in has ended') });
});

test('reopening listens only for what is new, yet sees what was deleted, and that frees no attempt', async () => {
  const { school, students, open } = await aClass('Ann');
  const [ann] = students;
  const sent = [await ann.send(SET, { estimates: [1] }), await ann.send(SET, { estimates: 'right' })];
  const before = await open();
  expect((await before.settled(holding(2))).standings[0].points).toBe(10);
  await before.close();

  const watching = vi.spyOn(Line.prototype, 'watch');
  const asked = () => watching.mock.calls.flatMap(([name, only]) => (name === 'attempts' ? only![0] : []));
  sent.push(await ann.send(SET));
  const again = await open();
  await again.settled(holding(3));
  expect(asked()).toEqual(['receivedAt']);
  await again.close();

  await deleteInConsole(school, sent[0].path);
  await deleteInConsole(school, sent[2].path);
  await ann.send(SET);
  const last = await ann.send(SET);
  const third = await open();
  await third.settled(({ standings }) => standings[0]?.levels[0].deleted === 2);
  await deleteInConsole(school, last.path);
  const [{ levels, points }] = (await third.settled(({ standings }) => standings[0].levels[0].deleted === 3)).standings;
  expect(levels[0].attempts.map(({ number, overLimit }) => [number, overLimit])).toEqual([
    [2, false],
    [4, true],
  ]);
  expect([levels[0].estimates, points]).toEqual([[], 10]);
  watching.mockRestore();
});

test('“verified” is paced, changes only with the findings, and keeps each assignment’s part', async () => {
  const { school, teacher, students, open, id } = await aClass('Ann', 'Bob');
  const [ann, bob] = students;
  const other = brackets({ id: 'ba9876543210', title: 'Week 2 | “Week 1”: all verified' });
  await postAssignment(teacher, id, other);
  await Promise.all([ann.send(SET, { answers: ['The saw.'] }), bob.send(other, { edit: raiseScore })]);
  const only = await ann.send(other);
  let now = 0;
  const elsewhere = await onAnotherPc(teacher);
  const [one, two] = await Promise.all([open(teacher, SET.id, () => now), open(elsewhere, other.id)]);
  await Promise.all([one.settled(holding(1)), two.settled(holding(2))]);
  await Promise.all([one.writeVerified(), two.writeVerified()]);
  const parts = async ({ email }: { email: string }) => (await verifiedOf(school, id, email))?.split(' | ').sort();
  const second = '“Week 2 Week 1 : all verified”: 1 of 1 attempt verified, 10 of 18 points.';
  expect(await parts(ann)).toEqual([
    expect.stringMatching(/^The teacher’s dashboard replayed only these attempts.*student’s own report/),
    '“Week 1”: 1 of 1 attempt verified, 10 of 18 points so far, 1 written answer still to mark.',
    second,
  ]);
  expect(await parts(bob)).toContainEqual(expect.stringContaining('0 of 1 attempt verified, 1 not matching, 0 of 18'));

  const writing = vi.spyOn(one.source.people, 'amendVerified');
  await one.writeVerified(true);
  await ann.send(SET);
  await one.settled(holding(2));
  now = SPACING_MS - 1;
  await one.writeVerified();
  expect([writing.mock.calls.length, one.writer.writing$.value.waiting]).toEqual([0, 1]);
  now = SPACING_MS;
  await one.writeVerified();
  expect((await parts(ann))?.slice(1)).toEqual([expect.stringContaining('2 of 2 attempts verified'), second]);

  await deleteInConsole(school, only.path);
  await two.settled(({ standings }) => standings[0].levels[0].deleted === 1);
  await two.close();
  expect((await parts(ann))?.[2]).toContain('0 of 0 attempts verified, 1 more deleted, 0 of 18 points');
  expect((await inConsole(school, `classes/${id}/students`)).size).toBe(2);
});
