/** All that a student has in any class, those that they have left included. The counts name nobody, and stay. */
import { Timestamp, collection, deleteDoc, getDoc, getDocs, query, where, writeBatch } from 'firebase/firestore/lite';
import type { DocumentData, QueryDocumentSnapshot } from 'firebase/firestore/lite';
import { answered } from '../../errors';
import { ParcelFault, deleteParcel, openParcel, type ParcelFields } from '../../parcel';
import type { Session } from '../../session';
import { exportShared } from '../../shared/own-data';
import { sharedRef } from '../../shared/sharing';
import { studentId } from '../documents';
import { everJoined, inClass, joinedRef, memberRef } from './joined';
import { forgetNotes } from './notes';

/** With their parts, these stay under 500 writes. */
const PARCELS_IN_A_COMMIT = 60;
/** Milliseconds. A term's work comes in one answer. */
const PATIENCE_MS = 90_000;

/** Plain JSON, with times as ISO text. */
export interface ClassData {
  class: string;
  joined: unknown;
  member: unknown;
  summary: unknown;
  attempts: unknown[];
  answers: unknown[];
  sharedLevels: object[];
}

async function sentTo(session: Session, classId: string, kind: string): Promise<QueryDocumentSnapshot[]> {
  const all = collection(inClass(session, classId), kind);
  return (await answered(getDocs(query(all, where('uid', '==', session.account$.value.uid))), PATIENCE_MS)).docs;
}

function plain(value: unknown): unknown {
  if (value instanceof Timestamp) return value.toDate().toISOString();
  if (!(value instanceof Object)) return value ?? null;
  return Object.fromEntries(Object.entries(value).map(([name, field]) => [name, plain(field)]));
}

async function unpacked({ connection }: Session, sent: QueryDocumentSnapshot): Promise<unknown> {
  const { body: _body, parts: _parts, digest: _digest, ...fields }: DocumentData = sent.data();
  const content = await openParcel(connection.db, sent.ref.path, sent.data() as ParcelFields).catch((error) => {
    if (error instanceof ParcelFault) return error.message;
    throw error;
  });
  return { id: sent.id, ...(plain(fields) as object), content };
}

export async function exportClassData(session: Session): Promise<ClassData[]> {
  const classes: ClassData[] = [];
  for (const [id, joined] of await everJoined(session)) {
    const refs = [memberRef(session, id), inClass(session, id, 'students', studentId(session.account$.value.email))];
    const [member, summary] = await Promise.all(refs.map(async (ref) => plain((await answered(getDoc(ref))).data())));
    const opened = async (kind: string): Promise<unknown[]> =>
      Promise.all((await sentTo(session, id, kind)).map((sent) => unpacked(session, sent)));
    const [attempts, answers, sharedLevels] = await Promise.all([
      opened('attempts'),
      opened('answers'),
      exportShared(session, id),
    ]);
    classes.push({ class: id, joined: plain(joined), member, summary, attempts, answers, sharedLevels });
  }
  return classes;
}

/** Safe to repeat after a failure: the document that leads to a class goes last. */
export async function eraseClassData(session: Session): Promise<void> {
  const { db } = session.connection;
  for (const id of (await everJoined(session)).keys()) {
    // First, so that no other PC can send more meanwhile.
    const summary = inClass(session, id, 'students', studentId(session.account$.value.email));
    await answered(
      writeBatch(db).delete(memberRef(session, id)).delete(summary).delete(sharedRef(session, id)).commit(),
    );
    const sent = [...(await sentTo(session, id, 'attempts')), ...(await sentTo(session, id, 'answers'))];
    while (sent.length > 0) {
      const batch = writeBatch(db);
      for (const one of sent.splice(0, PARCELS_IN_A_COMMIT)) deleteParcel(batch, one.ref, one.get('parts') as number);
      await answered(batch.commit());
    }
    await answered(deleteDoc(joinedRef(session, id)));
  }
  await forgetNotes(session);
}
