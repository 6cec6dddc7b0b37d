/** Signing out: a short try at sending, and then out, whatever the network does. */
import { answered, explain } from '../../cloud/errors';
import type { School } from '../school';
import type { Services } from '../services';
import { loadFirebase } from './load-firebase';
import { hasUnmirroredPapers } from './belongings';
import type { Stay } from './stay';

const SEND_PATIENCE_MS = 6000;
const MINUTES_PATIENCE_MS = 3000;
/** Pages that show nothing of the account's once it has gone. */
const STAY_ON = ['account', 'users'];

async function sendMinutes(stay: Stay): Promise<void> {
  const [{ sendActivity }, session] = await Promise.all([loadFirebase(), stay.session()]);
  await sendActivity(session);
}

/** With `stayHere`, the page remains for the next user, as an assignment that is being added must. */
export async function signOut({ router, store }: Services, school: School, stayHere = false): Promise<void> {
  const { seat } = school;
  const { stay } = seat;
  if (!stay || seat.notice$.value?.kind === 'signing-out') return;
  const staying = stayHere || STAY_ON.includes(router.path$.value[0]);
  if (!(await (staying ? router.mayLeave() : router.leave('/'))) || seat.stay !== stay) return;

  seat.notice$.next({ kind: 'signing-out' });
  const { profile } = stay.local;
  const failure = await answered(school.sync.flush(), SEND_PATIENCE_MS).catch(explain);
  const { waiting, problem = failure ?? undefined } = school.sync$.value;
  // Minutes are no work: those that do not go now go at the next sign-in.
  if (problem === undefined) await answered(sendMinutes(stay), MINUTES_PATIENCE_MS).catch(() => undefined);
  const onlyHere = await hasUnmirroredPapers(store, profile).catch(() => true);
  if (seat.stay === stay) await seat.leave({ kind: 'signed-out', profile, waiting, problem, onlyHere });
}
