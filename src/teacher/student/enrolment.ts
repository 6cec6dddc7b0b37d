/** A student's own record of an assignment. The main menu reads it, so it is checked without zod. */
import { isNewer } from '../../kit/unreadable';
import type { Shelf } from '../../progress/shelf';
import type { Assignment } from '../assignment/assignment';
import type { Student } from '../hand-in/hand-in';

export const HOMEWORK_SHELF = 'homework';
export const ENROLMENT_FORMAT = 1;

export interface Enrolment {
  format: typeof ENROLMENT_FORMAT;
  assignment: Assignment;
  student: Student;
  /** The last hand-in: when it was made, in milliseconds since 1970, and `digestOf` the work in it. */
  handedIn: { at: number; digest: string } | null;
  /** Taken off the page. It is kept so that its attempts still have an owner if it is added again. */
  removed: boolean;
}

export interface Shelved {
  /** The soonest due first. */
  enrolments: Enrolment[];
  /** Why each of the others cannot be read. */
  problems: string[];
}

function isEnrolment(data: unknown): data is Enrolment {
  const { format, assignment, student } = (data ?? {}) as Partial<Enrolment>;
  return (
    format === ENROLMENT_FORMAT &&
    Number.isFinite(assignment?.due) &&
    Array.isArray(assignment?.levels) &&
    typeof student?.id === 'string'
  );
}

function whyUnreadable(data: unknown): string {
  return isNewer(data, ENROLMENT_FORMAT)
    ? 'One assignment here was made by a newer version of Shopfloor. Reload the page to get it.'
    : 'One assignment here is damaged. Open its link again: your attempts are kept apart from it.';
}

export async function readEnrolments(shelf: Shelf): Promise<Shelved> {
  const papers = (await shelf.all()).map(({ data }) => data);
  return {
    enrolments: papers.filter(isEnrolment).sort((a, b) => a.assignment.due - b.assignment.due),
    problems: papers.filter((data) => !isEnrolment(data)).map(whyUnreadable),
  };
}

export async function findEnrolment(shelf: Shelf, id: string): Promise<Enrolment | undefined> {
  const data = await shelf.get(id);
  return isEnrolment(data) ? data : undefined;
}

/** Reads it afresh, since another tab may have changed the rest of it. */
export async function amendEnrolment(shelf: Shelf, id: string, change: Partial<Enrolment>): Promise<void> {
  const stored = await findEnrolment(shelf, id);
  if (!stored) throw new Error('This assignment is no longer on this PC.');
  await shelf.put([{ id, data: { ...stored, ...change } }]);
}

/** Adding an assignment again keeps the later revision, and the note of the last hand-in. */
export async function enrol(shelf: Shelf, offered: Assignment, student: Student): Promise<void> {
  const stored = await findEnrolment(shelf, offered.id);
  const assignment = stored && stored.assignment.revisedAt >= offered.revisedAt ? stored.assignment : offered;
  const handedIn = stored?.handedIn ?? null;
  const data: Enrolment = { format: ENROLMENT_FORMAT, assignment, student, handedIn, removed: false };
  await shelf.put([{ id: offered.id, data }]);
}
