/** `users/<uid>`: an account's details and activity, which only its owner can read. */
import { doc, getDoc, runTransaction, serverTimestamp, type DocumentReference } from 'firebase/firestore/lite';
import { answered } from '../errors';
import type { Session } from '../session';
import { readDetails, type Details } from './details';
import { readActivity, type Activity } from './visits';

export const USER_FORMAT = 1;

export interface UserRecord {
  details: Details;
  activity: Activity;
}

export function userDocument({ connection, account$ }: Session): DocumentReference {
  return doc(connection.db, 'users', account$.value.uid);
}

/** An account that was made in the console has no document at first, and so goes by `name`. */
export function readUser(stored: Record<string, unknown> | undefined, name: string): UserRecord {
  if (Number(stored?.format) > USER_FORMAT) {
    throw new Error('Your account has been used with a newer version of Shopfloor. Reload the page.');
  }
  const details = readDetails(stored ?? {});
  return {
    details: { ...details, name: details.name || readDetails({ name }).name },
    activity: readActivity(stored ?? {}),
  };
}

export async function fetchUser(session: Session): Promise<UserRecord> {
  return readUser((await answered(getDoc(userDocument(session)))).data(), session.account$.value.name);
}

/** One read and one write. `change` is called again if another PC wrote in between. */
export function changeUser(session: Session, change: (user: UserRecord) => UserRecord): Promise<UserRecord> {
  const reference = userDocument(session);
  const { name, email } = session.account$.value;
  const changing = runTransaction(
    session.connection.db,
    async (transaction) => {
      const user = change(readUser((await transaction.get(reference)).data(), name));
      const minutesPlayed = Math.floor(user.activity.activeSeconds / 60);
      const fields = { email, ...user.details, ...user.activity, minutesPlayed, lastSeen: serverTimestamp() };
      transaction.set(reference, { format: USER_FORMAT, ...fields });
      return user;
    },
    // It also retries a lost connection, which the next round will do anyway.
    { maxAttempts: 2 },
  );
  return answered(changing);
}
