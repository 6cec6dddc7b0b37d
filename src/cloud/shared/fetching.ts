/** Bringing this PC's copy of a class's levels up to date, for as few reads as can be. */
import { Timestamp, collection, getCount, getDocs, orderBy, query, startAfter } from 'firebase/firestore/lite';
import { amendNote, notesOn, shelfOf } from '../classes/student/notes';
import { listClasses } from '../classes/teacher/classes';
import { answered, isRefusal } from '../errors';
import type { Session } from '../session';
import { sharedSchema } from './documents';
import { SHARED_SHELF, sharedNotes, type SharedNote } from './kept';

/** Milliseconds. A whole class's levels come in one answer. */
const PATIENCE_MS = 60_000;

type Known = Pick<SharedNote, 'upTo' | 'authors'>;
const NOTHING: Known = { upTo: null, authors: {} };

async function caughtUp(session: Session, classId: string, { upTo, authors }: Known): Promise<Known> {
  const all = collection(session.connection.db, 'classes', classId, 'shared');
  const since = new Timestamp(upTo?.seconds ?? 0, upTo?.nanoseconds ?? 0);
  const { docs } = await answered(getDocs(query(all, orderBy('changedAt'), startAfter(since))), PATIENCE_MS);
  const arrived = docs.map((stored) => [stored.id, sharedSchema.safeParse(stored.data()).data ?? null] as const);
  const known = {
    // It stays behind one that cannot be read, which a later release may yet make sense of.
    upTo: arrived.every(([, shared]) => shared) ? (arrived.at(-1)?.[1]?.changedAt ?? upTo) : upTo,
    authors: { ...authors, ...Object.fromEntries(arrived) },
  };
  if (!upTo) return { ...known, authors: Object.fromEntries(arrived) };
  // A deleted document leaves nothing to be found, except one fewer.
  const { count } = (await answered(getCount(all))).data();
  return count < Object.keys(known.authors).length ? caughtUp(session, classId, NOTHING) : known;
}

/** With nothing new it costs two reads, and the rules' own. */
export async function fetchShared(
  session: Session,
  { id, name, taught }: Pick<SharedNote, 'id' | 'name' | 'taught'>,
): Promise<SharedNote> {
  const kept = (await notesOn<SharedNote>(session, SHARED_SHELF)).get(id);
  const note = { id, name, taught, ...(await caughtUp(session, id, kept ?? NOTHING)) };
  await amendNote<SharedNote>(session, SHARED_SHELF, id, () => note);
  return note;
}

/** For every class that the account is in or teaches. The copy of any other is dropped. */
export async function fetchAllShared(session: Session): Promise<void> {
  // Only a verified email can have made a class, which spares most students the asking.
  const taught = session.account$.value.emailVerified ? await listClasses(session) : [];
  const attended = (await sharedNotes(session)).filter((one) => !one.taught && taught.every(({ id }) => id !== one.id));
  const classes = [...taught.map((one) => ({ ...one, taught: true })), ...attended];
  const shelf = shelfOf(session, SHARED_SHELF);
  await shelf.remove((await shelf.all()).map(({ id }) => id).filter((id) => classes.every((one) => one.id !== id)));
  await Promise.all(
    classes.map((one) =>
      fetchShared(session, one).catch(async (error: unknown) => {
        if (!isRefusal(error)) throw error;
        await shelf.remove([one.id]);
        throw new Error(`The levels of “${one.name}” are closed to you. You may no longer be in that class.`);
      }),
    ),
  );
}
