/** Fetching what a class has posted. Each assignment is checked as a link or a file is. */
import { Timestamp, collection, getDoc, getDocs, query, where } from 'firebase/firestore/lite';
import type { QueryDocumentSnapshot } from 'firebase/firestore/lite';
import { CLASS_FORMAT, type AssignmentDocument, type PostedAssignment } from '../../../cloud/classes/documents';
import { inClass } from '../../../cloud/classes/student/joined';
import { POSTINGS_SHELF, amendClass, amendNote, noteId } from '../../../cloud/classes/student/notes';
import { notesOn, shelfOf, type ClassNote, type Owner } from '../../../cloud/classes/student/notes';
import { postedLevel } from '../../../cloud/classes/teacher/postings';
import { answered, codeOf } from '../../../cloud/errors';
import { openParcel } from '../../../cloud/parcel';
import type { Session } from '../../../cloud/session';
import { messageOf } from '../../../kit/message-of';
import { isNewer } from '../../../kit/unreadable';
import type { AssignedLevel, Assignment } from '../../assignment/assignment';
import { checkAssignment } from '../../assignment/assignment-file';
import { newerVersion } from '../../papers';
import { HOMEWORK_SHELF, findEnrolment } from '../enrolment';

/** Milliseconds. Between these, only what has been posted since is asked for, and paid for. */
const WHOLE_EVERY_MS = 86_400_000;

/** This PC's copy, from which an enrolment is mended if another PC's older one replaces it. */
export interface Posting {
  classId: string;
  id: string;
  /** Milliseconds since 1970, by the server's clock. */
  postedAt: number;
  withdrawn: boolean;
  /** Left out if it is withdrawn or cannot be read. */
  assignment?: Assignment;
}

export async function keptPostings(owner: Owner): Promise<Posting[]> {
  return [...(await notesOn<Posting>(owner, POSTINGS_SHELF)).values()];
}

async function assignmentIn(session: Session, classId: string, stored: QueryDocumentSnapshot): Promise<Assignment> {
  const fields = stored.data() as AssignmentDocument;
  if (isNewer(fields, CLASS_FORMAT)) throw newerVersion('assignment');
  const posted = (await openParcel(session.connection.db, stored.ref.path, fields)) as PostedAssignment;
  const outline = checkAssignment(posted.assignment);
  if (outline.id !== stored.id) throw new Error('It is filed under another’s id.');
  const held = await findEnrolment(shelfOf(session, HOMEWORK_SHELF), outline.id);
  if (held?.assignment.revisedAt === outline.revisedAt) return held.assignment;
  const digests = new Map(Object.entries(posted.levels));
  const withText = async (level: AssignedLevel): Promise<unknown> =>
    digests.has(level.id) ? { ...level, text: await postedLevel(session, classId, digests.get(level.id)!) } : level;
  return checkAssignment({ ...outline, levels: await Promise.all(outline.levels.map(withText)) });
}

/** The class's name and its teacher's, which may have changed since the student joined. */
async function namesOf(session: Session, held: ClassNote): Promise<Pick<ClassNote, 'name' | 'teacher'>> {
  const { name, teacher } = (await answered(getDoc(inClass(session, held.id)))).data() ?? {};
  return typeof name === 'string' && typeof teacher === 'string' ? { name, teacher } : held;
}

export async function fetchPostings(session: Session, note: ClassNote, now: number): Promise<void> {
  const classId = note.id;
  const whole = note.wholeAt === undefined || Math.abs(now - note.wholeAt) >= WHOLE_EVERY_MS;
  const all = collection(inClass(session, classId), 'assignments');
  const since = where('postedAt', '>', new Timestamp(...(note.postedUpTo ?? [0, 0])));
  const { docs } = await answered(getDocs(whole ? all : query(all, since)));
  const problems = whole ? {} : { ...note.problems };
  let latest = new Timestamp(...(note.postedUpTo ?? [0, 0]));
  for (const stored of docs) {
    const { postedAt, title, withdrawn } = stored.data() as Record<string, unknown>;
    if (!(postedAt instanceof Timestamp)) continue;
    const { id } = stored;
    const posting: Posting = { classId, id, postedAt: postedAt.toMillis(), withdrawn: withdrawn === true };
    delete problems[id];
    try {
      if (!posting.withdrawn) posting.assignment = await assignmentIn(session, classId, stored);
    } catch (error) {
      if (codeOf(error) !== undefined) throw error;
      const name = typeof title === 'string' ? `“${title}”` : 'An assignment';
      problems[id] = `${name} could not be opened, so tell your teacher. ${messageOf(error)}`;
    }
    await amendNote(session, POSTINGS_SHELF, noteId(classId, id), () => posting);
    if (postedAt.valueOf() > latest.valueOf()) latest = postedAt;
  }
  const { name, teacher } = whole ? await namesOf(session, note) : note;
  const postedUpTo: ClassNote['postedUpTo'] = [latest.seconds, latest.nanoseconds];
  const wholeAt = whole ? now : note.wholeAt;
  await amendClass(session, note, { name, teacher, problems, postedUpTo, wholeAt, fetchedAt: now });
}
