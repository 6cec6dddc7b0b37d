/** A class's assignments and their levels, as documents. What an assignment holds is the caller's to check. */
import { collection, doc, getDoc, getDocs, runTransaction, serverTimestamp, updateDoc } from 'firebase/firestore/lite';
import type { DocumentReference, DocumentSnapshot, Transaction } from 'firebase/firestore/lite';
import { answered } from '../../errors';
import { ParcelFault, openParcel, partsOf, patienceFor, setParcel, wrap } from '../../parcel';
import type { Session } from '../../session';
import { CLASS_FORMAT, type PostedAssignment } from '../documents';
import { clipped } from './classes';
import { hasParcel, whyUnreadable } from './reading';

const LONGEST_TITLE = 200;
/** The second sees what another PC has just written. More would only delay the news of a lost connection. */
const TRIES = 2;

export interface OwnLevel {
  id: string;
  game: string;
  title: string;
  text: string;
}

export interface Posting {
  id: string;
  title: string;
  withdrawn: boolean;
  /** Meant to be a `PostedAssignment`. `undefined` where there is a `fault`. */
  content: unknown;
  fault?: string;
}

function postingAt({ connection }: Session, classId: string, id: string): DocumentReference {
  return doc(connection.db, 'classes', classId, 'assignments', id);
}

async function contentOf({ connection }: Session, stored: DocumentSnapshot, what: string): Promise<unknown> {
  const data = stored.data() ?? {};
  if (data.format !== CLASS_FORMAT || !hasParcel(data)) throw new ParcelFault(whyUnreadable(data, what));
  return openParcel(connection.db, stored.ref.path, data);
}

async function postingIn(session: Session, stored: DocumentSnapshot): Promise<Posting> {
  const { title, withdrawn } = stored.data() as Record<string, unknown>;
  const outline = {
    id: stored.id,
    title: typeof title === 'string' ? title : stored.id,
    withdrawn: withdrawn === true,
  };
  try {
    return { ...outline, content: await contentOf(session, stored, 'This assignment') };
  } catch (error) {
    if (error instanceof ParcelFault) return { ...outline, content: undefined, fault: error.message };
    throw error;
  }
}

/**
 * One commit, so that no student sees an assignment without its levels. It lands only if the class still holds what
 * `contentAfter` was shown, and otherwise that is asked again. One that was withdrawn stays so.
 */
export async function putPosting(
  session: Session,
  classId: string,
  { id, title }: Pick<Posting, 'id' | 'title'>,
  levels: OwnLevel[],
  contentAfter: (held: Posting | undefined) => Promise<unknown>,
): Promise<void> {
  const { db } = session.connection;
  const ref = postingAt(session, classId, id);
  const files = levels.map((level) => ({ ...level, parcel: wrap(level.text) }));
  async function replace(transaction: Transaction): Promise<void> {
    const stored = await transaction.get(ref);
    const held = stored.exists() ? await postingIn(session, stored) : undefined;
    const posted: PostedAssignment = {
      assignment: await contentAfter(held),
      levels: Object.fromEntries(files.map((file) => [file.id, file.parcel.digest])),
    };
    const whole = wrap(posted);
    const tooLarge = [...files, { title, parcel: whole }].find(({ parcel }) => partsOf(parcel) > 0);
    if (tooLarge) throw new Error(`“${tooLarge.title}” is too large for a class: the limit is 900 kB once compressed.`);
    for (const { parcel, ...file } of files) {
      const fields = { format: CLASS_FORMAT, game: file.game, title: clipped(file.title || file.id, LONGEST_TITLE) };
      setParcel(transaction, doc(db, 'classes', classId, 'levels', parcel.digest), fields, parcel);
    }
    const fields = { format: CLASS_FORMAT, title, withdrawn: held?.withdrawn ?? false, postedAt: serverTimestamp() };
    setParcel(transaction, ref, fields, whole);
  }
  await answered(
    runTransaction(db, replace, { maxAttempts: TRIES }),
    patienceFor(...files.map(({ parcel }) => parcel)),
  );
}

export async function setWithdrawn(session: Session, classId: string, id: string, withdrawn: boolean): Promise<void> {
  await answered(updateDoc(postingAt(session, classId, id), { withdrawn, postedAt: serverTimestamp() }));
}

export async function listPostings(session: Session, classId: string): Promise<Posting[]> {
  const { docs } = await answered(getDocs(collection(session.connection.db, 'classes', classId, 'assignments')));
  return Promise.all(docs.map((stored) => postingIn(session, stored)));
}

export async function findPosting(session: Session, classId: string, id: string): Promise<Posting | undefined> {
  const stored = await answered(getDoc(postingAt(session, classId, id)));
  return stored.exists() ? postingIn(session, stored) : undefined;
}

export async function postedLevel(session: Session, classId: string, digest: string): Promise<unknown> {
  const stored = await answered(getDoc(doc(session.connection.db, 'classes', classId, 'levels', digest)));
  return contentOf(session, stored, 'One of its levels');
}
