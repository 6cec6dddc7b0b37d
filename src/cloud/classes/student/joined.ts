/** `users/<uid>/classes/<class>`, by which any PC finds a student's classes, and what each has received from them. */
import { collection, doc, getDoc, getDocs, type DocumentReference } from 'firebase/firestore/lite';
import { answered } from '../../errors';
import type { Session } from '../../session';
import { CLASS_FORMAT, type Moment } from '../documents';
import { CLASSES_SHELF, amendNote, type ClassNote } from './notes';

/** The rules hold the same figure. */
export const MOST_RECEIPTS = 2000;

export interface JoinedDocument {
  format: typeof CLASS_FORMAT;
  name: string;
  teacher: string;
  /** The name that classmates see. */
  student: string;
  code: string;
  joinedAt: Moment;
  /** It stays after leaving, so that the work left in the class can be found and deleted. */
  left: boolean;
  /** By attempt, written in the same commit. One read of it spares a fresh PC one for each attempt. */
  received: Record<string, { number: number; receivedAt: Moment; answers: string }>;
  /** The attempt whose entry changed last, which is the one that the rules check. */
  last: string;
}

export function joinedRef({ connection, account$ }: Session, classId: string): DocumentReference {
  return doc(connection.db, 'users', account$.value.uid, 'classes', classId);
}

export function inClass({ connection }: Session, classId: string, ...path: string[]): DocumentReference {
  return doc(connection.db, 'classes', classId, ...path);
}

export function memberRef(session: Session, classId: string): DocumentReference {
  return inClass(session, classId, 'members', session.account$.value.uid);
}

export async function isMember(session: Session, classId: string): Promise<boolean> {
  return (await answered(getDoc(memberRef(session, classId)))).exists();
}

/** Every class that the student has been in, by id, as stored. */
export async function everJoined({ connection, account$ }: Session): Promise<Map<string, Record<string, unknown>>> {
  const { docs } = await answered(getDocs(collection(connection.db, 'users', account$.value.uid, 'classes')));
  return new Map(docs.map((one) => [one.id, one.data()]));
}

/** The rules hold its shape, so this only keeps out a newer format and a slip in the console. */
export function isJoined(data: unknown): data is JoinedDocument {
  const { format, name, teacher, joinedAt, received } = (data ?? {}) as Partial<JoinedDocument>;
  const named = typeof name === 'string' && typeof teacher === 'string';
  return format === CLASS_FORMAT && named && typeof joinedAt?.toMillis === 'function' && received instanceof Object;
}

/** An answer that was overtaken by leaving or by joining again changes nothing. */
export function noteJoined(session: Session, id: string, joined: JoinedDocument, newcomer = false): Promise<void> {
  const { name, teacher, student, left } = joined;
  const joinedAt = joined.joinedAt.toMillis();
  return amendNote<ClassNote>(session, CLASSES_SHELF, id, (held) => {
    if (held && held.joinedAt > joinedAt) return undefined;
    const note = held?.joinedAt === joinedAt ? held : { id, name, teacher, joinedAt, student };
    return { ...note, ...(newcomer && { newcomer }), ...(left && { ended: note.ended ?? 'left' }) };
  });
}
