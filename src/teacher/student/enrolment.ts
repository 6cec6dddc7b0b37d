/** A student's own record of an assignment. The main menu reads it, so it is checked without zod. */
import { isNewer } from '../../kit/unreadable';
import type { Shelf } from '../../progress/shelf';
import type { Assignment } from '../assignment/assignment';
import type { Student } from '../hand-in/hand-in';

export const HOMEWORK_SHELF = 'homework';
export const ENROLMENT_FORMAT = 1;

/** An assignment's place in one class. The times are the server's, so that every PC agrees on which news is later. */
export interface ClassLink {
  id: string;
  joinedAt: number;
  /** The student has left, or been removed. */
  ended: boolean;
  postedAt: number;
  withdrawn: boolean;
}

export interface Enrolment {
  format: typeof ENROLMENT_FORMAT;
  assignment: Assignment;
  student: Student;
  /** The last hand-in: when it was made, in milliseconds since 1970, and `digestOf` the work in it. */
  handedIn: { at: number; digest: string } | null;
  /** Taken off the page. It is kept so that its attempts still have an owner if it is added again. */
  removed: boolean;
  /** The classes that have posted it. The fields below come only with this one. */
  classes?: ClassLink[];
  /** The details under which the student had it from a link, before a class posted it. */
  linkedAs?: Student;
  /** A class has an attempt at every level. */
  sent?: boolean;
  /** By level, a class's count of attempts, where that is more than the student's records show. */
  counts?: Record<string, number>;
  /** The `postedAt` of the last withdrawal that the student has been told of. */
  withdrawalSeen?: number;
}

/** Its classes as of now. While it has one, its id is the account's email, and its work is sent. */
export function postedIn({ classes = [] }: Enrolment): ClassLink[] {
  return classes.filter(({ ended, withdrawn }) => !ended && !withdrawn);
}

export function countAt({ counts = {} }: Enrolment, level: string): number {
  return Object.hasOwn(counts, level) ? counts[level] : 0;
}

export interface Shelved {
  /** The soonest due first. */
  enrolments: Enrolment[];
  /** Why each of the others cannot be read. */
  problems: string[];
}

function isEnrolment(data: unknown): data is Enrolment {
  const { format, assignment, student, classes = [] } = (data ?? {}) as Partial<Enrolment>;
  return (
    format === ENROLMENT_FORMAT &&
    Number.isFinite(assignment?.due) &&
    Array.isArray(assignment?.levels) &&
    Array.isArray(classes) &&
    classes.every(Boolean) &&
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

/** Adding an assignment again keeps the later revision, the note of the last hand-in, and a class's id for the student. */
export async function enrol(shelf: Shelf, offered: Assignment, given: Student): Promise<void> {
  const stored = await findEnrolment(shelf, offered.id);
  const student = stored && postedIn(stored).length > 0 ? stored.student : given;
  const assignment = stored && stored.assignment.revisedAt >= offered.revisedAt ? stored.assignment : offered;
  const handedIn = stored?.handedIn ?? null;
  const data: Enrolment = { ...stored, format: ENROLMENT_FORMAT, assignment, student, handedIn, removed: false };
  await shelf.put([{ id: offered.id, data }]);
}
