/** Everything that is asked of Firebase Auth. */
import {
  EmailAuthProvider,
  createUserWithEmailAndPassword,
  reauthenticateWithCredential,
  sendEmailVerification,
  sendPasswordResetEmail,
  signInWithEmailAndPassword,
  updatePassword,
  updateProfile,
  type User,
} from 'firebase/auth';
import type { Connection } from '../connection';
import { answered, codeOf } from '../errors';
import type { Account, Session } from '../session';
import { LONGEST_FULL_NAME, acceptDetails, clipped, fullName, type Details } from './details';
import { acceptEmail, acceptNewPassword, acceptPassword } from './typed';
import { changeUser } from './user-document';

const MISMATCH = ['auth/wrong-password', 'auth/invalid-credential', 'auth/invalid-login-credentials'];

/** An account that was made in the console has no name, and goes by `fallback` or the start of its email. */
export function accountOf({ uid, email, displayName, emailVerified }: User, fallback?: string): Account {
  const address = (email ?? '').toLowerCase();
  const name = clipped(displayName ?? '', LONGEST_FULL_NAME) || fallback || address.split('@')[0];
  return { uid, email: address, name, emailVerified };
}

export async function userOf({ auth }: Connection): Promise<User> {
  await answered(auth.authStateReady());
  if (!auth.currentUser) throw new Error('Your sign-in has ended. Sign in again.');
  return auth.currentUser;
}

/** It sends no email: see `sendVerification`. */
export async function register({ auth }: Connection, name: string, email: string, password: string): Promise<Account> {
  const displayName = acceptDetails({ name }).name;
  const { user } = await answered(
    createUserWithEmailAndPassword(auth, acceptEmail(email), acceptNewPassword(password)),
  );
  // The account exists by now, so this must not fail the registration.
  await answered(updateProfile(user, { displayName })).catch(() => undefined);
  return accountOf(user, displayName);
}

export async function signIn({ auth }: Connection, email: string, password: string): Promise<Account> {
  const { user } = await answered(signInWithEmailAndPassword(auth, acceptEmail(email), acceptPassword(password)));
  return accountOf(user);
}

export async function sendVerification(connection: Connection): Promise<void> {
  await answered(sendEmailVerification(await userOf(connection)));
}

export async function checkVerified({ connection, account$ }: Session): Promise<boolean> {
  const user = await userOf(connection);
  await answered(user.reload());
  // The rules go by the token.
  if (user.emailVerified) await answered(user.getIdToken(true));
  const { emailVerified } = user;
  if (emailVerified !== account$.value.emailVerified) account$.next({ ...account$.value, emailVerified });
  return emailVerified;
}

/** It does not tell whether the email has an account, whatever the project's settings. */
export async function sendPasswordReset({ auth }: Connection, email: string): Promise<void> {
  await answered(sendPasswordResetEmail(auth, acceptEmail(email))).catch((error: unknown) => {
    if (codeOf(error) !== 'auth/user-not-found') throw error;
  });
}

export async function confirmPassword({ connection, account$ }: Session, password: string): Promise<User> {
  const credential = EmailAuthProvider.credential(account$.value.email, acceptPassword(password));
  const user = await userOf(connection);
  await answered(reauthenticateWithCredential(user, credential)).catch((cause: unknown) => {
    if (!MISMATCH.includes(codeOf(cause) ?? '')) throw cause;
    throw new Error('That is not your current password. Try again, or sign out and reset it.', { cause });
  });
  return user;
}

export async function changePassword(session: Session, current: string, next: string): Promise<void> {
  acceptNewPassword(next);
  await answered(updatePassword(await confirmPassword(session, current), next));
}

export async function saveDetails(session: Session, typed: Details): Promise<Details> {
  const details = acceptDetails(typed);
  const name = fullName(details);
  await changeUser(session, (user) => ({ ...user, details }));
  await answered(updateProfile(await userOf(session.connection), { displayName: name }));
  if (name !== session.account$.value.name) session.account$.next({ ...session.account$.value, name });
  return details;
}
