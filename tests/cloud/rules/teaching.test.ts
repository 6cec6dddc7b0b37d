/** The rules for classes, codes, assignments and levels. Each refused write differs from an allowed one in one thing. */
import { Bytes, collection, deleteDoc, doc, getDoc, getDocs, query, serverTimestamp } from 'firebase/firestore/lite';
import { setDoc, updateDoc, where, writeBatch } from 'firebase/firestore/lite';
import { beforeAll, expect, test } from 'vitest';
import { hexDigest } from '../../../src/cloud/classes/documents';
import { closeJoining, createClass, findClass, listClasses } from '../../../src/cloud/classes/teacher/classes';
import { renameClass, renewCode } from '../../../src/cloud/classes/teacher/classes';
import { connect, type Connection } from '../../../src/cloud/connection';
import { isRefusal } from '../../../src/cloud/errors';
import type { SchoolSettings } from '../../../src/cloud/school-settings';
import type { Session } from '../../../src/cloud/session';
import { aSchool, aUser, inConsole, setInConsole } from '../emulators';

type Someone = { connection: Connection };
type Writes = Record<string, object | null>;

let school: SchoolSettings;
let [owner, rival, student]: Session[] = [];
let nobody: Someone;
let [ours, theirs]: { id: string; code: string }[] = [];

beforeAll(async () => {
  school = await aSchool();
  nobody = { connection: connect(school) };
  [owner, rival, student] = await Promise.all([
    aUser(school, 'Olga', { verified: true }),
    aUser(school, 'Rita', { verified: true }),
    aUser(school, 'Sam'),
  ]);
  [ours, theirs] = await Promise.all([createClass(owner, 'Ours'), createClass(rival, 'Theirs')]);
  await setInConsole(school, `classes/${ours.id}/members/${student.account$.value.uid}`);
});

const allows = (request: Promise<unknown>) =>
  request.then(
    () => true,
    (error: unknown) => (isRefusal(error) ? false : Promise.reject(error)),
  );
const gets = ({ connection }: Someone, path: string) => allows(getDoc(doc(connection.db, path)));
const lists = ({ connection }: Someone, path: string) => allows(getDocs(collection(connection.db, path)));

/** In one commit. `null` deletes. */
function writes({ connection: { db } }: Someone, all: Writes) {
  const batch = writeBatch(db);
  for (const [path, data] of Object.entries(all)) {
    if (data) batch.set(doc(db, path), data);
    else batch.delete(doc(db, path));
  }
  return allows(batch.commit());
}

async function expectRefused(cases: Record<string, () => Promise<boolean>>) {
  const allowed = [];
  for (const [name, attempt] of Object.entries(cases)) if (await attempt()) allowed.push(name);
  expect(allowed).toEqual([]);
}

test('a class is made by a verified owner, with its code, in a bounded shape', async () => {
  const idFor = ({ account$ }: Session) => `new-${hexDigest(account$.value.uid).slice(0, 8)}`;
  const make = (who: Session, { id = idFor(who), code = 'ABCD2345', shown = {}, fields = {}, coded = {} } = {}) => {
    const both = { format: 1, name: 'n'.repeat(80), teacher: 't'.repeat(100), ...shown };
    return writes(who, {
      [`classes/${id}`]: { ...both, owner: who.account$.value.uid, code, createdAt: serverTimestamp(), ...fields },
      [`codes/${code}`]: { ...both, class: id, ...coded },
    });
  };
  await expectRefused({
    unverified: () => make(student),
    'for another owner': () => make(owner, { fields: { owner: rival.account$.value.uid } }),
    'under another’s id': () => make(owner, { id: idFor(rival) }),
    'a long id': () => make(owner, { id: 'x'.repeat(47) + idFor(owner) }),
    'a long name': () => make(owner, { shown: { name: 'n'.repeat(81) } }),
    'no name': () => make(owner, { shown: { name: '' } }),
    'a long teacher': () => make(owner, { shown: { teacher: 't'.repeat(101) } }),
    'another format': () => make(owner, { fields: { format: 2 } }),
    'a further field': () => make(owner, { fields: { notes: '' } }),
    'a further field in the code': () => make(owner, { coded: { notes: '' } }),
    'a chosen date': () => make(owner, { fields: { createdAt: new Date(0) } }),
    'a short code': () => make(owner, { code: 'ABCD234' }),
    'a code that is misread': () => make(owner, { code: 'ABCD234O' }),
    'a code that gives another name': () => make(owner, { coded: { name: 'Theirs' } }),
    'a code for another’s class': () => make(owner, { coded: { class: theirs.id } }),
    'a code in use': () => make(owner, { code: theirs.code }),
  });
  expect(await make(owner)).toBe(true);
  const path = `classes/${idFor(owner)}`;
  await expectRefused({
    'deleted by another': () => writes(rival, { [path]: null, 'codes/ABCD2345': null }),
    'deleted without its code': () => writes(owner, { [path]: null }),
  });
  expect(await writes(owner, { [path]: null, 'codes/ABCD2345': null })).toBe(true);
});

test('a teacher reads only their own classes, and a code is got but never listed', async () => {
  expect(await listClasses(owner)).toEqual([{ ...ours, name: 'Ours' }]);
  const readers = [owner, student, rival, nobody];
  const who = (read: (someone: Someone) => Promise<boolean>) => Promise.all(readers.map(read));
  const owned = where('owner', '==', owner.account$.value.uid);
  const listing = ({ connection: { db } }: Someone) => allows(getDocs(query(collection(db, 'classes'), owned)));
  expect(await who(listing)).toEqual([true, false, false, false]);
  expect(await who((one) => gets(one, `classes/${ours.id}`))).toEqual([true, true, false, false]);
  expect(await who((one) => gets(one, `codes/${ours.code}`))).toEqual([true, true, true, false]);
  for (const path of ['classes', 'codes']) expect(await who((one) => lists(one, path))).not.toContain(true);
  for (const name of ['students', 'attempts', 'answers', 'counts', 'levels']) {
    expect(await who((one) => lists(one, `classes/${ours.id}/${name}`)), name).toEqual([true, false, false, false]);
  }
  for (const one of [student, rival]) await expect(findClass(one, ours.id)).rejects.toThrow('another teacher’s');
});

test('only its owner changes a class or its code, and an old code is never left behind', async () => {
  const { id, code } = await createClass(owner, ' Ops \n 101 é ');
  expect(id).toMatch(/^ops-101-e-[\da-f]{14}$/);
  const change = ({ connection }: Someone, fields: object) =>
    allows(updateDoc(doc(connection.db, 'classes', id), { ...fields }));
  const coded = { format: 1, class: id, name: 'Ops 101 é', teacher: 'Olga' };
  await expectRefused({
    'renamed by another': () => change(rival, { name: 'Mine' }),
    'taken over': () => change(rival, { owner: rival.account$.value.uid }),
    'given away': () => change(owner, { owner: rival.account$.value.uid }),
    redated: () => change(owner, { createdAt: serverTimestamp() }),
    'closed, with its code left': () => change(owner, { code: null }),
    'its code written by another': () => writes(rival, { [`codes/${code}`]: coded }),
    'its code deleted by another': () => allows(deleteDoc(doc(rival.connection.db, 'codes', code))),
    'a second code': () => writes(owner, { 'codes/ABCD2346': coded }),
  });
  expect(await writes(owner, { [`codes/${code}`]: coded })).toBe(true);
  const codes = async () => [...(await inConsole(school, 'codes'))].filter(([, one]) => one.class.stringValue === id);
  await renameClass(owner, id, 'Ops 102');
  expect(await codes()).toMatchObject([[code, { name: { stringValue: 'Ops 102' } }]]);
  const renewed = await renewCode(owner, id);
  expect(renewed.code).not.toBe(code);
  expect((await codes()).map(([found]) => found)).toEqual([renewed.code]);
  await closeJoining(owner, id);
  expect(await codes()).toEqual([]);
  expect(await change(owner, { code: theirs.code })).toBe(false);
  await expect(renameClass(owner, id, 'n'.repeat(81))).rejects.toThrow('at most 80 characters');
  await expect(createClass(student, 'Mine')).rejects.toThrow('Verify your email');
});

test('assignments and levels are the owner’s to write, and the class’s to read', async () => {
  const digest = hexDigest('level');
  const bytes = (length: number) => Bytes.fromUint8Array(new Uint8Array(length));
  const parcel = { format: 1, title: 't'.repeat(200), body: bytes(3), parts: 0, digest };
  const papers: [string, object, Record<string, object>][] = [
    [
      'assignments/0123456789ab',
      { ...parcel, postedAt: serverTimestamp(), withdrawn: false },
      { 'a chosen time': { postedAt: new Date(0) }, 'withdrawn in words': { withdrawn: 'no' } },
    ],
    [`levels/${digest}`, { ...parcel, game: 'factory' }, { 'a long game': { game: 'g'.repeat(21) } }],
  ];
  for (const [name, data, own] of papers) {
    const path = `classes/${ours.id}/${name}`;
    const faults = {
      ...own,
      'a long title': { title: 't'.repeat(201) },
      'a large body': { body: bytes(900_001) },
      parts: { parts: 1 },
      'a further field': { notes: '' },
    };
    for (const [fault, fields] of Object.entries(faults)) {
      expect(await writes(owner, { [path]: { ...data, ...fields } }), fault).toBe(false);
    }
    expect(await writes(owner, { [`${path}0`]: data })).toBe(false);
    expect(await writes(owner, { [path]: data })).toBe(true);
    for (const other of [student, rival]) {
      expect([await writes(other, { [path]: data }), await writes(other, { [path]: null })]).toEqual([false, false]);
    }
    const readers = await Promise.all([owner, student, rival, nobody].map((one) => gets(one, path)));
    expect(readers).toEqual([true, true, false, false]);
    expect(await gets(student, `classes/${theirs.id}/${name}`)).toBe(false);
    expect(await writes(owner, { [path]: null })).toBe(true);
  }
  expect(await lists(student, `classes/${ours.id}/assignments`)).toBe(true);
  expect(await lists(student, `classes/${theirs.id}/assignments`)).toBe(false);
});

test('a collection that no feature has is denied, even to the owner', async () => {
  for (const path of ['notes', `classes/${ours.id}/notes`, `classes/${ours.id}/assignments/0123456789ab/parts`]) {
    expect(await allows(setDoc(doc(owner.connection.db, path, '1'), { format: 1 })), path).toBe(false);
    expect([await gets(owner, `${path}/1`), await lists(owner, path)], path).toEqual([false, false]);
  }
});
