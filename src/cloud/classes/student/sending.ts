/** An attempt, or its written answers, on the way to a class. Each is safe to repeat, from any PC. */
import { getDoc, serverTimestamp, writeBatch, type WriteBatch } from 'firebase/firestore/lite';
import { answered, isRefusal } from '../../errors';
import { ParcelFault, partsOf, patienceFor, setParcel, wrap } from '../../parcel';
import type { Session } from '../../session';
import { CLASS_FORMAT, countId, hexDigest, type AttemptDocument } from '../documents';
import { inClass, joinedRef } from './joined';
import type { Receipt } from './notes';

/** Another PC can take a number between its being read and being used. */
const TRIES = 4;

export interface Outgoing {
  classId: string;
  /** Letters, digits and dashes. */
  id: string;
  assignment: string;
  level: string;
  finishedAt: number;
  edition: number;
  data: unknown;
  /** The digest of the written answers in `data`. */
  answers: string;
  /** False once the student's list of receipts is full. */
  listed: boolean;
}

export interface Delivered {
  receipt: Receipt;
  /** The class had it already. */
  resent: boolean;
}

function documentId(session: Session, { id }: Outgoing): string {
  return `${session.account$.value.uid}_${id}`;
}

function list(batch: WriteBatch, session: Session, { classId, id, answers, listed }: Outgoing, entry: object): void {
  const change = { last: id, received: { [id]: { ...entry, answers } } };
  if (listed) batch.set(joinedRef(session, classId), change, { merge: true });
}

/** How many attempts at the level the class has had from this email. */
export async function countIn(session: Session, classId: string, assignment: string, level: string): Promise<number> {
  const ref = inClass(session, classId, 'counts', countId(session.account$.value.email, assignment, level));
  return Number((await answered(getDoc(ref))).get('count') ?? 0);
}

/**
 * The attempt and its count are one commit, and an attempt cannot be written twice, so a resend is refused whole.
 * `known` is the count as far as this PC knows, which saves reading it.
 */
export async function sendAttempt(session: Session, attempt: Outgoing, known: number): Promise<Delivered> {
  const { classId, assignment, level, finishedAt, edition } = attempt;
  const { uid, email } = session.account$.value;
  const ref = inClass(session, classId, 'attempts', documentId(session, attempt));
  const count = inClass(session, classId, 'counts', countId(email, assignment, level));
  const parcel = wrap(attempt.data);
  for (let number = known + 1, tries = 1; ; tries++) {
    const receivedAt = serverTimestamp();
    const batch = writeBatch(session.connection.db);
    const fields = { format: CLASS_FORMAT, uid, email, assignment, level, number, finishedAt, edition, receivedAt };
    setParcel(batch, ref, fields, parcel);
    batch.set(count, { format: CLASS_FORMAT, count: number, last: hexDigest(ref.id), at: receivedAt });
    list(batch, session, attempt, { number, receivedAt });
    const refusal = await answered(batch.commit(), patienceFor(parcel)).catch((error: unknown) => {
      if (isRefusal(error)) return error as Error;
      throw error;
    });
    // A commit does not say when it was received.
    const stored = (await answered(getDoc(ref), patienceFor(parcel))).data() as AttemptDocument | undefined;
    if (stored) {
      const answers = stored.digest === parcel.digest ? attempt.answers : '';
      const receipt = { number: stored.number, receivedAt: stored.receivedAt.toMillis(), answers };
      return { receipt, resent: Boolean(refusal) };
    }
    // The teacher deleted it as it came, and sending it again would use up another number.
    if (!refusal) return { receipt: { number, receivedAt: Date.now(), answers: attempt.answers }, resent: false };
    const next = 1 + (await countIn(session, classId, assignment, level));
    if (next === number || tries === TRIES) throw refusal;
    number = next;
  }
}

/** `mark` is the same for a resend of the same answers. */
export async function sendAnswers(
  session: Session,
  attempt: Outgoing,
  { number, receivedAt }: Receipt,
  answers: unknown,
  mark: string,
): Promise<void> {
  const id = documentId(session, attempt);
  const ref = inClass(session, attempt.classId, 'answers', `${id}_${mark}`);
  const parcel = wrap(answers);
  if (partsOf(parcel) > 0) throw new ParcelFault('Your written answers are too long to send. Shorten them.');
  const fields = { format: CLASS_FORMAT, uid: session.account$.value.uid, assignment: attempt.assignment, attempt: id };
  const batch = writeBatch(session.connection.db);
  setParcel(batch, ref, { ...fields, receivedAt: serverTimestamp() }, parcel);
  list(batch, session, attempt, { number, receivedAt: new Date(receivedAt) });
  await answered(batch.commit(), patienceFor(parcel)).catch(async (error: unknown) => {
    if (!isRefusal(error) || !(await answered(getDoc(ref))).exists()) throw error;
  });
}
