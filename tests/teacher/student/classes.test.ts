/** Joining and leaving, what a class posts, and a student's own data, on the emulators. */
import { beforeAll, expect, test } from 'vitest';
import { hexDigest } from '../../../src/cloud/classes/documents';
import { classmates, invitationFor, joinClass, leaveClass } from '../../../src/cloud/classes/student/joining';
import { shelfOf } from '../../../src/cloud/classes/student/notes';
import { eraseClassData, exportClassData } from '../../../src/cloud/classes/student/own-data';
import { closeJoining, renameClass } from '../../../src/cloud/classes/teacher/classes';
import { putPosting, setWithdrawn } from '../../../src/cloud/classes/teacher/postings';
import { deleteEmptyClass, emptyClass, removeStudent } from '../../../src/cloud/classes/teacher/removal';
import type { SchoolSettings } from '../../../src/cloud/school-settings';
import type { Session } from '../../../src/cloud/session';
import { readAttempt } from '../../../src/games/factory/headless';
import { variantFor } from '../../../src/teacher/student/class/deliveries';
import { enrol, postedIn } from '../../../src/teacher/student/enrolment';
import { postAssignment } from '../../../src/teacher/ui/classes/posting';
import { aSchool, aUser, inConsole, onAnotherPc, setInConsole } from '../../cloud/emulators';
import { LEVEL_TEXTS, anAssignment, builtIn } from '../builders';
import { aClass, aMember, at } from './classroom';
import documents from './samples/class-documents-1.json';
import papers from './samples/class-papers-1.json';

let school: SchoolSettings;
let teacher: Session;

beforeAll(async () => {
  school = await aSchool();
  teacher = await aUser(school, 'Tess Ng', { verified: true });
});

const beans = anAssignment();
const uidOf = ({ session }: { session: Session }) => session.account$.value.uid;

test('a code shows its class, joining twice is joining once, and classmates see a changed name', async () => {
  const ours = await aClass(teacher);
  const [ada, ben] = [await aMember(school, ours.code), at(await aUser(school, 'Ben'))];
  await expect(joinClass(ben.session, '22222222')).rejects.toThrow('No class is open with that code');
  expect(await invitationFor(ben.session, ours.code.toLowerCase())).toEqual({
    ...{ id: ours.id, code: ours.code },
    ...{ name: 'Operations 101', teacher: 'Tess Ng' },
  });
  await Promise.all([joinClass(ben.session, ours.code), joinClass(ben.session, ours.code)]);
  const members = await ours.stored('members');
  await joinClass(ben.session, ours.code);
  expect(await ours.stored('members')).toEqual(members);

  ada.session.account$.next({ ...ada.session.account$.value, name: 'Ada King' });
  await ada.run('timer', 3);
  expect(await classmates(ben.session, ours.id)).toEqual({ names: ['Ada King'], more: false });
  expect((await ours.stored('students')).get(ada.email)!.name).toEqual({ stringValue: 'Ada King' });

  await renameClass(teacher, ours.id, 'Operations 102');
  await closeJoining(teacher, ours.id);
  await expect(joinClass(await aUser(school, 'Late'), ours.code)).rejects.toThrow('closed the class');
  const elsewhere = at(await onAnotherPc(ben.session));
  expect(await invitationFor(elsewhere.session, ours.code)).toBeUndefined();
  await elsewhere.run('start');
  expect(await elsewhere.notes()).toMatchObject([{ name: 'Operations 102', teacher: 'Tess Ng' }]);
});

test('postings, revisions and withdrawals arrive at the errand’s pace, and a faulty one spoils nothing', async () => {
  const text = LEVEL_TEXTS['coffee-beans'].replace('"coffee-beans"', '"our-beans"');
  const own = anAssignment({ levels: [{ id: 'our-beans', title: 'Our beans', text }] });
  const ours = await aClass(teacher, own);
  const faulty = { id: 'ffffffffffff', title: 'Week 9' };
  await putPosting(teacher, ours.id, faulty, [], () => Promise.resolve({ ...beans, due: 'soon' }));
  const ada = await aMember(school, ours.code);
  const student = { name: 'Ada Lovelace', id: ada.email, email: ada.email };
  const [first] = await ada.enrolments();
  expect(await ada.enrolments()).toMatchObject([{ assignment: own, student, removed: false }]);
  expect((await ada.notes())[0].problems).toEqual({ [faulty.id]: expect.stringMatching(/“Week 9”.*due/) });

  const titles = async () => (await ada.enrolments()).map((one) => !one.removed && one.assignment.title);
  await postAssignment(teacher, ours.id, { ...own, revisedAt: own.revisedAt + 1, title: 'Revised' }, own);
  await ada.run('asked', 0.5);
  await ada.run('timer', 9);
  expect(await titles()).toEqual([own.title]);
  await ada.run('timer', 1);
  expect(await titles()).toEqual(['Revised']);
  await shelfOf(ada.session, 'homework').put([{ id: own.id, data: first }]);
  await ada.run();
  expect(await titles(), 'after another PC’s older copy').toEqual(['Revised']);

  const behind = at(await onAnotherPc(ada.session));
  await behind.run('start');
  await setWithdrawn(teacher, ours.id, own.id, true);
  await ada.run('asked', 1);
  expect(await titles()).toEqual([false]);
  await behind.copyFrom(ada);
  await behind.play(own);
  await behind.run();
  expect(await behind.enrolments(), 'a PC that has not heard').toEqual(await ada.enrolments());
  expect(await ours.counts()).toEqual([1]);
  await setWithdrawn(teacher, ours.id, own.id, false);
  await ada.run('asked', 1);
  expect(await titles()).toEqual(['Revised']);
});

test('one that the student had from a link takes their email, and goes to both classes that post it', async () => {
  const [one, two] = [await aClass(teacher, beans), await aClass(teacher, beans)];
  const ada = at(await aUser(school, 'Ada'));
  const ids = Array.from({ length: 200 }, (_, index) => `00${index}`);
  const alike = (id: string) =>
    variantFor(beans, beans.levels[0], id) === variantFor(beans, beans.levels[0], ada.email);
  const typed = { name: 'A. L.', id: ids.find((id) => !alike(id))!, email: '' };
  const shelf = shelfOf(ada.session, 'homework');
  await enrol(shelf, beans, typed);
  await ada.play(beans, {}, typed.id);
  const usable = await ada.play(beans, {}, ids.find(alike));
  for (const { code } of [one, two]) await joinClass(ada.session, code);
  await ada.run('start');
  await enrol(shelf, beans, typed);
  expect(await ada.enrolments()).toMatchObject([{ student: { id: ada.email }, classes: [{}, {}] }]);
  expect(await ada.work()).toMatchObject({ attempts: [usable], setAside: 1 });
  for (const ours of [one, two]) expect(await ours.attempts()).toMatchObject([{ number: 1, data: usable.data }]);

  await setWithdrawn(teacher, one.id, beans.id, true);
  await ada.run('asked', 1);
  await ada.play(beans);
  await ada.run();
  expect([await one.counts(), await two.counts()]).toEqual([[1], [2]]);
  await leaveClass(
    ada.session,
    (await ada.notes()).find(({ id }) => id === two.id)!,
  );
  await ada.run();
  expect(await ada.enrolments()).toMatchObject([{ student: typed, removed: false }]);
});

test('a student who is removed, or whose class is deleted, keeps their work, and coming back sends only what is new', async () => {
  const ours = await aClass(teacher, beans, anAssignment({ id: 'bbbbbbbbbbbb', due: beans.due + 1 }));
  const ada = await aMember(school, ours.code);
  await ada.play(beans);
  await ada.run();
  await removeStudent(teacher, ours.id, ada.session.account$.value, false);
  await ada.play(beans);
  await ada.run();
  const listing = async () => (await ada.enrolments()).map((one) => [one.removed, postedIn(one).length]);
  expect(await ada.notes()).toMatchObject([{ ended: 'removed' }]);
  expect(await listing()).toEqual([
    [false, 0],
    [true, 0],
  ]);
  expect([(await ada.work()).attempts.length, await ada.waiting(), await ours.counts()]).toEqual([2, 0, [1]]);

  await joinClass(ada.session, ours.code);
  await ada.run();
  expect(await listing()).toEqual([
    [false, 1],
    [false, 1],
  ]);
  expect(await ours.counts()).toEqual([2]);

  await emptyClass(teacher, ours.id);
  await deleteEmptyClass(teacher, ours.id);
  await ada.run('leaving', 3);
  await ada.run('timer', 10);
  expect(await ada.notes()).toMatchObject([{ ended: 'removed' }]);
  expect([(await ada.work()).attempts.length, (await ours.stored('students')).size]).toEqual([2, 0]);
});

test('a student’s data is exported and erased from every class, one that they left too, and the counts stay', async () => {
  const [one, two] = [await aClass(teacher, beans), await aClass(teacher, beans)];
  const [ada, ben] = [await aMember(school, one.code, two.code), await aMember(school, one.code)];
  const attempt = await ada.play(beans);
  await ben.play(beans);
  await Promise.all([ada.run(), ben.run()]);
  await ada.write(attempt, 'Mine');
  await ada.run('leaving');
  await leaveClass(
    ada.session,
    (await ada.notes()).find(({ id }) => id === two.id)!,
  );

  const exported = JSON.parse(JSON.stringify(await exportClassData(ada.session))) as { class: string }[];
  const sent = {
    summary: { email: ada.email, coffeeBeansAttempts: 1, lastPlayed: new Date(attempt.finishedAt).toISOString() },
    attempts: [{ number: 1, content: attempt.data }],
    answers: [{ content: expect.arrayContaining([expect.objectContaining({ text: 'Mine' })]) }],
  };
  expect([one, two].map(({ id }) => exported.find((entry) => entry.class === id))).toMatchObject([
    { ...sent, member: { name: 'Ada Lovelace' }, joined: { left: false } },
    { ...sent, member: null, joined: { left: true } },
  ]);

  await eraseClassData(ada.session);
  await ada.run('start');
  const left = async (ours: typeof one) =>
    Promise.all(
      ['members', 'students', 'attempts', 'answers', 'counts'].map(async (kind) => (await ours.stored(kind)).size),
    );
  expect([await left(one), await left(two)]).toEqual([
    [1, 1, 1, 0, 2],
    [0, 0, 0, 0, 1],
  ]);
  expect((await inConsole(school, `users/${uidOf(ada)}/classes`)).size).toBe(0);
});

// Never edit a sample: each stands for what schools and students have stored.
test('the documents and papers of format 1 open whole, and their work is not sent again', async () => {
  const boxes = anAssignment({ levels: builtIn('bird-boxes'), attemptLimit: 3 });
  const ours = await aClass(teacher, boxes);
  const fresh = at(await aUser(school, 'Ada Lovelace'));
  const marks = {
    UID: uidOf(fresh),
    CLASS: ours.id,
    MAILDIGEST: hexDigest(fresh.email),
    'ada@example.edu': fresh.email,
  };
  const filled = <T>(sample: T) =>
    JSON.parse(
      Object.entries(marks).reduce((text, [mark, own]) => text.replaceAll(mark, own), JSON.stringify(sample)),
    ) as T;
  for (const [path, fields] of Object.entries(filled(documents))) await setInConsole(school, path, fields);

  const [{ attempts, answers, summary, member }] = await exportClassData(fresh.session);
  expect([summary, member]).toMatchObject([{ birdBoxesAttempts: 1 }, { name: 'Ada Lovelace' }]);
  const [{ content: first }, { content: written }] = [...attempts, ...answers] as { content: unknown }[];
  const data = readAttempt({ ...readAttempt(first), answers: written });
  expect(data.answers[0].text).toBe('The saw is the bottleneck.');

  const used = at(await onAnotherPc(fresh.session));
  for (const { shelf, ...paper } of filled(papers)) await shelfOf(used.session, shelf).put([paper]);
  await fresh.run('start');
  for (const pc of [fresh, used]) {
    const { key: level } = await pc.work();
    await pc.progress().finishAttempt({ id: data.id, level, finishedAt: 1, won: true, score: 1, stars: 1, data });
    expect((await pc.work()).deliveries).toMatchObject([{ receipt: { number: 1 } }]);
    expect([await pc.waiting(), await pc.notes()]).toMatchObject([0, [{ name: 'Operations 101' }]]);
  }
  await used.play(boxes);
  await used.run('leaving');
  expect(await ours.counts()).toEqual([2]);
});
