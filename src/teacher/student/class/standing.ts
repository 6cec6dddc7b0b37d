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

/** A round asks for them at each of its steps, during play, and a term's attempts are megabytes. */
const lastRead = new WeakMap<Owner, Promise<AttemptRecord[]>>();
const watched = new WeakSet<Owner>();

/** For when another tab may have added or amended one. This tab's own writes are noticed. */
export function forgetAttempts(owner: Owner): void {
  lastRead.delete(owner);
}

function storedAttempts(owner: Owner): Promise<AttemptRecord[]> {
  const { store, profile } = owner;
  if (!watched.has(owner)) {
    watched.add(owner);
    store.changes$.subscribe(({ addresses }) => {
      if (addresses.some(([kind]) => kind === 'attempt' || kind === 'amendment')) forgetAttempts(owner);
    });
  }
  const reading = lastRead.get(owner) ?? gameProgress(store, profile, 'factory').attempts();
  lastRead.set(owner, reading);
  reading.catch(() => forgetAttempts(owner));
  return reading;
}

/** With those that a full disk has refused. */
export async function attemptsOf(owner: Owner): Promise<AttemptRecord[]> {
  const { store, profile } = owner;
  const refused = store.held.list('attempt', profile, 'factory').filter(({ problem }) => problem !== undefined);
  const all = [...refused.map(({ record }) => record), ...(await storedAttempts(owner))];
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
