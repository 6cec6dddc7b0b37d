/** Attempts, answers and the console's document, on their way to a class on the emulators. */
import { IDBObjectStore } from 'fake-indexeddb';
import { createUserWithEmailAndPassword } from 'firebase/auth';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { holdingFailedWrites } from '../../../src/app/held-progress';
import { joinClass } from '../../../src/cloud/classes/student/joining';
import { RECEIPTS_SHELF, shelfOf } from '../../../src/cloud/classes/student/notes';
import { eraseClassData } from '../../../src/cloud/classes/student/own-data';
import type { SchoolSettings } from '../../../src/cloud/school-settings';
import type { Session } from '../../../src/cloud/session';
import { closedBy } from '../../../src/teacher/student/due';
import { termsOf } from '../../../src/teacher/student/terms';
import { PASSWORD, aSchool, aUser, onAnotherPc } from '../../cloud/emulators';
import { aProxy, type Proxy } from '../../cloud/proxy';
import { aPc, anAttempt, aSave } from '../../progress/builders';
import { anAssignment, builtIn } from '../builders';
import { MINUTE, START, aClass, aMember, at } from './classroom';

let school: SchoolSettings;
let teacher: Session;
let proxy: Proxy;

beforeAll(async () => {
  school = await aSchool();
  [teacher, proxy] = await Promise.all([aUser(school, 'Tess', { verified: true }), aProxy(school)]);
});
afterEach(() => {
  proxy.set('pass');
  vi.restoreAllMocks();
});
afterAll(() => proxy.close());

const beans = anAssignment({ attemptLimit: 3, breakRoomOpen: false });
const anotherPc = async ({ session }: { session: Session }) => at(await onAnotherPc(session, aPc(), proxy.school));
const commits = (since: number) => proxy.log.slice(since).filter(({ verb }) => verb === 'commit').length;

test('wherever the connection is cut, each attempt arrives once, in order, and is counted once', async () => {
  const ours = await aClass(teacher, beans);
  const ada = await aMember(proxy.school, ours.code);
  expect(closedBy(await ada.enrolments(), 'break room', START)).toBeDefined();
  const records = [];
  // A sending is a commit and then a read. A resend is those two, and then a read of the receipts.
  const cuts = [
    ['cut-before', 1],
    ['cut-after', 1],
    ['cut-before', 2],
    ['quota', 1],
  ] as const;
  for (const [fate, request] of cuts) {
    records.push(await ada.play(beans));
    for (const nth of [request, 2, 3]) {
      let requests = 0;
      proxy.set(() => (++requests === nth ? fate : 'pass'));
      const failure = await ada.run().catch((error: Error) => error.message);
      if (nth === request && request === 1) expect(failure).toMatch(/cannot be reached|allowance for today/);
    }
    proxy.set('pass');
    await ada.run('asked');
    expect(await ada.waiting()).toBe(0);
  }
  proxy.set('cut-before');
  records.push(await ada.play(beans), await ada.play(beans));
  await expect(ada.run()).rejects.toThrow('cannot be reached');
  expect(await ada.waiting()).toBe(2);
  proxy.set('pass');
  await ada.run();

  const stored = await ours.attempts();
  expect(stored.map(({ number, data }) => [number, data])).toEqual(records.map(({ data }, index) => [index + 1, data]));
  expect(await ours.counts()).toEqual([6]);
  expect(await ours.answers()).toEqual([]);
  const receipts = (await ada.work()).deliveries.map(({ receipt }) => Math.floor(receipt!.receivedAt));
  expect(receipts).toEqual(stored.map(({ receivedAt }) => receivedAt));
  expect(closedBy(await ada.enrolments(), 'break room', START)).toBeUndefined();
});

test('two PCs that hold the same attempts send each once, and a fresh PC asks about none of them', async () => {
  const ours = await aClass(teacher, beans);
  const lab = await aMember(school, ours.code);
  const home = await anotherPc(lab);
  await home.run('start');
  await lab.write(await lab.play(beans), 'Fewer orders.');
  await lab.play(beans);
  await home.copyFrom(lab);
  await home.play(beans);
  await Promise.all([lab.run(), home.run()]);
  await lab.play(beans);
  await lab.run();
  const stored = await ours.attempts();
  expect(stored.map(({ number }) => number)).toEqual([1, 2, 3, 4]);
  expect(new Set(stored.map(({ data }) => data.id)).size).toBe(4);
  expect(await ours.counts()).toEqual([4]);
  expect(await lab.work()).toMatchObject({ away: 1, left: 0 });

  await lab.write((await lab.progress().attempts())[0], 'Fewer, larger orders.');
  await lab.run('leaving');
  await home.run('asked');
  expect(await ours.answers(), 'the PC with older answers keeps quiet').toEqual(['Fewer, larger orders.']);

  const fresh = await anotherPc(lab);
  await fresh.copyFrom(home);
  await fresh.copyFrom(lab);
  const before = { ...proxy.billed };
  await fresh.run('start');
  // The list of classes, the assignment and the class; and the console's document.
  expect([proxy.billed.reads - before.reads, proxy.billed.writes - before.writes]).toEqual([3, 1]);
  expect(await fresh.waiting()).toBe(0);
  expect((await fresh.work()).deliveries.map(({ receipt }) => receipt!.number).sort((a, b) => a - b)).toEqual([
    1, 2, 3, 4,
  ]);
});

test('answers wait for a pause in the typing, and the class ends with the last that were written', async () => {
  const ours = await aClass(teacher, beans);
  const ada = await aMember(proxy.school, ours.code);
  const attempt = await ada.play(beans);
  await ada.run();
  for (const text of ['A', 'An', 'Answer']) {
    await ada.write(attempt, text);
    await ada.run('change', 0.1);
  }
  expect([await ours.answers(), await ada.waiting()]).toEqual([[], 1]);
  await ada.run('timer', 0.5);
  expect([await ours.answers(), await ada.waiting()]).toEqual([['Answer'], 0]);

  const lostReply = async (text: string) => {
    await ada.write(attempt, text);
    proxy.set('cut-after');
    await expect(ada.run('leaving')).rejects.toThrow('cannot be reached');
    proxy.set('pass');
  };
  await lostReply('Second');
  await ada.run();
  await lostReply('Third');
  await ada.write(attempt, 'Second');
  await ada.run();
  expect(await ours.answers()).toEqual(['Answer', 'Second', 'Third', 'Second']);

  ada.clock.now = beans.due - MINUTE;
  await ada.write(attempt, 'Just in time');
  await ada.run();
  expect((await ours.answers()).at(-1)).toBe('Just in time');
});

test('attempts that a full disk refuses reach the class all the same, and once', async () => {
  const ours = await aClass(teacher, beans);
  const ada = await aMember(proxy.school, ours.code);
  const { store, profile } = ada.session;
  const elsewhere = at(await onAnotherPc(ada.session));
  const records = [await elsewhere.play(beans), await elsewhere.play(beans)];
  const progress = holdingFailedWrites(ada.progress(), store.held, { profile, game: 'factory' });
  const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  for (const record of records) await expect(progress.finishAttempt(record)).rejects.toThrow('no room');
  const since = proxy.log.length;
  for (const occasion of ['change', 'timer'] as const) await expect(ada.run(occasion)).rejects.toThrow('no room');
  expect([commits(since), await ours.counts(), await ada.waiting()]).toEqual([2, [2], 0]);
  full.mockRestore();
  await ada.run();
  expect(await shelfOf(ada.session, RECEIPTS_SHELF).all()).toHaveLength(2);
});

test('an attempt played in time and received late is not the best, and a new account gets no new attempts', async () => {
  const past = anAssignment({ id: 'aaaaaaaaaaaa', due: START + 60 * MINUTE, attemptLimit: 3 });
  const ours = await aClass(teacher, past);
  const ada = await aMember(school, ours.code);
  await ada.play(past);
  await ada.play(past);
  expect((await ada.work()).best).toBeDefined();
  await ada.run();
  expect((await ada.work()).best).toBeUndefined();

  await eraseClassData(ada.session);
  const { auth } = ada.session.connection;
  await auth.currentUser!.delete();
  await createUserWithEmailAndPassword(auth, ada.email, PASSWORD);
  const again = at(await onAnotherPc(ada.session));
  await joinClass(again.session, ours.code);
  await again.run('start');
  const work = await again.work();
  expect(work).toMatchObject({ attempts: [], away: 2, left: 1 });
  expect(termsOf(await again.enrolments(), work.key)).toMatchObject({ forClass: true, attemptsCounted: 2 });
  await again.play(past);
  await again.run();
  expect((await ours.attempts()).map(({ number }) => number)).toEqual([3]);
});

test('the console’s document is flat, keeps its pace, and never goes back from a PC that knows less', async () => {
  const ours = await aClass(teacher, beans);
  const ada = await aMember(school, ours.code);
  const summary = async () => (await ours.stored('students')).get(ada.email);
  const whole = (value: number) => ({ integerValue: String(value) });
  const first = {
    format: whole(1),
    uid: { stringValue: ada.session.account$.value.uid },
    name: { stringValue: 'Ada Lovelace' },
    email: { stringValue: ada.email },
    emailVerified: { booleanValue: false },
    levelsCompleted: whole(0),
    stars: whole(0),
    minutesPlayed: whole(0),
    lastPlayed: { nullValue: null },
  };
  expect(await summary()).toEqual(first);

  await ada
    .progress()
    .finishAttempt(anAttempt({ id: 'early', level: 'desk-lamps', won: false, score: 0, stars: 0, finishedAt: START }));
  await ada.run();
  const early = await summary();
  expect(early, 'a visit’s first result waits for nothing').toMatchObject({ deskLampsAttempts: whole(1) });

  const results = [
    ['factory', 'bird-boxes', true, 310.256, 2],
    ['factory', 'bird-boxes', false, 900, 0],
    ['factory', 'coffee-beans', true, -2500, 1],
    ['factory', 'homework-bbbbbbbbbbbb-4-coffee-beans', true, -2100, 3],
    ['factory', 'file-0123456789abcdef', true, 1e9, 3],
    ['frenzy', 'shift', false, 40, 0],
    ['sheepdog', 'one', true, 7, 2],
    ['sheepdog', 'two', true, 9, 1],
  ] as const;
  for (const [index, [game, level, won, score, stars]] of results.entries()) {
    await ada.progress(game).finishAttempt(anAttempt({ id: `r${index}`, level, won, score, stars, finishedAt: START }));
  }
  await ada.progress().putSave(aSave({ savedAt: START + MINUTE }));
  ada.clock.minutes = 41.7;
  await ada.run('change', 2);
  expect(await summary()).toEqual(early);
  await ada.run('timer', 1);
  const second = {
    ...first,
    levelsCompleted: whole(2),
    stars: whole(5),
    minutesPlayed: whole(41),
    lastPlayed: { timestampValue: '2020-01-06T09:01:00Z' },
    birdBoxesBestScore: { doubleValue: 310.26 },
    birdBoxesStars: whole(2),
    birdBoxesAttempts: whole(2),
    coffeeBeansBestScore: whole(-2100),
    coffeeBeansStars: whole(3),
    coffeeBeansAttempts: whole(2),
    deskLampsStars: whole(0),
    deskLampsAttempts: whole(1),
    frenzyBestScore: whole(40),
    frenzyStars: whole(0),
    frenzyAttempts: whole(1),
    frenzyWins: whole(0),
    sheepdogBestScore: whole(9),
    sheepdogStars: whole(3),
    sheepdogAttempts: whole(2),
    sheepdogWins: whole(2),
  };
  expect(await summary()).toEqual(second);

  const behind = await anotherPc(ada);
  await behind.run('start');
  await behind.progress().finishAttempt(anAttempt({ level: 'bird-boxes', score: 5, finishedAt: START - MINUTE }));
  await behind.progress('frenzy').finishAttempt(anAttempt({ score: 55, stars: 0, won: false, finishedAt: 9 }));
  await behind.run('leaving');
  expect(await summary()).toEqual({ ...second, frenzyBestScore: whole(55) });
  const since = proxy.log.length;
  await behind.run('leaving');
  await behind.run('timer', 4);
  expect(proxy.log.slice(since)).toEqual([]);
});

test('a lesson on a fresh PC costs a student at most 35 writes and 45 reads', async () => {
  const week = anAssignment({ attemptLimit: 3, levels: builtIn('coffee-beans', 'frying-pans') });
  const ours = await aClass(teacher, week, anAssignment({ id: 'cccccccccccc' }));
  const ada = await anotherPc(await aMember(school, ours.code));
  const [before, since] = [{ ...proxy.billed }, proxy.log.length];
  await ada.run('start');
  let latest;
  for (let half = 1; half <= 100; half++) {
    ada.clock.minutes = half / 2;
    // Ten attempts, of which four are homework, each followed by two minutes of writing and a look at the page.
    const homework = half % 20 === 10 && half < 80;
    if (homework) latest = await ada.play(week, { level: week.levels[Number(half > 40)].id });
    else if (half % 10 === 0) await ada.progress().finishAttempt(anAttempt({ id: `f${half}`, score: half }));
    if (latest && half < 80 && half % 20 > 10 && half % 20 < 15) await ada.write(latest, `Words ${half}`);
    await ada.run(half % 20 === 16 ? 'asked' : 'timer', 0.5);
  }
  await ada.run('leaving');
  expect(await ours.counts()).toEqual([2, 2]);
  expect(commits(since)).toBeGreaterThan(8);
  // The rules look up the membership, and for an attempt its count too.
  const lookUps = proxy.log.slice(since).map(({ verb, body }) => {
    if (verb === 'commit') return body.includes('/attempts/') ? 2 : Number(body.includes('/answers/'));
    return Number(body.includes('"assignments"') || body.includes(`documents/classes/${ours.id}"`));
  });
  expect(proxy.billed.writes - before.writes).toBeLessThanOrEqual(35);
  expect(lookUps.reduce((a, b) => a + b, proxy.billed.reads - before.reads)).toBeLessThanOrEqual(45);
});
