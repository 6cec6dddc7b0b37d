/** Fetches what has reached the cloud since this PC last looked. With nothing new, that is one read. */
import { Timestamp, doc, getDoc, orderBy, query, where } from 'firebase/firestore/lite';
import { randomId } from '../../kit/random-id';
import type { CursorRow } from '../../progress/database';
import { writeAs } from '../../progress/profiles';
import { read } from '../../progress/store';
import { answered } from '../errors';
import type { Session } from '../session';
import { pagesOf, recordsOf, type Paging, type RecordDocument } from './documents';
import type { Link } from './link';
import { receive } from './receive';
import { hasSeenAll } from './tally';

/** A document can be read a little after the time that it bears, and so after a later one. */
const OVERLAP_MS = 5000;
/** A look this long after the one before has seen all such stragglers. */
const SETTLED_MS = 60_000;

/** Made at the first asking. */
export async function cursorOf({ store, profile }: Session): Promise<CursorRow> {
  return (
    (await read(store, ({ cursors }) => cursors.get(profile))) ??
    writeAs(store, profile, async ({ cursors }) => {
      const fresh = { profile, writer: randomId(8), upTo: 0, movedAt: null, skipped: [] };
      const cursor = (await cursors.get(profile)) ?? fresh;
      await cursors.put(cursor);
      return cursor;
    })
  );
}

/** `now` is this PC's time, which only measures the wait between two looks. */
export async function pull(link: Link, now: () => number, paging: Paging): Promise<void> {
  const { session } = link;
  const records = recordsOf(session);
  const startedAt = now();
  let cursor = await cursorOf(session);
  const skipped = new Set(cursor.skipped);
  async function keep(change: Partial<CursorRow>): Promise<void> {
    link.goOn();
    cursor = { ...cursor, ...change, skipped: [...skipped] };
    await writeAs(session.store, session.profile, ({ cursors }) => cursors.put(cursor));
  }

  // This page may be the newer version that they were waiting for.
  for (const id of cursor.skipped.filter((id) => !link.unreadable.has(id))) {
    const stored = await answered(getDoc(doc(records, id)), paging.patienceMs);
    if (!stored.exists() || (await receive(link, stored))) skipped.delete(id);
    await keep({});
  }

  if (await hasSeenAll(session, paging.patienceMs)) return;
  link.goOn();
  const from = Timestamp.fromMillis(cursor.movedAt === null ? cursor.upTo + 1 : cursor.upTo - OVERLAP_MS);
  for await (const page of pagesOf(query(records, where('receivedAt', '>=', from), orderBy('receivedAt')), paging)) {
    for (const stored of page) {
      if (await receive(link, stored)) skipped.delete(stored.id);
      else skipped.add(stored.id);
    }
    const last = page.at(-1)?.data() as RecordDocument | undefined;
    const upTo = Math.floor(last?.receivedAt.toMillis() ?? 0);
    if (upTo > cursor.upTo) await keep({ upTo, movedAt: now() });
  }
  if (cursor.movedAt !== null && startedAt - cursor.movedAt >= SETTLED_MS) await keep({ movedAt: null });
}
