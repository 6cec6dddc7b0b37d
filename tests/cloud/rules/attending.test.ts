/** The rules for a student's side of a class. Each refused write differs from an allowed one in one thing. */
import { createUserWithEmailAndPassword } from 'firebase/auth';
import { Bytes, GeoPoint, collection, deleteField, doc, getDoc, getDocs, query } from 'firebase/firestore/lite';
import { serverTimestamp, where, writeBatch } from 'firebase/firestore/lite';
import { beforeAll, expect, test } from 'vitest';
import { countId, hexDigest } from '../../../src/cloud/classes/documents';
import { joinClass } from '../../../src/cloud/classes/student/joining';
import { eraseClassData } from '../../../src/cloud/classes/student/own-data';
import { closeJoining, createClass } from '../../../src/cloud/classes/teacher/classes';
import { connect } from '../../../src/cloud/connection';
import { isRefusal } from '../../../src/cloud/errors';
import type { SchoolSettings } from '../../../src/cloud/school-settings';
import type { Session } from '../../../src/cloud/session';
import { PASSWORD, aSchool, aUser, inConsole, setInConsole } from '../emulators';

type Someone = Pick<Session, 'connection'>;
type Fields = Record<string, unknown>;
type Writes = Record<string, Fields | null>;

let school: SchoolSettings;
let [teacher, rival, ada, ben, outsider]: Session[] = [];
let nobody: Someone;
let ours: { id: string; code: string };

beforeAll(async () => {
  school = await aSchool();
  nobody = { connection: connect(school) };
  const names = ['Tess', 'Rita', 'Ada', 'Ben', 'Otto'];
  [teacher, rival, ada, ben, outsider] = await Promise.all(
    names.map((name, index) => aUser(school, name, { verified: index < 2 })),
  );
  [ours] = await Promise.all([createClass(teacher, 'Ours'), createClass(rival, 'Theirs')]);
  await Promise.all([joinClass(ada, ours.code), joinClass(ben, ours.code)]);
});

const uidOf = ({ connection }: Someone) => connection.auth.currentUser!.uid;
const emailOf = ({ connection }: Someone) => connection.auth.currentUser!.email!;
const at = (path: string) => `classes/${ours.id}/${path}`;
const joinedAt = (who: Someone, id = ours.id) => `users/${uidOf(who)}/classes/${id}`;

const allows = (request: Promise<unknown>) =>
  request.then(
    () => true,
    (error: unknown) => (isRefusal(error) ? false : Promise.reject(error)),
  );
const gets = ({ connection }: Someone, path: string) => allows(getDoc(doc(connection.db, path)));
const lists = ({ connection }: Someone, path: string, of?: Someone) =>
  allows(getDocs(query(collection(connection.db, path), ...(of ? [where('uid', '==', uidOf(of))] : []))));

/** In one commit. `null` deletes, and a field that is `undefined` is left out. */
function writes({ connection: { db } }: Someone, all: Writes, merge = false) {
  const batch = writeBatch(db);
  for (const [path, data] of Object.entries(all)) {
    const fields = Object.entries(data ?? {}).filter(([, value]) => value !== undefined);
    if (data) batch.set(doc(db, path), Object.fromEntries(fields), { merge });
    else batch.delete(doc(db, path));
  }
  return allows(batch.commit());
}
const merges = (who: Someone, path: string, fields: Fields) => writes(who, { [path]: fields }, true);

async function expectRefused(cases: Record<string, () => Promise<boolean>>) {
  const allowed: string[] = [];
  for (const [name, attempt] of Object.entries(cases)) if (await attempt()) allowed.push(name);
  expect(allowed).toEqual([]);
}

/** Each of these changes, made on its own. */
function each(changes: Fields[], attempt: (change: Fields) => Promise<boolean>) {
  const name = (change: Fields, index: number) => `${index}: ${Object.keys(change).join().slice(0, 60)}`;
  return Object.fromEntries(changes.map((change, index) => [name(change, index), () => attempt(change)]));
}

/** Who may, of the teacher, Ada, her classmate, an outsider, another teacher and someone not signed in. */
async function whoMay(attempt: (who: Someone) => Promise<boolean>) {
  const everyone = Object.entries({ teacher, ada, ben, outsider, rival, nobody });
  const may = await Promise.all(everyone.map(([, who]) => attempt(who)));
  return everyone.filter((_, index) => may[index]).map(([name]) => name);
}

const ASSIGNMENT = '0123456789ab';
const bytes = (length: number) => Bytes.fromUint8Array(new Uint8Array(length));
const parcel = { format: 1, body: bytes(10), parts: 0, digest: 'a'.repeat(64) };
const long = (length: number) => 'x'.repeat(length);
const countAt = (who: Someone, level: string) => at(`counts/${countId(emailOf(who), ASSIGNMENT, level)}`);
const attemptAt = (who: Someone, id: string) => at(`attempts/${uidOf(who)}_${id}`);

function sending(who: Someone, level: string, id: string, number: number, attempt: Fields = {}, count: Fields = {}) {
  const receivedAt = serverTimestamp();
  const fields = { uid: uidOf(who), email: emailOf(who), assignment: ASSIGNMENT, level, number, receivedAt };
  const last = hexDigest(`${uidOf(who)}_${id}`);
  return {
    [attemptAt(who, id)]: { ...parcel, ...fields, finishedAt: 5, edition: 1, ...attempt },
    [countAt(who, level)]: { format: 1, count: number, last, at: receivedAt, ...count },
  };
}

function joining(who: Someone, { id, code }: typeof ours, joined: Fields = {}, member: Fields = {}): Writes {
  const shared = { format: 1, name: 'A name', joinedAt: serverTimestamp() };
  const own = { teacher: 'Tess', student: 'A name', code, left: false, received: {}, last: '' };
  return {
    [joinedAt(who, id)]: { ...shared, ...own, ...joined },
    [`classes/${id}/members/${uidOf(who)}`]: { ...shared, ...member },
  };
}

test('joining takes the class’s code of the day, and documents of the right shape', async () => {
  const other = await createClass(teacher, 'Another');
  const [joined, member] = Object.entries(joining(ben, other)).map(([path, data]) => ({ [path]: data }));
  await expectRefused({
    ...each(
      [
        { code: ours.code },
        { code: null },
        { name: long(81) },
        { teacher: '' },
        { student: long(101) },
        { left: true },
        { received: { a: 1 } },
        { last: long(65) },
        { joinedAt: new Date() },
        { format: 2 },
        { more: 1 },
      ],
      (change) => writes(ben, joining(ben, other, change)),
    ),
    ...each([{ name: '' }, { name: long(101) }, { joinedAt: new Date() }, { email: 'a@b' }], (change) =>
      writes(ben, joining(ben, other, {}, change)),
    ),
    'only the member': () => writes(ben, member),
    'only the student’s own note': () => writes(ben, joined),
    'for someone else': () => writes(ada, joining(ben, other)),
    'by the teacher': () => writes(teacher, joining(ben, other)),
  });
  expect(await writes(ben, joining(ben, other))).toBe(true);
  await closeJoining(teacher, other.id);
  await expectRefused({
    'once closed': () => writes(ada, joining(ada, other)),
    'with no code': () => writes(ada, joining(ada, other, { code: null })),
  });

  const path = `classes/${other.id}/members/${uidOf(ben)}`;
  await expectRefused({
    'a long name': () => merges(ben, path, { name: long(101) }),
    'a new time of joining': () => merges(ben, path, { joinedAt: serverTimestamp() }),
    'renamed by the teacher': () => merges(teacher, path, { name: 'Benjamin' }),
    'marked as left while a member': () => merges(ben, joinedAt(ben, other.id), { left: true }),
    'removed by another teacher': () => writes(rival, { [path]: null }),
    'removed by a classmate': () => writes(ada, { [at(`members/${uidOf(ben)}`)]: null }),
  });
  expect(await merges(ben, path, { name: 'Benjamin' })).toBe(true);
  expect(await writes(teacher, { [path]: null })).toBe(true);
  expect(await writes(ben, member)).toBe(false);
  expect(await merges(ben, joinedAt(ben, other.id), { left: true })).toBe(true);
});

test('a student’s list of receipts is their own, and takes one bounded entry at a time', async () => {
  const receipt = { number: 1, receivedAt: serverTimestamp(), answers: 'abc' };
  const notes = (last: string, received: Fields, who = ada) => merges(who, joinedAt(ada), { last, received });
  await expectRefused({
    ...each([{ number: '1' }, { receivedAt: 5 }, { answers: long(65) }, { more: 1 }], (change) =>
      notes('a', { a: { ...receipt, ...change } }),
    ),
    'two at once': () => notes('a', { a: receipt, b: receipt }),
    'not the one named': () => notes('b', { a: receipt }),
    'a long id': () => notes(long(65), { [long(65)]: receipt }),
    'by the teacher': () => notes('a', { a: receipt }, teacher),
  });
  expect(await notes('a', { a: receipt })).toBe(true);
  expect(await whoMay((who) => gets(who, joinedAt(ada)))).toEqual(['ada']);
  expect(await whoMay((who) => lists(who, `users/${uidOf(ada)}/classes`))).toEqual(['ada']);
});

test('an attempt comes from a member, with its count, at the server’s time, and is never edited', async () => {
  const level = 'beans';
  const [attempt] = Object.entries(sending(ada, level, 'a', 1));
  await expectRefused({
    ...each(
      [
        { receivedAt: new Date() },
        { uid: uidOf(ben) },
        { email: emailOf(ben) },
        { number: 2 },
        { level: 'another' },
        { assignment: 'ba9876543210' },
        { finishedAt: -1 },
        { edition: 'one' },
        { body: 'text' },
        { body: bytes(900_001) },
        { parts: 4 },
        { digest: 'short' },
        { format: 2 },
        { verified: true },
        { edition: undefined },
      ],
      (change) => writes(ada, sending(ada, level, 'a', 1, change)),
    ),
    'with no count': () => writes(ada, Object.fromEntries([attempt])),
    'with the count of another attempt': () => writes(ada, sending(ada, level, 'a', 1, {}, { last: hexDigest('b') })),
    'two under one number': () => writes(ada, { ...sending(ada, level, 'b', 1), ...sending(ada, level, 'a', 1) }),
    'a long id': () => writes(ada, sending(ada, level, long(65), 1)),
    'a long level': () => writes(ada, sending(ada, long(1001), 'a', 1)),
    'by an outsider': () => writes(outsider, sending(outsider, level, 'a', 1)),
    'for a classmate': () => writes(ben, sending(ada, level, 'a', 1)),
    'by the teacher': () => writes(teacher, sending(ada, level, 'a', 1)),
  });
  expect(await writes(ada, sending(ada, level, 'a', 1))).toBe(true);
  await expectRefused({
    'a resend': () => writes(ada, sending(ada, level, 'a', 1)),
    'a resend under the next number': () => writes(ada, sending(ada, level, 'a', 2)),
    'another under the same number': () => writes(ada, sending(ada, level, 'b', 1)),
    'an edit': () => merges(ada, attempt[0], { finishedAt: 4 }),
    'an edit by the teacher': () => merges(teacher, attempt[0], { finishedAt: 4 }),
    'deleted by a classmate': () => writes(ben, { [attempt[0]]: null }),
    'deleted by another teacher': () => writes(rival, { [attempt[0]]: null }),
  });
  expect(await writes(ada, { [attempt[0]]: null })).toBe(true);
  expect(await writes(ada, Object.fromEntries([attempt])), 'made again under its old number').toBe(false);
  expect(await writes(ada, sending(ada, level, 'b', 2))).toBe(true);
});

test('a large attempt’s parts come in its own commit, and no later', async () => {
  const part = (number: number, body: unknown = bytes(5)) => ({
    [`${attemptAt(ada, 'big')}/parts/${number}`]: { body },
  });
  const whole = sending(ada, 'large', 'big', 1, { parts: 2 });
  await expectRefused({
    'with no attempt': () => writes(ada, part(1)),
    'one too many': () => writes(ada, { ...whole, ...part(3) }),
    'too large': () => writes(ada, { ...whole, ...part(1, bytes(900_001)) }),
  });
  expect(await writes(ada, { ...whole, ...part(1) })).toBe(true);
  await expectRefused({ later: () => writes(ada, part(2)), edited: () => writes(ada, part(1, bytes(6))) });
  expect(await whoMay((who) => gets(who, Object.keys(part(1))[0]))).toEqual(['teacher', 'ada']);
});

test('a count only grows, by one, and outlasts its student’s account until the teacher deletes it', async () => {
  const cleo = await aUser(school, 'Cleo');
  const [email, path] = [emailOf(cleo), countAt(cleo, 'pans')];
  await joinClass(cleo, ours.code);
  expect(await writes(cleo, sending(cleo, 'pans', 'a', 2)), 'starting at 2').toBe(false);
  for (const number of [1, 2]) expect(await writes(cleo, sending(cleo, 'pans', `n${number}`, number))).toBe(true);
  const next = sending(cleo, 'pans', 'n3', 3)[path];
  await expectRefused({
    ...each([{ count: 1 }, { count: 2 }, { count: 4 }, { at: new Date() }, { last: 'x' }, { email }], (change) =>
      writes(cleo, { [path]: { ...next, ...change } }),
    ),
    'under an id of another shape': () => writes(cleo, { [`${path}0`]: { ...next, count: 1 } }),
    'raised by a classmate': () => writes(ben, { [path]: next }),
    'set by the teacher': () => writes(teacher, { [path]: next }),
    'deleted by the student': () => writes(cleo, { [path]: null }),
    'deleted by another teacher': () => writes(rival, { [path]: null }),
  });

  await eraseClassData(cleo);
  await cleo.connection.auth.currentUser!.delete();
  const again = { connection: connect(school) };
  await createUserWithEmailAndPassword(again.connection.auth, email, PASSWORD);
  expect(await writes(again, joining(again, ours))).toBe(true);
  expect(await writes(again, sending(again, 'pans', 'fresh', 1))).toBe(false);
  expect(await writes(again, sending(again, 'pans', 'fresh', 3))).toBe(true);
  expect(await writes(teacher, { [path]: null })).toBe(true);
});

function answering(who: Someone, mark: string, change: Fields = {}): Writes {
  const attempt = `${uidOf(who)}_a`;
  const fields = { uid: uidOf(who), assignment: ASSIGNMENT, attempt, receivedAt: serverTimestamp() };
  return { [at(`answers/${attempt}_${mark}`)]: { ...parcel, ...fields, ...change } };
}

test('written answers are added by their student, at the server’s time, and never edited', async () => {
  await expectRefused({
    ...each(
      [
        { receivedAt: new Date() },
        { uid: uidOf(ben) },
        { attempt: `${uidOf(ben)}_a` },
        { attempt: `${uidOf(ada)}_b` },
        { assignment: 'any' },
        { parts: 1 },
        { mark: 2 },
      ],
      (change) => writes(ada, answering(ada, 'm', change)),
    ),
    'a long id': () => writes(ada, answering(ada, long(65))),
    'by an outsider': () => writes(outsider, answering(outsider, 'm')),
    'for a classmate': () => writes(ben, answering(ada, 'm')),
  });
  expect(await writes(ada, answering(ada, 'm'))).toBe(true);
  expect(await writes(ada, answering(ada, 'm', { body: bytes(11) }))).toBe(false);
});

const summaryAt = (who: Someone) => at(`students/${emailOf(who)}`);
const results = (count: number) => Object.fromEntries(Array.from({ length: count }, (_, n) => [`level${n}Stars`, n]));

function aSummary(who: Someone, change: Fields = {}): Writes {
  const fixed = { format: 1, uid: uidOf(who), name: '12', email: emailOf(who), emailVerified: false, lastPlayed: null };
  const totals = { levelsCompleted: 1, stars: 3, minutesPlayed: 20 };
  return { [summaryAt(who)]: { ...fixed, ...totals, beansBestScore: -1234.56, ...change } };
}

test('the console’s document has plain numbers under plain names, and only so many', async () => {
  const notNumbers = ['text', '7', '12', '1,2', '', true, false, null, new Date(), [1], [], { a: 1 }, {}, bytes(1)];
  const refused = [
    ...[...notNumbers, new GeoPoint(1, 1), NaN, Infinity, long(500_000)].map((beansBestScore) => ({ beansBestScore })),
    ...['grade', 'Stars', '1Stars', 'a-bStars', 'aStars,bStars', `${long(41)}Stars`].map((name) => ({ [name]: 1 })),
    results(300),
    { uid: uidOf(ada) },
    { email: emailOf(ada) },
    { emailVerified: true },
    { name: long(101) },
    { name: undefined },
    { stars: -1 },
    { levelsCompleted: 1.5 },
    { minutesPlayed: '20' },
    { lastPlayed: 5 },
    { format: 2 },
  ];
  await expectRefused({
    ...each(refused, (change) => writes(ben, aSummary(ben, change))),
    'by an outsider': () => writes(outsider, aSummary(outsider)),
    'for a classmate': () => writes(ada, aSummary(ben)),
    'by the teacher': () => writes(teacher, aSummary(ben)),
    'under another id': () => writes(ben, { [at('students/ben')]: aSummary(ben)[summaryAt(ben)] }),
  });
  for (const change of [{ beansBestScore: undefined }, results(299), { [`${long(40)}Wins`]: 1e21, aStars: 1e-7 }]) {
    expect(await writes(ben, aSummary(ben, change))).toBe(true);
  }
  expect(await merges(ben, summaryAt(ben), { beansBestScore: 'text' })).toBe(false);

  const plays = (lastPlayed: Date | null) => merges(ben, summaryAt(ben), { lastPlayed });
  const times = [new Date(2000), new Date(1000), null, new Date('2200-01-01'), new Date(3000)];
  const taken = [];
  for (const time of times) taken.push(await plays(time));
  expect(taken).toEqual([true, false, false, true, true]);
});

test('what has been verified is the teacher’s alone to write, and all that the teacher can', async () => {
  const path = summaryAt(ada);
  expect(await writes(ada, aSummary(ada, { verified: 'All' }))).toBe(false);
  expect(await writes(ada, aSummary(ada))).toBe(true);
  expect(await merges(ada, path, { verified: 'All' })).toBe(false);
  const verifies = (who: Someone) => merges(who, path, { verified: who === teacher ? 'Some' : 'All' });
  expect(await whoMay(verifies)).toEqual(['teacher']);
  await expectRefused({
    changed: () => merges(ada, path, { verified: 'All' }),
    'taken out': () => merges(ada, path, { verified: deleteField() }),
    'written over': () => writes(ada, aSummary(ada)),
    'too long': () => merges(teacher, path, { verified: long(20_001) }),
    'not text': () => merges(teacher, path, { verified: 3 }),
    'with the stars': () => merges(teacher, path, { verified: 'All', stars: 4 }),
  });
  expect(await merges(ada, path, { stars: 4 })).toBe(true);
  expect((await inConsole(school, at('students'))).get(emailOf(ada))!.verified).toEqual({ stringValue: 'Some' });
  expect(await writes(ada, { [path]: null })).toBe(true);
  expect(await writes(ada, aSummary(ada, { verified: 'Some' }))).toBe(false);
});

test('classmates see names only, and outsiders and other teachers see nothing', async () => {
  const sent = { ...sending(ada, 'seen', 'seen', 1), ...answering(ada, 'seen'), ...aSummary(ada) };
  expect(await writes(ada, sent)).toBe(true);
  for (const path of Object.keys(sent)) {
    expect(await whoMay((who) => gets(who, path)), path).toEqual(['teacher', 'ada']);
    expect(await whoMay((who) => lists(who, path.replace(/\/[^/]+$/, ''))), path).toEqual(['teacher']);
  }
  for (const kind of ['attempts', 'answers']) {
    expect(await whoMay((who) => lists(who, at(kind), ada))).toEqual(['teacher', 'ada']);
  }
  expect(await whoMay((who) => lists(who, at('members')))).toEqual(['teacher', 'ada', 'ben']);
  expect(await whoMay((who) => gets(who, at(`members/${uidOf(ada)}`)))).toEqual(['teacher', 'ada', 'ben']);
  const member = await getDoc(doc(ben.connection.db, at(`members/${uidOf(ada)}`)));
  expect(Object.keys(member.data()!).sort()).toEqual(['format', 'joinedAt', 'name']);

  await setInConsole(school, at('notes/one'));
  expect(await whoMay((who) => gets(who, at('notes/one')))).toEqual([]);
});
