/** Joining a class, being in it, and leaving it. Each rejects with an error that `explain` can put into words. */
import { collection, doc, getDoc, getDocs, limit, query, serverTimestamp, writeBatch } from 'firebase/firestore/lite';
import { answered, isRefusal } from '../../errors';
import type { Session } from '../../session';
import { SHARED_SHELF } from '../../shared/kept';
import { sharedRef } from '../../shared/sharing';
import { CLASS_FORMAT, type CodeDocument } from '../documents';
import { readCode } from './code';
import { everJoined, isJoined, isMember, joinedRef, memberRef, noteJoined } from './joined';
import { amendClass, shelfOf, type ClassNote } from './notes';

/** The rules hold the same figure. */
const LONGEST_NAME = 100;
const MOST_CLASSMATES = 500;

const NO_SUCH_CLASS =
  'No class is open with that code. Check it for typing mistakes, or ask your teacher, who may have changed the code or closed the class to new students.';

export interface Invitation {
  id: string;
  name: string;
  teacher: string;
  code: string;
}

export function displayName({ account$ }: Session): string {
  const { name } = account$.value;
  // Never the email, which classmates must not see.
  return name.slice(0, LONGEST_NAME).replace(/\p{Cs}$/u, '') || 'Student';
}

/** `typed` is a code or a link. */
async function findClass(session: Session, typed: string): Promise<Invitation> {
  const code = readCode(typed);
  const found = await answered(getDoc(doc(session.connection.db, 'codes', code)));
  if (!found.exists()) throw new Error(NO_SUCH_CLASS);
  const { format, class: id, name, teacher } = found.data() as Partial<CodeDocument>;
  if (format !== CLASS_FORMAT || typeof id !== 'string' || typeof name !== 'string' || typeof teacher !== 'string') {
    throw new Error('This version of Shopfloor cannot read that class. Reload the page, and try again.');
  }
  return { id, name, teacher, code };
}

/** Joining a class that the student is in already changes nothing, so it is safe to repeat. */
export async function acceptInvitation(session: Session, { id, name, teacher, code }: Invitation): Promise<void> {
  const [ref, student, joinedAt] = [joinedRef(session, id), displayName(session), serverTimestamp()];
  const [before, member] = await Promise.all([answered(getDoc(ref)), isMember(session, id)]);
  const held = before.data();
  if (member && isJoined(held)) return noteJoined(session, id, held);

  const joining = { format: CLASS_FORMAT, name, teacher, student, code, joinedAt, left: false };
  const batch = writeBatch(session.connection.db);
  if (before.exists()) batch.update(ref, joining);
  else batch.set(ref, { ...joining, received: {}, last: '' });
  if (!member) batch.set(memberRef(session, id), { format: CLASS_FORMAT, name: student, joinedAt });
  await answered(batch.commit()).catch(async (error: unknown) => {
    if (!isRefusal(error)) throw error;
    // Another tab may have got there first.
    if (!(await isMember(session, id))) throw new Error(NO_SUCH_CLASS);
  });
  const joined = (await answered(getDoc(ref))).data();
  if (isJoined(joined)) await noteJoined(session, id, joined, true);
}

/** `undefined` for a class that the student is in. The code that they joined with works even once it is closed. */
export async function invitationFor(session: Session, typed: string): Promise<Invitation | undefined> {
  const code = readCode(typed);
  const classes = await everJoined(session);
  const attends = async (id: string): Promise<boolean> => {
    const joined = classes.get(id);
    if (!isJoined(joined) || joined.left || !(await isMember(session, id))) return false;
    await noteJoined(session, id, joined);
    return true;
  };
  for (const [id, joined] of classes) if (joined.code === code && (await attends(id))) return undefined;
  const invitation = await findClass(session, code);
  return (await attends(invitation.id)) ? undefined : invitation;
}

export async function joinClass(session: Session, code: string): Promise<Invitation> {
  const invitation = await findClass(session, code);
  await acceptInvitation(session, invitation);
  return invitation;
}

/** What was sent stays with the teacher. `how` is for a membership that the teacher has ended. */
export async function leaveClass(session: Session, note: ClassNote, how: ClassNote['ended'] = 'left'): Promise<void> {
  const ref = joinedRef(session, note.id);
  const batch = writeBatch(session.connection.db);
  if (how === 'left') batch.delete(memberRef(session, note.id)).delete(sharedRef(session, note.id));
  const stayed = (await answered(getDoc(ref))).get('left') === false;
  if (stayed) batch.update(ref, { left: true });
  await answered(batch.commit());
  // Otherwise it ended on another PC, and is no news.
  await amendClass(session, note, { ended: stayed ? how : 'left' });
  await shelfOf(session, SHARED_SHELF).remove([note.id]);
}

/** Passes on a change of the account's name. */
export async function renameIn(session: Session, note: ClassNote): Promise<void> {
  const student = displayName(session);
  if (student === note.student) return;
  const batch = writeBatch(session.connection.db);
  batch.update(memberRef(session, note.id), { name: student }).update(joinedRef(session, note.id), { student });
  await answered(batch.commit());
  await amendClass(session, note, { student });
}

/** The others' display names, in order. Each costs a read, so they are fetched only on request. */
export async function classmates(session: Session, classId: string): Promise<{ names: string[]; more: boolean }> {
  const members = collection(session.connection.db, 'classes', classId, 'members');
  const { docs } = await answered(getDocs(query(members, limit(MOST_CLASSMATES + 2))));
  const others = docs.filter(({ id }) => id !== session.account$.value.uid).map((one): unknown => one.get('name'));
  const names = others.slice(0, MOST_CLASSMATES).filter((name) => typeof name === 'string');
  return { names: names.sort((a, b) => a.localeCompare(b)), more: others.length > MOST_CLASSMATES };
}
