/** The real emulators, which `npm test` starts. Auth is shared by all tests, and each test has its own Firestore. */
import { createUserWithEmailAndPassword, signInWithEmailAndPassword } from 'firebase/auth';
import { readFileSync } from 'node:fs';
import { BehaviorSubject } from 'rxjs';
import { DEMO_PROJECT, type Addresses } from '../../scripts/emulators.js';
import { RULES } from '../../scripts/paths.js';
import { connect, type Connection } from '../../src/cloud/connection';
import type { SchoolSettings } from '../../src/cloud/school-settings';
import { accountProfile, type Account, type Session } from '../../src/cloud/session';
import { randomId } from '../../src/kit/random-id';
import { putKnownProfile } from '../../src/progress/profiles';
import { openStore } from '../../src/progress/store';
import { aPc } from '../progress/builders';

export const PASSWORD = 'correct horse';

export function emulators(): Addresses {
  const { SHOPFLOOR_EMULATORS } = process.env;
  if (!SHOPFLOOR_EMULATORS) throw new Error('This test needs the Firebase emulators. Run it through "npm test".');
  return JSON.parse(SHOPFLOOR_EMULATORS) as Addresses;
}

/** Past the rules, as the Firebase console is. */
export async function asOwner<T>(url: string, method = 'GET', body?: object): Promise<T> {
  const headers = { Authorization: 'Bearer owner', 'Content-Type': 'application/json' };
  const response = await fetch(url, { method, headers, ...(body && { body: JSON.stringify(body) }) });
  if (!response.ok) throw new Error(`${method} ${url}: ${await response.text()}`);
  return (await response.json()) as T;
}

/** An empty Firebase project with the shipped rules, or with rules that allow everything on this condition. */
export async function aSchool(allowedIf?: string): Promise<SchoolSettings> {
  const projectId = `demo-${randomId(6)}`;
  const blanket = `rules_version = '2'; service cloud.firestore { match /{any=**} { allow read, write: if ${allowedIf}; } }`;
  const rules = { files: [{ content: allowedIf ? blanket : readFileSync(RULES, 'utf8') }] };
  await asOwner(`http://${emulators().firestore}/emulator/v1/projects/${projectId}:securityRules`, 'PUT', { rules });
  return { apiKey: 'demo', projectId, emulators: emulators() };
}

type Value = Record<string, unknown>;

function documents({ projectId }: SchoolSettings) {
  return `http://${emulators().firestore}/v1/projects/${projectId}/databases/(default)/documents`;
}

/** A collection as the console shows it, by id. Each field has its type, such as `{ stringValue: 'Ada' }`. */
export async function inConsole(school: SchoolSettings, collection: string) {
  type Page = { documents?: { name: string; fields?: Record<string, Value> }[]; nextPageToken?: string };
  const found = new Map<string, Record<string, Value>>();
  for (let token: string | undefined = ''; token !== undefined;) {
    const page: Page = await asOwner(
      `${documents(school)}/${collection}?pageSize=300&pageToken=${encodeURIComponent(token)}`,
    );
    for (const { name, fields = {} } of page.documents ?? []) found.set(name.split('/').at(-1)!, fields);
    token = page.nextPageToken;
  }
  return found;
}

export async function setInConsole(school: SchoolSettings, path: string, fields: Record<string, Value> = {}) {
  await asOwner(`${documents(school)}/${path}`, 'PATCH', { fields });
}

/** Frees an address that an earlier run on the same emulators took. */
export async function forgetAccount(email: string) {
  const accounts = `http://${emulators().auth}/identitytoolkit.googleapis.com/v1/projects/${DEMO_PROJECT}/accounts`;
  const { users = [] } = await asOwner<{ users?: { localId: string }[] }>(`${accounts}:lookup`, 'POST', {
    email: [email],
  });
  for (const { localId } of users) await asOwner(`${accounts}:delete`, 'POST', { localId });
}

export function anEmail(name: string) {
  return `${name.toLowerCase().replaceAll(/\W+/g, '.')}.${randomId(4)}@example.edu`;
}

/** Those whose links have not been used yet. */
export async function sentEmails() {
  type Sent = { oobCodes: { email: string; requestType: string; oobLink: string }[] };
  const { oobCodes } = await asOwner<Sent>(`http://${emulators().auth}/emulator/v1/projects/${DEMO_PROJECT}/oobCodes`);
  return oobCodes;
}

/** The link in the last email of this kind that Auth sent to the address. */
export async function emailedLink(email: string, kind: 'VERIFY_EMAIL' | 'PASSWORD_RESET') {
  return (await sentEmails()).filter((sent) => sent.email === email && sent.requestType === kind).at(-1)?.oobLink;
}

async function sessionOn(connection: Connection, name: string, pc: ReturnType<typeof aPc>): Promise<Session> {
  const { uid, email, emailVerified } = connection.auth.currentUser!;
  const store = await openStore(pc);
  const profile = accountProfile(uid);
  await putKnownProfile(store, { id: profile, name, knownBy: 'account' });
  const account$ = new BehaviorSubject<Account>({ uid, email: email!, name, emailVerified });
  return { connection, account$, store, profile, minutesPlayed: () => 0 };
}

/** A new account, signed in on a new PC. It has no documents yet. */
export async function aUser(
  school: SchoolSettings,
  name: string,
  { verified = false, pc = aPc(), email = anEmail(name) } = {},
) {
  const connection = connect(school);
  await forgetAccount(email);
  const { user } = await createUserWithEmailAndPassword(connection.auth, email, PASSWORD);
  const update = `http://${emulators().auth}/identitytoolkit.googleapis.com/v1/projects/${DEMO_PROJECT}/accounts:update`;
  await asOwner(update, 'POST', { localId: user.uid, displayName: name, emailVerified: verified });
  await user.reload();
  await user.getIdToken(true);
  return sessionOn(connection, name, pc);
}

/** The same account, signed in on another PC, or on `pc` again. `school` may name a proxy's addresses. */
export async function onAnotherPc(user: Session, pc = aPc(), school = user.connection.settings) {
  const { email, name } = user.account$.value;
  const connection = connect(school);
  await signInWithEmailAndPassword(connection.auth, email, PASSWORD);
  return sessionOn(connection, name, pc);
}
