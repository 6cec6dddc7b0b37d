/** A teacher's switch for the chat at a class's tables. */
import { deleteDoc, doc, getDoc, setDoc, type DocumentReference } from 'firebase/firestore/lite';
import { TABLE_FORMAT } from '../../kit/table';
import { answered } from '../errors';
import type { Session } from '../session';

export function chatOffRef({ connection }: Session, classId: string): DocumentReference {
  return doc(connection.db, 'classes', classId, 'switches', 'chat-off');
}

export async function allowsChat(session: Session, classId: string): Promise<boolean> {
  return !(await answered(getDoc(chatOffRef(session, classId)))).exists();
}

export function allowChat(session: Session, classId: string, allowed: boolean): Promise<void> {
  const ref = chatOffRef(session, classId);
  return answered(allowed ? deleteDoc(ref) : setDoc(ref, { format: TABLE_FORMAT }));
}
