/** Sends sign-ins and active time, at a pace that keeps a 50-minute lesson within 12 writes and 12 reads. */
import type { Errand, Occasion } from '../session';
import type { AccountSession } from './open-session';
import { changeUser } from './user-document';
import { RECENT_VISITS, unsentOf, withVisit } from './visits';

const EVERY_MS = 330_000;
/** Sends that need not wait their turn: the sign-in, and one for leaving. Signing out is a third. */
const SPARE_SENDS = 2;
/** Less can wait for the next visit. */
const WORTH_SENDING_SECONDS = 30;

/** Safe to repeat, and free when there is nothing to send. */
export async function sendActivity(session: AccountSession): Promise<void> {
  // No more than the list holds, or a resend would not find them all there.
  const visits = (await session.activity.unsent()).slice(-RECENT_VISITS / 2);
  if (visits.length === 0) return;
  const { activity } = await changeUser(session, (user) => ({
    ...user,
    activity: visits.reduce(withVisit, user.activity),
  }));
  await session.activity.acknowledge(visits, activity);
}

/** `now` gives milliseconds, and may be a simulation's. */
export function activityErrand(session: AccountSession, now: () => number = () => Date.now()): Errand {
  const startedAt = now();
  let lastSentAt = startedAt;
  let sends = 0;

  function inTurn(occasion: Occasion): boolean {
    // A clock that is set back must not stop the sending.
    if (sends + 1 > SPARE_SENDS + Math.abs(now() - startedAt) / EVERY_MS) return false;
    const routine = occasion === 'timer' || occasion === 'change';
    return !routine || Math.abs(now() - lastSentAt) >= EVERY_MS;
  }

  return {
    waiting: () => Promise.resolve(0),
    async run(occasion) {
      const { signIns, activeSeconds } = unsentOf(await session.activity.unsent());
      if (signIns === 0 && !(activeSeconds >= WORTH_SENDING_SECONDS && inTurn(occasion))) return;
      await sendActivity(session);
      sends++;
      lastSentAt = now();
    },
  };
}
