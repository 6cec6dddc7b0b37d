/** Makes a `Session`, with no screen and none of Firebase's code. */
import { BehaviorSubject } from 'rxjs';
import { putKnownProfile, type Profile } from '../../progress/profiles';
import type { Store } from '../../progress/store';
import type { Connection } from '../connection';
import { accountProfile, type Account, type Session } from '../session';
import { ActivityLog } from './activity-log';

export interface AccountSession extends Session {
  activity: ActivityLog;
}

/** As much of a session as there is before Firebase's code has loaded. */
export type LocalSession = Omit<AccountSession, 'connection'>;

export function profileOf({ uid, name }: Account): Required<Profile> {
  return { id: accountProfile(uid), name, knownBy: 'account' };
}

/** `signIn` is false for a sign-in that is taken up again after a reload. */
export async function openLocalSession(store: Store, account: Account, signIn: boolean): Promise<LocalSession> {
  // A full disk keeps nobody out. Each later write says that it failed.
  await putKnownProfile(store, profileOf(account)).catch(() => undefined);
  const activity = new ActivityLog(store, account.uid, signIn);
  await Promise.all([activity.unsent(), signIn && activity.keep()]);
  return {
    account$: new BehaviorSubject(account),
    store,
    profile: accountProfile(account.uid),
    activity,
    minutesPlayed: () => Math.floor(activity.totals().activeSeconds / 60),
  };
}

/** For an account that `register` or `signIn` has just given. */
export async function openSession(connection: Connection, store: Store, account: Account): Promise<AccountSession> {
  return { ...(await openLocalSession(store, account, true)), connection };
}
