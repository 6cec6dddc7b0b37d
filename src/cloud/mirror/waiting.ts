import { read, type Store } from '../../progress/store';
import { explain } from '../errors';
import type { Errand, SyncStatus } from '../session';

/** The pieces of work that are not sent yet. It asks only this PC, and `problem` says why it could not count some. */
export async function countWaiting(
  store: Store,
  profile: string,
  errands: Errand[],
): Promise<Pick<SyncStatus, 'waiting' | 'pressing' | 'problem'>> {
  const [outbox, ...others] = await Promise.allSettled([
    read(store, (database) => database.outbox.where({ profile }).toArray()),
    ...errands.map(async (errand) => errand.waiting()),
  ]);
  const entries = outbox.status === 'fulfilled' ? outbox.value : [];
  const inErrands = others.reduce((sum, count) => sum + (count.status === 'fulfilled' ? count.value : 0), 0);
  const held = store.held.unsentAttempts(profile).length;
  const failed = [outbox, ...others].find((count) => count.status === 'rejected');
  return {
    waiting: entries.length + inErrands + held,
    pressing: inErrands > 0 || entries.some(({ address: [kind] }) => kind === 'amendment'),
    problem: failed && explain(failed.reason),
  };
}
