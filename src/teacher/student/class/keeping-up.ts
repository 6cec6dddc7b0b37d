/** Bringing this PC's notes and enrolments up to date with the classes. */
import { everJoined, isJoined, noteJoined, type JoinedDocument } from '../../../cloud/classes/student/joined';
import { displayName } from '../../../cloud/classes/student/joining';
import { RECEIPTS_SHELF, amendClass, amendNote, classNotes, noteId } from '../../../cloud/classes/student/notes';
import type { ClassNote, Receipt } from '../../../cloud/classes/student/notes';
import { homeworkIn } from '../../../cloud/classes/student/results';
import { countIn } from '../../../cloud/classes/student/sending';
import type { Session } from '../../../cloud/session';
import { gameProgress } from '../../../progress/game-progress';
import { countAt, postedIn, type Enrolment } from '../enrolment';
import { answersDigest, plainId, type Delivery } from './deliveries';
import { changeEnrolment, differs, enrolmentAfter } from './enrolling';
import { keptPostings } from './postings';
import { attemptsOf, enrolmentsOf, receiptsOf } from './standing';

/** Each costs a read. Any other count is learnt when an attempt is sent. */
const MOST_COUNTS_ASKED = 8;

async function takeReceipts(session: Session, classId: string, { received }: JoinedDocument): Promise<void> {
  const known = await receiptsOf(session);
  const here = new Map((await attemptsOf(session)).map((attempt) => [plainId(attempt), attempt]));
  for (const [id, { number, receivedAt, answers }] of Object.entries(received)) {
    const attempt = here.get(id);
    // Answers that have yet to reach this PC must not make its older ones look unsent.
    const isNews = (held: Receipt | undefined): boolean =>
      !held ||
      (!held.sending && held.answers !== answers && attempt !== undefined && answersDigest(attempt) === answers);
    if (!isNews(known.get(noteId(classId, id))) || typeof receivedAt?.toMillis !== 'function') continue;
    const receipt = { number, receivedAt: receivedAt.toMillis(), answers };
    await amendNote<Receipt>(session, RECEIPTS_SHELF, noteId(classId, id), (held) =>
      isNews(held) ? receipt : undefined,
    );
  }
}

/** Which classes the student is in, and what those have received from any PC. */
export async function fetchClasses(session: Session): Promise<void> {
  for (const [id, joined] of await everJoined(session)) {
    if (!isJoined(joined)) continue;
    // Receipts first, or a page closed in between would send everything again.
    if (!joined.left) await takeReceipts(session, id, joined);
    await noteJoined(session, id, joined);
  }
}

/** Asks only this PC. */
export async function enrolPosted(session: Session): Promise<void> {
  const { email } = session.account$.value;
  const student = { name: displayName(session), id: email, email };
  const postings = await keptPostings(session);
  for (const note of await classNotes(session)) {
    const held = new Map((await enrolmentsOf(session)).map((enrolment) => [enrolment.assignment.id, enrolment]));
    const posted = new Map(postings.filter(({ classId }) => classId === note.id).map((one) => [one.id, one]));
    for (const id of new Set([...posted.keys(), ...held.keys()])) {
      const news = { note, posting: posted.get(id), student, worked: false };
      const next = enrolmentAfter(held.get(id), news);
      if (!next || !differs(next, held.get(id))) continue;
      const progress = gameProgress(session.store, session.profile, 'factory');
      const records = [...(await progress.attempts()), ...(await progress.saves())];
      const worked = records.some(({ level }) => homeworkIn(level)?.assignment === id);
      await changeEnrolment(session, id, (stored) => enrolmentAfter(stored, { ...news, worked }));
    }
  }
}

export async function renameEnrolled(session: Session): Promise<void> {
  const name = displayName(session);
  for (const { assignment } of (await enrolmentsOf(session)).filter((one) => postedIn(one).length > 0)) {
    await changeEnrolment(session, assignment.id, (held) => held && { ...held, student: { ...held.student, name } });
  }
}

function withCount(enrolment: Enrolment, level: string, count: number): Enrolment {
  return count > countAt(enrolment, level)
    ? { ...enrolment, counts: { ...enrolment.counts, [level]: count } }
    : enrolment;
}

/** An earlier account with this email may have used attempts. */
export async function fetchCounts(session: Session, note: ClassNote, now: number): Promise<void> {
  const limited = (await enrolmentsOf(session))
    .filter((one) => postedIn(one).some(({ id }) => id === note.id))
    .filter(({ assignment }) => assignment.attemptLimit !== null && (assignment.countLate || now <= assignment.due))
    .flatMap(({ assignment }) => assignment.levels.map((level) => [assignment.id, level.id]));
  for (const [id, level] of limited.slice(0, MOST_COUNTS_ASKED)) {
    const count = await countIn(session, note.id, id, level);
    await changeEnrolment(session, id, (held) => held && withCount(held, level, count));
  }
  await amendClass(session, note, { newcomer: false });
}

function withReceipts(held: Enrolment, deliveries: Delivery[]): Enrolment {
  const { id, levels, attemptLimit } = held.assignment;
  let [next, sent] = [held, true];
  for (const level of levels) {
    const here = deliveries.filter((one) => one.assignment.id === id && one.level === level.id);
    const count = Math.max(0, ...here.map(({ receipt }) => receipt?.number ?? 0));
    if (count > new Set(here.map((one) => one.id)).size) next = withCount(next, level.id, count);
    const has = (link: { id: string }): boolean => here.some((one) => one.classId === link.id && one.receipt);
    sent &&= postedIn(held).every(has) || countAt(next, level.id) >= (attemptLimit ?? Infinity);
  }
  return sent ? { ...next, sent } : next;
}

/** Tells the menu, the locks and the factory, which read only enrolments, what has been sent. */
export async function noteSent(session: Session, deliveries: Delivery[]): Promise<void> {
  for (const held of await enrolmentsOf(session)) {
    if (postedIn(held).length === 0 || !differs(withReceipts(held, deliveries), held)) continue;
    await changeEnrolment(session, held.assignment.id, (stored) => stored && withReceipts(stored, deliveries));
  }
}
