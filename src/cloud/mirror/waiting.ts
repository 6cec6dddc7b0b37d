import { read, type Store } from '../../progress/store';
import { explain } from '../errors';
import type { Errand, SyncStatus } from '../session';

/** The pieces of work that are not sent yet. It asks only this PC, and `problem` says why it could not count some. */
export async function countWaiting(
  store: Store,
  profile: string,
  errands: Errand[],
): Promise<Pick<SyncStatus, 'waiting' | 'problem'>> {
  const counts = await Promise.allSettled([
    read(store, ({ outbox }) => outbox.where({ profile }).count()),
    ...errands.map(async (errand) => errand.waiting()),
  ]);
  const held = store.held.unsentAttempts(profile).length;
  const failed = counts.find((count) => count.status === 'rejected');
  return {
    waiting: counts.reduce((sum, count) => sum + (count.status === 'fulfilled' ? count.value : 0), held),
    problem: failed && explain(failed.reason),
  };
}
