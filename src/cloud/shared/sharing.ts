/** Sharing a level with a class, and taking it back. */
import { deleteField, doc, getDoc, serverTimestamp, setDoc, updateDoc } from 'firebase/firestore/lite';
import type { DocumentReference } from 'firebase/firestore/lite';
import { pack } from '../../kit/pack';
import { CLASS_LEVEL_BYTES } from '../../kit/share/link';
import type { ClassLevel } from '../../kit/share/port';
import { clipped } from '../classes/teacher/classes';
import { answered, codeOf } from '../errors';
import type { Session } from '../session';
import { SHARED_FORMAT, SHARED_LIMITS, entryId } from './documents';
import { mostLevels, type SharedNote } from './kept';

type Audience = Pick<SharedNote, 'id' | 'taught'>;

/** Left out, `uid` is the account's own. */
export function sharedRef(
  session: Session,
  classId: string,
  uid: string = session.account$.value.uid,
): DocumentReference {
  return doc(session.connection.db, 'classes', classId, 'shared', uid);
}

/** The rules take no other name. */
async function nameIn({ connection: { db }, account$ }: Session, { id, taught }: Audience): Promise<string> {
  const path = taught ? [id] : [id, 'members', account$.value.uid];
  const name: unknown = (await answered(getDoc(doc(db, 'classes', ...path)))).get(taught ? 'teacher' : 'name');
  if (typeof name !== 'string') throw new Error('You are no longer in this class. Join it again under Homework.');
  return name;
}

export async function shareLevel(
  session: Session,
  audience: Audience,
  level: { game: string; title: string; text: string },
): Promise<void> {
  const packed = level.text.length > CLASS_LEVEL_BYTES ? undefined : pack(level.text);
  if (!packed || packed.length > SHARED_LIMITS.packCharacters || new Blob([level.text]).size > CLASS_LEVEL_BYTES) {
    throw new Error('This level is too large to share with a class. Share it as a file.');
  }
  const title = clipped(level.title, SHARED_LIMITS.title);
  const [ref, last] = [sharedRef(session, audience.id), entryId(level.game, title)];
  const [author, before] = await Promise.all([nameIn(session, audience), answered(getDoc(ref))]);
  const others = Object.keys((before.get('levels') as object | undefined) ?? {}).filter((id) => id !== last);
  if (others.length >= mostLevels(audience)) {
    throw new Error(`You can share ${mostLevels(audience)} levels with a class. Take one back first.`);
  }
  const levels = { [last]: { title, pack: packed, sharedAt: serverTimestamp() } };
  const fields = { format: SHARED_FORMAT, author, byTeacher: audience.taught, levels, last };
  await answered(setDoc(ref, { ...fields, changedAt: serverTimestamp() }, { merge: true }));
}

/** The author's document stays, since its change is how each PC hears of it. */
export async function removeLevel(session: Session, classId: string, { id, author }: ClassLevel): Promise<void> {
  const ref = sharedRef(session, classId, author.uid);
  try {
    await answered(updateDoc(ref, { [`levels.${id}`]: deleteField(), last: id, changedAt: serverTimestamp() }));
  } catch (error) {
    // Its author may have left meanwhile, and taken it with them.
    const gone = /^(not-found|permission-denied)$/.test(codeOf(error) ?? '') && !(await answered(getDoc(ref))).exists();
    if (!gone) throw error;
  }
}
