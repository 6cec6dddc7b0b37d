/** A teacher's own classes, and their join codes. */
import { collection, doc, getDoc, getDocs, query, serverTimestamp, where, writeBatch } from 'firebase/firestore/lite';
import type { DocumentSnapshot } from 'firebase/firestore/lite';
import { randomId } from '../../../kit/random-id';
import { newCode } from '../../codes';
import { answered, isRefusal } from '../../errors';
import type { Session } from '../../session';
import { CLASS_FORMAT, hexDigest } from '../documents';

/** Characters. The rules hold the same figures. */
export const CLASS_LIMITS = { name: 80, teacher: 100 } as const;

export const NO_SUCH_CLASS = 'This class has been deleted, or is another teacher’s.';

export interface TaughtClass {
  id: string;
  name: string;
  /** `null` while nobody can join. */
  code: string | null;
}

/** Never through the middle of a character. */
export function clipped(text: string, most: number): string {
  return text.length > most ? text.slice(0, most).replace(/\p{Cs}$/u, '') : text;
}

function checkedName(typed: string): string {
  const name = typed.replaceAll(/[\s\p{Cc}]+/gu, ' ').trim();
  if (name === '') throw new Error('Give the class a name.');
  if (name.length > CLASS_LIMITS.name) throw new Error(`A class’s name has at most ${CLASS_LIMITS.name} characters.`);
  return name;
}

function teacherName({ account$: { value: account } }: Session): string {
  return clipped(account.name.trim() || account.email, CLASS_LIMITS.teacher);
}

/** Readable in the console. The rules ask for the owner's mark at its end. */
function newId(name: string, owner: string): string {
  const plain = name.normalize('NFKD').replaceAll(/\p{M}/gu, '').toLowerCase();
  const words = plain.match(/[a-z\d]+/g) ?? ['class'];
  return `${words.join('-').slice(0, 40)}-${randomId(3)}${hexDigest(owner).slice(0, 8)}`;
}

/** One that was damaged in the console can still be opened, renamed and deleted. */
function taughtClass(stored: DocumentSnapshot): TaughtClass {
  const { name, code } = stored.data() as Record<string, unknown>;
  const { id } = stored;
  return { id, name: typeof name === 'string' && name ? name : id, code: typeof code === 'string' ? code : null };
}

export async function createClass(session: Session, typed: string): Promise<{ id: string; code: string }> {
  const { db } = session.connection;
  const { uid: owner, emailVerified } = session.account$.value;
  const shown = { format: CLASS_FORMAT, name: checkedName(typed), teacher: teacherName(session) };
  if (!emailVerified) throw new Error('Verify your email before you make a class. Open the link that was sent to it.');
  const [id, code] = [newId(shown.name, owner), newCode()];
  const batch = writeBatch(db);
  batch.set(doc(db, 'classes', id), { ...shown, owner, code, createdAt: serverTimestamp() });
  batch.set(doc(db, 'codes', code), { ...shown, class: id });
  await answered(batch.commit());
  return { id, code };
}

/** By name. */
export async function listClasses({ connection: { db }, account$ }: Session): Promise<TaughtClass[]> {
  const { docs } = await answered(getDocs(query(collection(db, 'classes'), where('owner', '==', account$.value.uid))));
  return docs.map(taughtClass).sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
}

export async function findClass(session: Session, id: string): Promise<TaughtClass> {
  if (!/^[a-z\d-]{1,100}$/.test(id)) throw new Error(NO_SUCH_CLASS);
  try {
    const stored = await answered(getDoc(doc(session.connection.db, 'classes', id)));
    if (stored.get('owner') === session.account$.value.uid) return taughtClass(stored);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    // The rules refuse a class that is gone. If they refuse the list too, they are at fault.
    await listClasses(session);
  }
  throw new Error(NO_SUCH_CLASS);
}

/** Reads it afresh, since another PC may have changed its code. */
async function amend(session: Session, id: string, changes: Partial<TaughtClass>): Promise<TaughtClass> {
  const { db } = session.connection;
  const before = await findClass(session, id);
  const { name, code } = { ...before, ...changes };
  const teacher = teacherName(session);
  const batch = writeBatch(db);
  batch.update(doc(db, 'classes', id), { name, teacher, code });
  if (before.code !== null && before.code !== code) batch.delete(doc(db, 'codes', before.code));
  if (code !== null) batch.set(doc(db, 'codes', code), { format: CLASS_FORMAT, class: id, name, teacher });
  await answered(batch.commit());
  return { id, name, code };
}

export async function renameClass(session: Session, id: string, typed: string): Promise<TaughtClass> {
  return amend(session, id, { name: checkedName(typed) });
}

/** The old code stops working, and those who have joined stay. It also opens a class that was closed. */
export function renewCode(session: Session, id: string): Promise<TaughtClass> {
  return amend(session, id, { code: newCode() });
}

export function closeJoining(session: Session, id: string): Promise<TaughtClass> {
  return amend(session, id, { code: null });
}
