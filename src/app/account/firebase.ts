/** The part of staying signed in that needs Firebase's code. Import it only through `loadFirebase`. */
import {
  browserLocalPersistence,
  browserSessionPersistence,
  onAuthStateChanged,
  setPersistence,
  signOut,
  updateProfile,
  type Persistence,
} from 'firebase/auth';
import { accountOf } from '../../cloud/accounts/credentials';
import { connect, type Connection } from '../../cloud/connection';
import type { SchoolSettings } from '../../cloud/school-settings';
import type { Account } from '../../cloud/session';

export { activityErrand, sendActivity } from '../../cloud/accounts/activity-errand';
export * from '../../cloud/accounts/credentials';
export { fetchUser } from '../../cloud/accounts/user-document';
export { connect };

function persistenceOf(kept: boolean): Persistence {
  return kept ? browserLocalPersistence : browserSessionPersistence;
}

/** Finds the tokens that `keepTokens` stored under this name. */
export function reconnect(settings: SchoolSettings, name: string, kept: boolean): Connection {
  return connect(settings, { name, persistence: [persistenceOf(kept)] });
}

export function keepTokens({ auth }: Connection, kept: boolean): Promise<void> {
  return setPersistence(auth, persistenceOf(kept));
}

export function disconnect({ auth }: Connection): Promise<void> {
  return signOut(auth);
}

/** Gives the account as Firebase knows it, and `undefined` if it is gone or has another email by now. */
export function watchAccount(
  { auth }: Connection,
  known: () => Account,
  tell: (account?: Account) => void,
): () => void {
  return onAuthStateChanged(auth, (user) => {
    const account = user && accountOf(user, known().name);
    if (!user || account?.uid !== known().uid || account.email !== known().email) return tell();
    // The registration may have lost its connection before the name went.
    if (!user.displayName) updateProfile(user, { displayName: account.name }).catch(() => undefined);
    if (!account.emailVerified || known().emailVerified) return tell(account);
    // The rules see that the email is verified only in a new token.
    user.getIdToken(true).then(
      () => tell(account),
      () => undefined,
    );
  });
}
