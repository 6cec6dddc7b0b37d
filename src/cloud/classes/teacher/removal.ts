/** Deleting from a class. Each step can be repeated, so after a failure the whole is simply run again. */
import {
  collection,
  deleteDoc,
  doc,
  getCount,
  getDocs,
  limit,
  query,
  where,
  writeBatch,
  type Query,
} from 'firebase/firestore/lite';
import { answered } from '../../errors';
import { deleteParcel } from '../../parcel';
import type { Session } from '../../session';
import { deleteClassTables } from '../../tables/leaving';
import { studentId } from '../documents';
import { closeJoining } from './classes';
import { partsIn, textOf } from './reading';

/** With their parts, these stay under the 500 writes of one commit. */
const PAGE = 60;
/** Real milliseconds. A page of attempts may be megabytes. */
const PATIENCE_MS = 90_000;
/** Members go first, since only they can add to the rest. */
const COLLECTIONS = ['members', 'shared', 'students', 'assignments', 'levels', 'answers', 'attempts', 'counts'];

async function deleteAll(
  { connection: { db } }: Session,
  found: Query,
  onDeleted?: (count: number) => void,
): Promise<void> {
  for (;;) {
    const { docs } = await answered(getDocs(query(found, limit(PAGE))), PATIENCE_MS);
    if (docs.length === 0) return;
    const batch = writeBatch(db);
    for (const stored of docs)
      deleteParcel(batch, stored.ref, stored.ref.parent.id === 'attempts' ? partsIn(stored.data()) : 0);
    await answered(batch.commit());
    onDeleted?.(docs.length);
    if (docs.length < PAGE) return;
  }
}

/** Either may be empty, if it is not known. */
export interface Leaver {
  uid: string;
  email: string;
}

/** Their counts stay, so joining again frees no attempt. Work that stays keeps the flat document, which names it. */
export async function removeStudent(
  session: Session,
  classId: string,
  { uid, email }: Leaver,
  withWork: boolean,
): Promise<void> {
  const { db } = session.connection;
  const theirs = (name: string, field: string, value: string): Query =>
    query(collection(db, 'classes', classId, name), where(field, '==', value));
  for (const name of uid ? ['members', 'shared'] : [])
    await answered(deleteDoc(doc(db, 'classes', classId, name, uid)));
  // An account that was deleted and made again has the same email and another uid.
  const attempts = email ? theirs('attempts', 'email', email) : theirs('attempts', 'uid', uid);
  if (withWork) {
    const { docs } = await answered(getDocs(attempts), PATIENCE_MS);
    for (const sender of new Set([uid, ...docs.map((stored) => textOf(stored.get('uid')))])) {
      await deleteAll(session, theirs('answers', 'uid', sender));
    }
    await deleteAll(session, attempts);
  } else if ((await answered(getCount(attempts))).data().count > 0) return;
  // Last, so that after a failure they are still listed.
  if (email) await answered(deleteDoc(doc(db, 'classes', classId, 'students', studentId(email))));
}

/** All but the class's own document, which the rules need until the end. `onProgress` hears the documents so far. */
export async function emptyClass(
  session: Session,
  classId: string,
  onProgress?: (deleted: number) => void,
): Promise<void> {
  await closeJoining(session, classId);
  let deleted = 0;
  for (const name of COLLECTIONS) {
    await deleteAll(session, collection(session.connection.db, 'classes', classId, name), (count) => {
      deleted += count;
      onProgress?.(deleted);
    });
  }
  await deleteClassTables(session, classId);
}

export async function deleteEmptyClass({ connection }: Session, classId: string): Promise<void> {
  await answered(deleteDoc(doc(connection.db, 'classes', classId)));
}
