/** A student's side of their classes: what is posted becomes homework, and its attempts go back. It needs no DOM. */
import { isMember } from '../../../cloud/classes/student/joined';
import { displayName, leaveClass, renameIn } from '../../../cloud/classes/student/joining';
import { classNotes, keepUnkept, type ClassNote } from '../../../cloud/classes/student/notes';
import { updateSummary } from '../../../cloud/classes/student/summary';
import { codeOf, isRefusal } from '../../../cloud/errors';
import type { Errand, Occasion, Session } from '../../../cloud/session';
import { read } from '../../../progress/store';
import { Courier } from './courier';
import { isUnsent } from './deliveries';
import { enrolPosted, fetchClasses, fetchCounts, noteSent, renameEnrolled } from './keeping-up';
import { fetchPostings } from './postings';
import { allDeliveries, forgetAttempts } from './standing';

/** Milliseconds between looks for new assignments, unasked and on request. Each look costs two reads. */
const FETCH_EVERY_MS = 600_000;
const ASKED_APART_MS = 60_000;
/** Between unasked looks for classes that were joined on another PC. */
const LIST_EVERY_MS = 1_800_000;

type Step = (note: ClassNote) => Promise<void>;

/** `now` gives milliseconds since 1970. */
export function classErrand(session: Session, now: () => number = () => Date.now()): Errand {
  const courier = new Courier(session, now);
  const isStale = (at: number | undefined, ms: number): boolean => at === undefined || Math.abs(now() - at) >= ms;
  let listedAt: number | undefined;
  /** Attempts in every game as the visit began, or `Infinity` once its first result has been told. */
  let finishedBefore: number | undefined;
  let turn: Promise<unknown> = Promise.resolve();

  /** The rules refuse someone who has been removed, and everyone in a class that has been deleted. */
  async function unlessEnded(note: ClassNote, step: Step): Promise<void> {
    try {
      await step(note);
    } catch (error) {
      if (!isRefusal(error) || (await isMember(session, note.id))) throw error;
      await leaveClass(session, note, 'removed');
      await enrolPosted(session);
    }
  }

  /** A fault in one class, or in one step, holds up nothing else. A lost connection ends the round. */
  async function inEachClass(faults: unknown[], step: Step): Promise<void> {
    for (const note of (await classNotes(session)).filter(({ ended }) => !ended)) {
      await unlessEnded(note, step).catch((error: unknown) => {
        if (codeOf(error) !== undefined && !isRefusal(error)) throw error;
        faults.push(error);
      });
    }
  }

  async function fetchIfDue(note: ClassNote, occasion: Occasion): Promise<void> {
    const starting = occasion === 'start';
    if (!starting && !isStale(note.fetchedAt, occasion === 'asked' ? ASKED_APART_MS : FETCH_EVERY_MS)) return;
    // A reload may have brought a version that can read them.
    const again = starting && Object.keys(note.problems ?? {}).length > 0;
    await fetchPostings(session, again ? { ...note, wholeAt: undefined } : note, now());
    await enrolPosted(session);
    await courier.sendAttempts(note.id);
    await noteSent(session, await allDeliveries(session));
  }

  async function keepCurrent(note: ClassNote): Promise<void> {
    if (note.newcomer) await fetchCounts(session, note, now());
    if (note.student === displayName(session)) return;
    await renameEnrolled(session);
    await renameIn(session, note);
  }

  async function round(occasion: Occasion): Promise<void> {
    forgetAttempts(session);
    const finished = await read(session.store, ({ attempts }) => attempts.where({ profile: session.profile }).count());
    const firstResult = finished > (finishedBefore ??= finished);
    const listEvery = occasion === 'leaving' ? Infinity : occasion === 'asked' ? FETCH_EVERY_MS : LIST_EVERY_MS;
    if (occasion === 'start' || isStale(listedAt, listEvery)) {
      await fetchClasses(session);
      listedAt = now();
    }
    if ((await classNotes(session)).length === 0) return;
    const faults: unknown[] = [];
    await keepUnkept(session);
    await enrolPosted(session).catch((error: unknown) => faults.push(error));
    const deliveries = await allDeliveries(session);
    // Reading every attempt is not free, and most rounds come during play with nothing to do.
    const idle = !deliveries.some(isUnsent);
    try {
      // Work goes first, since the time of its receipt counts.
      if (!idle) await inEachClass(faults, ({ id }) => courier.sendAttempts(id));
      if (!idle) await inEachClass(faults, ({ id }) => courier.sendAnswers(id, occasion));
      if (occasion !== 'leaving') {
        await inEachClass(faults, (note) => fetchIfDue(note, occasion));
        await inEachClass(faults, keepCurrent);
      }
      await inEachClass(faults, (note) => updateSummary(session, note, occasion, now(), firstResult));
      if (firstResult) finishedBefore = Infinity;
    } finally {
      await noteSent(session, idle ? deliveries : await allDeliveries(session));
    }
    if (faults.length > 0) throw faults[0];
  }

  return {
    waiting: async () => new Set((await allDeliveries(session)).filter(isUnsent).map(({ id }) => id)).size,
    run(occasion) {
      const done = turn.then(() => round(occasion));
      turn = done.catch(() => {});
      return done;
    },
  };
}
