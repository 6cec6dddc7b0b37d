/** Firebase's errors as sentences that say what to do. It needs none of Firebase's code. */
import { messageOf } from '../kit/message-of';

/** A proxy may swallow a request and never answer. */
const PATIENCE_MS = 20_000;
const UNANSWERED = 'deadline-exceeded';

const NO_CONNECTION = 'The school’s Firebase project cannot be reached. Check the connection, and try again.';
const SIGN_IN_AGAIN = 'Your sign-in has ended. Sign in again.';
const WRONG_PASSWORD = 'That email and password do not match. Try again, or reset your password.';
const BAD_SETTINGS = 'This site’s Firebase settings are wrong. Ask whoever set it up to check firebase-settings.js.';
const NO_SIGN_IN =
  'Signing in is not turned on. Ask whoever set up this site to enable Email/Password in the Firebase console.';
const FAULT_THERE = 'Firebase had a fault of its own. Try again in a few minutes.';

const SENTENCES: Record<string, string> = {
  unavailable: NO_CONNECTION,
  // The Lite SDK's code for a request that never got a status.
  unknown: NO_CONNECTION,
  cancelled: NO_CONNECTION,
  [UNANSWERED]:
    'The school’s Firebase project did not answer. Try again, and if this goes on, ask whether the network blocks it.',
  'resource-exhausted':
    'The school’s Firebase project has used up its allowance for today. Try again tomorrow, and tell whoever set it up.',
  'permission-denied':
    'The school’s Firebase project refused this. Sign in again, and if that does not help, ask whoever set it up to publish Shopfloor’s current rules.',
  unauthenticated: SIGN_IN_AGAIN,
  'not-found':
    'This is not in the school’s Firebase project. Reload the page, and if that does not help, ask whoever set it up whether it has a Firestore database.',
  'failed-precondition': 'This was changed elsewhere at the same time. Try again.',
  aborted: 'This was changed elsewhere at the same time. Try again.',
  internal: FAULT_THERE,
  'auth/internal-error': FAULT_THERE,
  'auth/network-request-failed': NO_CONNECTION,
  'auth/timeout': NO_CONNECTION,
  'auth/invalid-credential': WRONG_PASSWORD,
  'auth/invalid-login-credentials': WRONG_PASSWORD,
  'auth/wrong-password': WRONG_PASSWORD,
  'auth/user-not-found': WRONG_PASSWORD,
  'auth/missing-password': 'Type your password.',
  'auth/missing-email': 'Type your email address.',
  'auth/invalid-email': 'That is not an email address. Check it for typing mistakes.',
  'auth/email-already-in-use': 'That email already has an account. Sign in, or reset its password.',
  'auth/weak-password': 'That password is too short. Choose a longer one.',
  'auth/password-does-not-meet-requirements':
    'Your school asks for a stronger password. Make it longer, with capitals, digits and a symbol.',
  'auth/too-many-requests':
    'There have been too many tries from this account or this network. Play as a guest for now, and try again in an hour.',
  'auth/quota-exceeded': 'The school’s Firebase project can send no more emails today. Try again tomorrow.',
  'auth/user-disabled': 'This account has been turned off. Ask your teacher to turn it on in the Firebase console.',
  'auth/requires-recent-login': 'This needs a fresh sign-in. Sign out, sign in again, and repeat it.',
  'auth/user-token-expired': SIGN_IN_AGAIN,
  'auth/invalid-user-token': SIGN_IN_AGAIN,
  'auth/user-mismatch': SIGN_IN_AGAIN,
  'auth/operation-not-allowed': NO_SIGN_IN,
  'auth/configuration-not-found': NO_SIGN_IN,
  'auth/password-login-disabled': NO_SIGN_IN,
  'auth/admin-restricted-operation': 'This site takes no new accounts. Ask your teacher to make you one.',
  'auth/invalid-api-key': BAD_SETTINGS,
  'auth/web-storage-unsupported': 'This browser will not keep a sign-in. Leave “This PC is mine” unticked.',
};

/** Firebase's code for an error, or `undefined` for any other. */
export function codeOf(error: unknown): string | undefined {
  const { name, code } = (error ?? {}) as { name?: unknown; code?: unknown };
  return name === 'FirebaseError' ? String(code) : undefined;
}

/** The rules said no. It is also what a resend of something that cannot be edited gets. */
export function isRefusal(error: unknown): boolean {
  return codeOf(error) === 'permission-denied';
}

export function explain(error: unknown): string {
  const code = codeOf(error);
  if (code === undefined) return messageOf(error);
  // Auth turns some of the server's whole sentences into codes.
  if (/^auth\/(api-key-|requests-)/.test(code)) return BAD_SETTINGS;
  return SENTENCES[code] ?? `Firebase reported “${code}”. Try again, and if this goes on, show this to your teacher.`;
}

function worded(cause: unknown): Error {
  const code = codeOf(cause);
  if (code === undefined) return cause instanceof Error ? cause : new Error(messageOf(cause));
  return Object.assign(new Error(explain(cause), { cause }), { name: 'FirebaseError', code });
}

/**
 * Rejects if Firebase has not answered in time. The request may still land, so it must be safe to repeat. Whatever it
 * rejects with keeps its code, and has a message fit for the user.
 */
export function answered<T>(request: Promise<T>, patienceMs: number = PATIENCE_MS): Promise<T> {
  return new Promise((resolve, reject) => {
    const fail = (cause: unknown): void => reject(worded(cause));
    const timer = setTimeout(() => fail({ name: 'FirebaseError', code: UNANSWERED }), patienceMs);
    void request.then(resolve, fail).finally(() => clearTimeout(timer));
  });
}
