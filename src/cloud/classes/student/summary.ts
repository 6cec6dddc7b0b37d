/** The flat document that a teacher reads in the Firebase console. docs/console.md lists its fields. */
import { maximum, setDoc } from 'firebase/firestore/lite';
import { DRAFTS_WORD } from '../../../kit/ports';
import { read } from '../../../progress/store';
import { answered, isRefusal } from '../../errors';
import type { Occasion, Session } from '../../session';
import { CLASS_FORMAT, hexDigest, studentId } from '../documents';
import { inClass } from './joined';
import { displayName } from './joining';
import { amendClass, type ClassNote } from './notes';
import { resultsOf, type Results } from './results';

/** Milliseconds between writes: after a new result, and when only time has been played. */
const APART_MS = 180_000;
const APART_IDLY_MS = 600_000;

async function resultsHere({ store, profile }: Session, now: number): Promise<Results> {
  const [attempts, saves] = await read(store, (database) =>
    Promise.all([
      database.attempts.where({ profile }).sortBy('finishedAt'),
      database.saves.where({ profile }).toArray(),
    ]),
  );
  return resultsOf(
    attempts,
    saves.filter(({ game }) => !game.endsWith(DRAFTS_WORD)).map(({ savedAt }) => savedAt),
    now,
  );
}

/** Nothing is read first: numbers can only rise, and the rules refuse an earlier `lastPlayed`. */
async function sendSummary(session: Session, classId: string, results: Results): Promise<void> {
  const { uid, email, emailVerified } = session.account$.value;
  const rising = (numbers: Record<string, number>): object =>
    Object.fromEntries(Object.entries(numbers).map(([name, value]) => [name, maximum(value)]));
  const totals = rising({ ...results.totals, minutesPlayed: Math.floor(session.minutesPlayed()) });
  const always = { format: CLASS_FORMAT, uid, name: displayName(session), email, ...totals };
  const lastPlayed = results.lastPlayed === undefined ? null : new Date(results.lastPlayed);
  const details = rising(results.details);
  const offers = [
    { ...details, emailVerified, lastPlayed },
    // Another PC has told of later play.
    { ...details, emailVerified },
    // The token that the rules see has not caught up with a verified email.
    { ...details, emailVerified: false, lastPlayed },
    // With those from other PCs, there are more fields than a document may have.
    { emailVerified, lastPlayed },
  ];
  const ref = inClass(session, classId, 'students', studentId(email));
  for (const offer of offers) {
    try {
      return await answered(setDoc(ref, { ...always, ...offer }, { merge: true }));
    } catch (error) {
      if (!isRefusal(error) || offer === offers.at(-1)) throw error;
    }
  }
}

/** With `atOnce`, a new result does not wait its turn. */
export async function updateSummary(
  session: Session,
  note: ClassNote,
  occasion: Occasion,
  now: number,
  atOnce: boolean,
): Promise<void> {
  const last = note.summary;
  const apart = last ? Math.abs(now - last.at) : Infinity;
  const onLeaving = occasion === 'leaving';
  if (apart < APART_MS && !onLeaving && !atOnce) return;
  const results = await resultsHere(session, now);
  const { name, emailVerified } = session.account$.value;
  const digest = hexDigest(JSON.stringify([name, emailVerified, results.totals, results.details]));
  const minutes = Math.floor(session.minutesPlayed());
  const { lastPlayed = 0 } = results;
  if (digest === last?.digest) {
    if (minutes <= last.minutes && lastPlayed <= last.lastPlayed) return;
    // A page counts as left whenever its tab is hidden, which may be every minute.
    const wait = onLeaving ? (last.onLeaving ? APART_MS : 0) : APART_IDLY_MS;
    if (apart < wait) return;
  }
  await sendSummary(session, note.id, results);
  await amendClass(session, note, { summary: { at: now, digest, minutes, lastPlayed, onLeaving } });
}
