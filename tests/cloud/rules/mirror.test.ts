import { Bytes, collection, deleteDoc, doc, getDoc, getDocs, writeBatch } from 'firebase/firestore/lite';
import { Timestamp, serverTimestamp, setDoc, type Firestore } from 'firebase/firestore/lite';
import { beforeAll, expect, test } from 'vitest';
import { connect } from '../../../src/cloud/connection';
import { MOST_PARTS } from '../../../src/cloud/parcel';
import { randomId } from '../../../src/kit/random-id';
import { aSchool, aUser } from '../emulators';

const REFUSED = { code: 'permission-denied' };
let own: Firestore, other: Firestore, nobody: Firestore, records: string;

beforeAll(async () => {
  const school = await aSchool();
  const [ada, ben] = await Promise.all([aUser(school, 'Ada'), aUser(school, 'Ben')]);
  [own, other, nobody] = [ada.connection.db, ben.connection.db, connect(school).db];
  records = `users/${ada.account$.value.uid}/records`;
});

const bytes = (count: number) => Bytes.fromUint8Array(new Uint8Array(count));
const anId = (kind = 'save') => `${kind}_${randomId(32)}`;

function put(id: string, changes: object = {}, parts: Record<string, object> = {}, db = own) {
  const signed = { writer: 'a'.repeat(16), pc: 'Chrome on Windows', receivedAt: serverTimestamp() };
  const parcel = { body: bytes(9), parts: 0, digest: 'a'.repeat(64) };
  const batch = writeBatch(db);
  batch.set(doc(db, records, id), { format: 1, kind: id.split('_')[0], revision: 1, ...signed, ...parcel, ...changes });
  for (const [part, fields] of Object.entries(parts)) batch.set(doc(db, records, id, 'parts', part), fields);
  return batch.commit();
}

test('only its owner writes, reads, lists or deletes a record or its parts', async () => {
  const id = anId();
  for (const act of [
    (db: Firestore) => put(id, { parts: 1 }, { 1: { body: bytes(9) } }, db),
    (db: Firestore) => put(id, { revision: 2 }, {}, db),
    (db: Firestore) => getDoc(doc(db, records, id)),
    (db: Firestore) => getDocs(collection(db, records)),
    (db: Firestore) => getDoc(doc(db, records, id, 'parts/1')),
    (db: Firestore) => deleteDoc(doc(db, records, id, 'parts/1')),
    (db: Firestore) => deleteDoc(doc(db, records, id)),
  ]) {
    for (const db of [other, nobody]) await expect(act(db)).rejects.toMatchObject(REFUSED);
    await act(own);
  }
});

test('a revision rises by exactly one, and an attempt cannot be edited', async () => {
  for (const kind of ['level', 'amendment', 'paper', 'settings', 'save']) {
    const id = anId(kind);
    await put(id);
    for (const revision of [1, 3]) await expect(put(id, { revision })).rejects.toMatchObject(REFUSED);
    await put(id, { revision: 2 });
  }
  const id = anId('attempt');
  await put(id);
  for (const revision of [1, 2]) await expect(put(id, { revision })).rejects.toMatchObject(REFUSED);
});

test('shapes and sizes are bounded', async () => {
  await put(anId(), { body: bytes(900_000), parts: MOST_PARTS, pc: 'x'.repeat(60) });
  for (const change of [
    { extra: 1 },
    { format: 2 },
    { kind: 'paper' },
    { revision: 2 },
    { writer: 'me' },
    { pc: 'x'.repeat(61) },
    { receivedAt: Timestamp.now() },
    { body: bytes(900_001) },
    { body: 'text' },
    { parts: MOST_PARTS + 1 },
    { digest: 'short' },
  ]) {
    await expect(put(anId(), change), Object.keys(change)[0]).rejects.toMatchObject(REFUSED);
  }
  for (const id of [anId('note'), 'save_one']) await expect(put(id)).rejects.toMatchObject(REFUSED);
});

test('a part is written only with its record, which must count it', async () => {
  const [id, part] = [anId('attempt'), { body: bytes(9) }];
  await expect(put(id, { parts: 1 }, { 2: part })).rejects.toMatchObject(REFUSED);
  await expect(put(id, { parts: 1 }, { 1: { ...part, extra: 1 } })).rejects.toMatchObject(REFUSED);
  await put(id, { parts: 1 }, { 1: part });
  await expect(setDoc(doc(own, records, id, 'parts/1'), part)).rejects.toMatchObject(REFUSED);
});
