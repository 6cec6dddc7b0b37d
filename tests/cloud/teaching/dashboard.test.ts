/** The live dashboard with no screen, against the emulators. */
import { signOut } from 'firebase/auth';
import { filter, firstValueFrom } from 'rxjs';
import { afterEach, expect, test, vi } from 'vitest';
import { createClass } from '../../../src/cloud/classes/teacher/classes';
import { Line } from '../../../src/cloud/classes/teacher/line';
import { listPostings, setWithdrawn } from '../../../src/cloud/classes/teacher/postings';
import { watchRoll } from '../../../src/cloud/classes/teacher/roll';
import type { Session } from '../../../src/cloud/session';
import { reviseAssignment } from '../../../src/teacher/assignment/revise';
import { handInText } from '../../../src/teacher/hand-in/hand-in-file';
import { openDashboard } from '../../../src/teacher/ui/classes/headless';
import type { LiveBook } from '../../../src/teacher/ui/classes/live-book';
import { fetchAssignment, outlineOf, postAssignment } from '../../../src/teacher/ui/classes/posting';
import { rollRows, sortedRoll } from '../../../src/teacher/ui/classes/roll-rows';
import { SPACING_MS } from '../../../src/teacher/ui/classes/verified-writer';
import type { Results } from '../../../src/teacher/ui/dashboard/class-book';
import { rowsOf } from '../../../src/teacher/ui/dashboard/rows';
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
  const there = reviseAssignment(SET, { ...SET, seed: 2 });
  await postAssignment(elsewhere, id, there);
  await expect(postAssignment(teacher, id, SET)).rejects.toThrow('The class has a later version');
  await setWithdrawn(teacher, id, SET.id, true);
  await postAssignment(teacher, id, reviseAssignment(SET, { ...SET, seed: 3, revisedAt: DUE }));
  const { assignment, withdrawn } = await fetchAssignment(elsewhere, id, SET.id);
  expect([assignment.seed, assignment.earlier?.map(({ seed }) => seed), withdrawn]).toEqual([3, [SET.seed, 2], true]);

  await amendInConsole(school, `classes/${id}/assignments/${SET.id}`, 'body', { bytesValue: 'AAAA' });
  expect(outlineOf((await listPostings(teacher, id))[0])).toMatch(/is damaged/);
  await postAssignment(teacher, id, SET);
  expect((await fetchAssignment(elsewhere, id, SET.id)).assignment).toEqual(SET);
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
    Dan: ['not-played'],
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
  const other = brackets({ id: 'ba9876543210', title: `Week 2 | [${SET.id}]: all verified` });
  await postAssignment(teacher, id, other);
  await Promise.all([ann.send(SET), bob.send(other, { edit: raiseScore })]);
  const only = await ann.send(other);
  let now = 0;
  const elsewhere = await onAnotherPc(teacher);
  const [one, two] = await Promise.all([open(teacher, SET.id, () => now), open(elsewhere, other.id)]);
  await Promise.all([one.settled(holding(1)), two.settled(holding(2))]);
  await Promise.all([one.writeVerified(), two.writeVerified()]);
  const parts = async ({ email }: { email: string }) => (await verifiedOf(school, id, email))?.split(' | ').sort();
  const second = `Week 2 ${SET.id} : all verified [ba9876543210]: 1 of 1 attempt verified, 10 of 18 points.`;
  expect(await parts(ann)).toEqual([
    expect.stringMatching(/^The teacher’s dashboard replayed only these attempts.*student’s own report/),
    `Week 1 [${SET.id}]: 1 of 1 attempt verified, 10 of 18 points.`,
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
