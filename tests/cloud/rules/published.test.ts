import { Bytes, collection, deleteDoc, doc, getDoc, getDocs, limit, query } from 'firebase/firestore/lite';
import { Timestamp, serverTimestamp, setDoc } from 'firebase/firestore/lite';
import { beforeAll, expect, test } from 'vitest';
import { connect } from '../../../src/cloud/connection';
import type { SchoolSettings } from '../../../src/cloud/school-settings';
import type { Session } from '../../../src/cloud/session';
import { aSchool, aUser, setInConsole } from '../emulators';

const REFUSED = { code: 'permission-denied' };
let school: SchoolSettings, admin: Session, unverified: Session, student: Session;

beforeAll(async () => {
  school = await aSchool();
  [admin, unverified, student] = await Promise.all([
    aUser(school, 'Ada', { verified: true }),
    aUser(school, 'Una'),
    aUser(school, 'Sam', { verified: true }),
  ]);
  for (const { account$ } of [admin, unverified]) await setInConsole(school, `admins/${account$.value.email}`);
});

function put({ connection: { db } }: Session, changes: object = {}, id = 'factory_mugs') {
  const parcel = { body: Bytes.fromUint8Array(new Uint8Array(900)), parts: 0, digest: 'a'.repeat(64) };
  const fields = { format: 1, game: 'factory', title: 'Mugs', publishedAt: serverTimestamp(), withdrawn: false };
  return setDoc(doc(db, 'levels', id), { ...fields, ...parcel, ...changes });
}

test('only a listed, verified administrator publishes, and nobody deletes', async () => {
  await put(admin);
  await put(admin, { withdrawn: true });
  await expect(put(student)).rejects.toMatchObject(REFUSED);
  await expect(put(unverified)).rejects.toMatchObject(REFUSED);
  await expect(deleteDoc(doc(admin.connection.db, 'levels/factory_mugs'))).rejects.toMatchObject(REFUSED);
});

test.each([
  [{ extra: 1 }],
  [{ format: 2 }],
  [{ game: 'sheepdog' }],
  [{ title: 'x'.repeat(201) }],
  [{ publishedAt: Timestamp.fromMillis(0) }],
  [{ withdrawn: 'no' }],
  [{ parts: 1 }],
  [{ body: Bytes.fromUint8Array(new Uint8Array(900_001)) }],
])('a level out of shape is refused (%#)', async (changes) => {
  await expect(put(admin, changes)).rejects.toMatchObject(REFUSED);
});

test('a guest reads the levels, a page at a time', async () => {
  const levels = collection(connect(school).db, 'levels');
  await expect(getDocs(query(levels, limit(50)))).resolves.toBeDefined();
  await expect(getDocs(query(levels, limit(51)))).rejects.toMatchObject(REFUSED);
  await expect(getDocs(levels)).rejects.toMatchObject(REFUSED);
});

test('only the console edits the administrators, and each user may ask only about themself', async () => {
  const entry = (asker: Session, about: Session) => doc(asker.connection.db, 'admins', about.account$.value.email);
  expect((await getDoc(entry(admin, admin))).exists()).toBe(true);
  expect((await getDoc(entry(student, student))).exists()).toBe(false);
  await expect(getDoc(entry(student, admin))).rejects.toMatchObject(REFUSED);
  await expect(getDocs(collection(admin.connection.db, 'admins'))).rejects.toMatchObject(REFUSED);
  await expect(setDoc(entry(student, student), {})).rejects.toMatchObject(REFUSED);
  await expect(setDoc(entry(admin, student), {})).rejects.toMatchObject(REFUSED);
});
