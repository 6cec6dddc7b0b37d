/** Which attempts belong to which class, and how far each has got. The errand and the page both go by this. */
import { hexDigest } from '../../../cloud/classes/documents';
import { noteId, type Receipt } from '../../../cloud/classes/student/notes';
import { homeworkIn } from '../../../cloud/classes/student/results';
import { EDITIONS, pickVariant, skimLevel, type Level } from '../../../games/factory/headless';
import type { AttemptRecord } from '../../../kit/ports';
import { bareAnswers } from '../../../kit/typed-answer';
import type { AssignedLevel, Assignment } from '../../assignment/assignment';
import { studentKey } from '../../hand-in/student';
import { postedIn, type Enrolment } from '../enrolment';

export type Receipts = Map<string, Receipt>;

/** One attempt, for one class. */
export interface Delivery {
  classId: string;
  assignment: Assignment;
  level: string;
  attempt: AttemptRecord;
  /** The attempt's id as a document's id can hold it. */
  id: string;
  /** The digest of its written answers here. */
  answers: string;
  receipt: Receipt | undefined;
}

export function answersDigest(attempt: AttemptRecord): string {
  return hexDigest(JSON.stringify(bareAnswers(attempt.data))).slice(0, 16);
}

export function plainId({ id }: AttemptRecord): string {
  return /^[A-Za-z\d-]{1,64}$/.test(id) ? id : hexDigest(id);
}

/**
 * As in a level's key, or `undefined` where this release lacks the level. The built-in levels' texts need a bundler,
 * and the choice needs only the number of variants, which the record of releases has.
 */
export function variantFor({ seed }: Assignment, { id, text }: AssignedLevel, studentId: string): number | undefined {
  const pick = (level: Level): number => pickVariant(level, seed, studentKey(studentId)) ?? 0;
  if (text !== undefined) {
    const reading = skimLevel(text);
    return reading.ok ? pick(reading.value) : undefined;
  }
  const hashes = EDITIONS.flatMap((edition) => (Object.hasOwn(edition, id) ? [edition[id]!] : [])).at(-1);
  return hashes && pick({ id, variants: hashes.length > 1 ? hashes : [] } as unknown as Level);
}

/** Work that was done before its assignment was withdrawn is still sent. */
export function sendsTo(enrolment: Enrolment): string[] {
  const { classes = [], removed } = enrolment;
  return (removed ? classes.filter(({ ended }) => !ended) : postedIn(enrolment)).map(({ id }) => id);
}

/** In the order of `attempts`. One on another id's variant would only be a mismatch, and use up an attempt. */
export function deliveriesOf(enrolment: Enrolment, attempts: AttemptRecord[], receipts: Receipts): Delivery[] {
  const { assignment, student } = enrolment;
  const classes = sendsTo(enrolment);
  const variants = new Map<string, number | undefined>();
  return attempts.flatMap((attempt) => {
    const played = homeworkIn(attempt.level);
    const set = played?.assignment === assignment.id && assignment.levels.find(({ id }) => id === played.level);
    if (!set || classes.length === 0) return [];
    if (!variants.has(set.id)) variants.set(set.id, variantFor(assignment, set, student.id));
    if (played.variant !== (variants.get(set.id) ?? played.variant)) return [];
    const [id, answers] = [plainId(attempt), answersDigest(attempt)];
    const shared = { assignment, level: set.id, attempt, id, answers };
    return classes.map((classId) => ({ ...shared, classId, receipt: receipts.get(noteId(classId, id)) }));
  });
}

export function answersUnsent({ receipt, answers }: Delivery): boolean {
  return receipt !== undefined && (receipt.sending !== undefined || receipt.answers !== answers);
}

export function isUnsent(delivery: Delivery): boolean {
  return !delivery.receipt || answersUnsent(delivery);
}

/** Whether any class has it as it stands, one that the student has since left included. */
export function reachedClass({ classes = [] }: Enrolment, attempt: AttemptRecord, receipts?: Receipts): boolean {
  return classes.some(({ id }) => receipts?.get(noteId(id, plainId(attempt)))?.answers === answersDigest(attempt));
}
