/** Tells in one read whether anything is new, where a query would also pay for each of this PC's own writes. */
import { count, getAggregate, sum } from 'firebase/firestore/lite';
import { read } from '../../progress/store';
import { answered } from '../errors';
import type { Session } from '../session';
import { recordsOf } from './documents';

/** Every write raises a revision by one, so the sums agree only if this PC has seen them all. */
export async function hasSeenAll(session: Session, patienceMs?: number): Promise<boolean> {
  const { store, profile } = session;
  const known = await read(store, ({ mirrored }) => mirrored.where({ profile }).toArray());
  if (known.length === 0) return false;
  const asking = getAggregate(recordsOf(session), { documents: count(), revisions: sum('revision') });
  const { documents, revisions } = (await answered(asking, patienceMs)).data();
  return documents === known.length && revisions === known.reduce((total, { revision }) => total + revision, 0);
}
