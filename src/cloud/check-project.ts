/** Finds the steps of setting up a project that were missed, without an account and without writing anything. */
import { deleteApp } from 'firebase/app';
import { signInWithEmailAndPassword } from 'firebase/auth';
import { collection, getDocs, limit, query } from 'firebase/firestore/lite';
import { randomId } from '../kit/random-id';
import { connect, type Connection } from './connection';
import { answered, codeOf, explain, isRefusal } from './errors';
import type { SchoolSettings } from './school-settings';

export interface Finding {
  ok: boolean;
  words: string;
}

const NO_SUCH_USER = ['auth/invalid-credential', 'auth/invalid-login-credentials', 'auth/user-not-found'];
const PUBLISH_RULES = 'Paste Shopfloor’s rules into Firestore’s Rules tab, and press Publish.';

/** `undefined` if it went through. */
function failureOf(request: Promise<unknown>): Promise<unknown> {
  return answered(request).then(
    () => undefined,
    (error: unknown) => error,
  );
}

async function checkSignIn({ auth }: Connection): Promise<Finding> {
  // Only a project that takes passwords says that this one is wrong.
  const failure = await failureOf(signInWithEmailAndPassword(auth, `${randomId(8)}@example.com`, randomId(8)));
  const ok = NO_SUCH_USER.includes(codeOf(failure) ?? '');
  return { ok, words: ok ? 'Signing in with an email and a password is on.' : explain(failure) };
}

async function checkRules({ db }: Connection): Promise<Finding> {
  const list = (name: string): Promise<unknown> => failureOf(getDocs(query(collection(db, name), limit(1))));
  const [levels, codes] = await Promise.all([list('levels'), list('codes')]);
  if (!codes) return { ok: false, words: `Anyone can read this database, as in test mode. ${PUBLISH_RULES}` };
  if (isRefusal(levels)) {
    return { ok: false, words: `The database refuses everything, or has not been created yet. ${PUBLISH_RULES}` };
  }
  if (levels || !isRefusal(codes)) return { ok: false, words: explain(levels ?? codes) };
  return { ok: true, words: 'The database answers, gives out published levels, and keeps join codes secret.' };
}

export async function checkProject(settings: SchoolSettings): Promise<Finding[]> {
  const connection = connect(settings);
  const findings = await Promise.all([checkSignIn(connection), checkRules(connection)]);
  await deleteApp(connection.app);
  return findings;
}
