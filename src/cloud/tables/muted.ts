/** Whom a player has muted. It is kept with the account, so it holds at every table and on every PC. */
import { arrayRemove, arrayUnion, doc, getDoc, setDoc, type DocumentReference } from 'firebase/firestore/lite';
import { TABLE_FORMAT } from '../../kit/table';
import { answered } from '../errors';
import type { Session } from '../session';
import { uidOf } from './documents';

/** The rules hold the same figure. */
const MOST_MUTED = 200;

export function mutedRef(session: Session): DocumentReference {
  return doc(session.connection.db, 'users', uidOf(session), 'chat', 'muted');
}

export async function fetchMuted(session: Session): Promise<string[]> {
  const uids: unknown = (await answered(getDoc(mutedRef(session)))).get('uids');
  return Array.isArray(uids) ? uids.filter((uid) => typeof uid === 'string') : [];
}

/** Past the limit, whoever was muted longest ago is heard again. */
export async function mute(session: Session, uid: string, muted: boolean): Promise<void> {
  const before = muted ? await fetchMuted(session) : [];
  const added = before.length < MOST_MUTED ? arrayUnion(uid) : [...before.slice(1), uid];
  const uids = muted ? added : arrayRemove(uid);
  await answered(setDoc(mutedRef(session), { format: TABLE_FORMAT, uids }, { merge: true }));
}
