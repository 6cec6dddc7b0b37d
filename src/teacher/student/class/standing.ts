/** All that the errand needs from this PC. */
import { RECEIPTS_SHELF, classNotes, notesOn, shelfOf } from '../../../cloud/classes/student/notes';
import type { Owner, Receipt } from '../../../cloud/classes/student/notes';
import type { AttemptRecord } from '../../../kit/ports';
import { gameProgress } from '../../../progress/game-progress';
import { HOMEWORK_SHELF, readEnrolments, type Enrolment } from '../enrolment';
import { deliveriesOf, type Delivery, type Receipts } from './deliveries';

export async function enrolmentsOf(owner: Owner): Promise<Enrolment[]> {
  return (await readEnrolments(shelfOf(owner, HOMEWORK_SHELF))).enrolments;
}

export function receiptsOf(owner: Owner): Promise<Receipts> {
  return notesOn<Receipt>(owner, RECEIPTS_SHELF);
}

/** With those that a full disk has refused. */
export async function attemptsOf({ store, profile }: Owner): Promise<AttemptRecord[]> {
  const refused = store.held.list('attempt', profile, 'factory').filter(({ problem }) => problem !== undefined);
  const all = [...refused.map(({ record }) => record), ...(await gameProgress(store, profile, 'factory').attempts())];
  return [...new Map(all.map((attempt) => [attempt.id, attempt])).values()];
}

/** Oldest first. None is for a class that this PC knows to have ended. */
export async function allDeliveries(owner: Owner): Promise<Delivery[]> {
  const enrolments = (await enrolmentsOf(owner)).filter(({ classes }) => classes);
  if (enrolments.length === 0) return [];
  const [attempts, receipts, notes] = await Promise.all([attemptsOf(owner), receiptsOf(owner), classNotes(owner)]);
  return enrolments
    .flatMap((enrolment) => deliveriesOf(enrolment, attempts, receipts))
    .filter(({ classId }) => !notes.some(({ id, ended }) => id === classId && ended))
    .sort((a, b) => a.attempt.finishedAt - b.attempt.finishedAt);
}
