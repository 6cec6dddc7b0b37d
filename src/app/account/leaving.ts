/** Signing out: a short try at sending, and then out, whatever the network does. */
import { answered } from '../../cloud/errors';
import type { School } from '../school';
import type { Services } from '../services';
import { loadFirebase } from './load-firebase';
import type { Stay } from './stay';

const SEND_PATIENCE_MS = 6000;
/** Pages that show nothing of the account's once it has gone. */
const STAY_ON = ['account', 'users'];

async function sendMinutes(stay: Stay): Promise<void> {
  const [{ sendActivity }, session] = await Promise.all([loadFirebase(), stay.session()]);
  await sendActivity(session);
}

/** With `stayHere`, the page remains for the next user, as an assignment that is being added must. */
export async function signOut({ router }: Services, school: School, stayHere = false): Promise<void> {
  const { seat } = school;
  const { stay } = seat;
  if (!stay || seat.notice$.value?.kind === 'signing-out') return;
  const staying = stayHere || STAY_ON.includes(router.path$.value[0]);
  if (!(await (staying ? router.mayLeave() : router.leave('/'))) || seat.stay !== stay) return;

  seat.notice$.next({ kind: 'signing-out' });
  const sending = school.syncNow().then(() => sendMinutes(stay));
  await answered(sending, SEND_PATIENCE_MS).catch(() => undefined);
  const { waiting, problem } = school.sync$.value;
  if (seat.stay === stay) await seat.leave({ kind: 'signed-out', profile: stay.local.profile, waiting, problem });
}
