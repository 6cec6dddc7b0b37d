/** How a class's postings become homework. Enrolments travel between PCs, so news only ever replaces older news. */
import { shelfOf, type ClassNote, type Owner } from '../../../cloud/classes/student/notes';
import { isNewer } from '../../../kit/unreadable';
import { writeAs } from '../../../progress/profiles';
import type { Assignment } from '../../assignment/assignment';
import type { Student } from '../../hand-in/hand-in';
import { ENROLMENT_FORMAT, HOMEWORK_SHELF, findEnrolment, postedIn } from '../enrolment';
import type { ClassLink, Enrolment } from '../enrolment';
import type { Posting } from './postings';

export interface News {
  note: ClassNote;
  posting: Posting | undefined;
  /** The account. */
  student: Student;
  /** The student has an attempt at it, or a run in progress. */
  worked: boolean;
}

function linkAfter(before: ClassLink | undefined, { note, posting }: News): ClassLink | undefined {
  const { id, joinedAt } = note;
  const ended = note.ended !== undefined;
  if (!before) {
    return posting?.assignment && !ended
      ? { id, joinedAt, ended, postedAt: posting.postedAt, withdrawn: false }
      : undefined;
  }
  const { postedAt, withdrawn } = posting && posting.postedAt > before.postedAt ? posting : before;
  const later = joinedAt > before.joinedAt || (joinedAt === before.joinedAt && ended);
  return { ...before, ...(later && { joinedAt, ended }), postedAt, withdrawn };
}

function revised(held: Enrolment, offered: Assignment | undefined): Enrolment {
  if (!offered || offered.revisedAt <= held.assignment.revisedAt) return held;
  const grew = offered.levels.some(({ id }) => !held.assignment.levels.some((level) => level.id === id));
  return { ...held, assignment: offered, ...(grew && held.sent && { sent: false }) };
}

/** `undefined` where the news does not concern the student. */
export function enrolmentAfter(held: Enrolment | undefined, news: News): Enrolment | undefined {
  const { note, posting, student, worked } = news;
  const before = held?.classes?.find(({ id }) => id === note.id);
  const link = linkAfter(before, news);
  if (!link) return undefined;
  if (!held) {
    const assignment = posting!.assignment!;
    return { format: ENROLMENT_FORMAT, assignment, student, handedIn: null, removed: false, classes: [link] };
  }
  const classes = before ? held.classes!.map((one) => (one === before ? link : one)) : [...(held.classes ?? []), link];
  const next = { ...revised(held, link.ended ? undefined : posting?.assignment), classes };
  const [was, is] = [held, next].map((enrolment) => postedIn(enrolment).length > 0);
  if (is && was) return { ...next, removed: false, student: held.student.id === student.id ? held.student : student };
  // The teacher's page gives the email's variants, so another id cannot be kept.
  if (is) {
    const fromLink = !held.removed && (!held.classes || held.student.id !== student.id);
    return { ...next, removed: false, student, ...(fromLink && { linkedAs: held.student }) };
  }
  if (!was) return next;
  if (held.linkedAs) return { ...next, student: held.linkedAs };
  // After leaving, work that was begun stays as ordinary homework, which can be handed in as a file.
  return { ...next, removed: link.withdrawn || !worked };
}

/** In one transaction, and with no write unless something changes, since each is mirrored. */
export function changeEnrolment(
  owner: Owner,
  id: string,
  change: (held: Enrolment | undefined) => Enrolment | undefined,
): Promise<void> {
  const shelf = shelfOf(owner, HOMEWORK_SHELF);
  return writeAs(owner.store, owner.profile, async () => {
    const held = await findEnrolment(shelf, id);
    // A damaged paper is replaced, and a newer version's is not.
    if (!held && isNewer(await shelf.get(id), ENROLMENT_FORMAT)) return;
    const data = change(held);
    if (data && differs(data, held)) await shelf.put([{ id, data }]);
  }).catch((error: Error) => {
    // The write's own error names the reason, such as a full disk.
    throw error.cause instanceof Error && error.cause.cause ? error.cause : error;
  });
}

export function differs(next: Enrolment, held: Enrolment | undefined): boolean {
  return JSON.stringify(next) !== JSON.stringify(held);
}
