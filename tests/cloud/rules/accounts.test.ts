import {
  Timestamp,
  collection,
  deleteDoc,
  doc,
  getDoc,
  getDocs,
  serverTimestamp,
  setDoc,
} from 'firebase/firestore/lite';
import { beforeAll, expect, test } from 'vitest';
import { LONGEST } from '../../../src/cloud/accounts/details';
import { RECENT_VISITS } from '../../../src/cloud/accounts/visits';
import { connect, type Connection } from '../../../src/cloud/connection';
import type { Session } from '../../../src/cloud/session';
import { aSchool, aUser } from '../emulators';

const REFUSED = { code: 'permission-denied' };
const LINE = '2026-11-03T09:00Z sign-in 1a2b3c4d 2400';
let ada: Session;
let strangers: Connection[];

beforeAll(async () => {
  const school = await aSchool();
  ada = await aUser(school, 'Ada');
  strangers = [(await aUser(school, 'Bob', { verified: true })).connection, connect(school)];
});

const adas = ({ db } = ada.connection) => doc(db, 'users', ada.account$.value.uid);

/** The largest that is allowed. */
function aDocument(fields: object = {}) {
  const details = Object.fromEntries(Object.entries(LONGEST).map(([field, longest]) => [field, 'é'.repeat(longest)]));
  const activity = { signIns: 1, activeSeconds: 60, minutesPlayed: 1, visits: Array(RECENT_VISITS).fill(LINE) };
  const all = { format: 1, email: ada.account$.value.email, ...details, ...activity, lastSeen: serverTimestamp() };
  return Object.fromEntries(Object.entries({ ...all, ...fields }).filter(([, value]) => value !== undefined));
}

test('only its owner makes, reads, changes and deletes a user’s document, and nobody lists them', async () => {
  const everyUse = (connection: Connection) => [
    () => setDoc(adas(connection), aDocument()),
    () => getDoc(adas(connection)),
    () => setDoc(adas(connection), aDocument({ visits: [], lastName: '' })),
    () => deleteDoc(adas(connection)),
  ];
  for (const [step, use] of everyUse(ada.connection).entries()) {
    for (const stranger of strangers) await expect(everyUse(stranger)[step]()).rejects.toMatchObject(REFUSED);
    await use();
  }
  const bobs = aDocument({ email: strangers[0].auth.currentUser!.email });
  await expect(setDoc(adas(strangers[0]), bobs)).rejects.toMatchObject(REFUSED);
  await expect(getDocs(collection(ada.connection.db, 'users'))).rejects.toMatchObject(REFUSED);
});

test.each<[string, object]>([
  ...Object.entries(LONGEST).map(([field, most]): [string, object] => [
    `a long ${field}`,
    { [field]: 'é'.repeat(most + 1) },
  ]),
  ['no name', { name: '' }],
  ['another’s email', { email: 'bob@example.edu' }],
  ['another format', { format: 2 }],
  ['a further field', { admin: true }],
  ['a missing field', { country: undefined }],
  ['a negative count', { signIns: -1 }],
  ['too many seconds', { activeSeconds: 1e9 + 1 }],
  ['minutes as text', { minutesPlayed: '1' }],
  ['a time of its own', { lastSeen: Timestamp.fromMillis(0) }],
  ['one visit too many', { visits: Array(RECENT_VISITS + 1).fill(LINE) }],
  ['a visit with more in it', { visits: [`${LINE} and more`] }],
  ['a visit that is no text', { visits: [{ line: LINE }] }],
])('a user’s document with %s is refused', async (_, fields) => {
  await expect(setDoc(adas(), aDocument(fields))).rejects.toMatchObject(REFUSED);
});
