import { createUserWithEmailAndPassword, signInWithEmailAndPassword } from 'firebase/auth';
import { doc, getDoc } from 'firebase/firestore/lite';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { beforeAll, expect, test } from 'vitest';
import { DEMO_PROJECT } from '../../../scripts/emulators.js';
import * as credentials from '../../../src/cloud/accounts/credentials';
import { acceptDetails, fullName, readDetails } from '../../../src/cloud/accounts/details';
import { fetchUser } from '../../../src/cloud/accounts/user-document';
import { connect } from '../../../src/cloud/connection';
import { answered, explain } from '../../../src/cloud/errors';
import type { SchoolSettings } from '../../../src/cloud/school-settings';
import type { Session } from '../../../src/cloud/session';
import { PASSWORD, aSchool, aUser, anEmail, asOwner, emulators, onAnotherPc } from '../emulators';

let school: SchoolSettings;
let ada: Session;
beforeAll(async () => {
  school = await aSchool();
  ada = await aUser(school, 'Ada');
});

const said = (request: Promise<unknown>) => request.then(() => 'It went through.', explain);
const signIn = (email: string, password = PASSWORD, at = school) => credentials.signIn(connect(at), email, password);
const register = (name: string, email: string, password: string) =>
  credentials.register(connect(school), name, email, password);

function inAuthConsole(action: 'update' | 'delete', { account$ }: Session, fields = {}) {
  const url = `http://${emulators().auth}/identitytoolkit.googleapis.com/v1/projects/${DEMO_PROJECT}/accounts:${action}`;
  return asOwner(url, 'POST', { localId: account$.value.uid, ...fields });
}

test('what Auth refuses is said as a sentence, which does not tell whether an email has an account', async () => {
  const { email } = ada.account$.value;
  const { auth } = connect(school);
  const mismatch = 'That email and password do not match. Try again, or reset your password.';
  expect(await said(signIn(email, 'wrong'))).toBe(mismatch);
  expect(await said(signIn(anEmail('nobody')))).toBe(mismatch);
  await credentials.sendPasswordReset(connect(school), anEmail('nobody'));
  expect(await said(register('Ada', email.toUpperCase(), PASSWORD))).toMatch(/already has an account\. Sign in/);
  expect(await said(credentials.changePassword(ada, 'wrong', 'long enough'))).toMatch(
    /not your current password\. Try/,
  );
  expect(await said(createUserWithEmailAndPassword(auth, anEmail('Bob'), '12345'))).toMatch(/too short\. Choose/);
  expect(await said(signInWithEmailAndPassword(auth, 'ada', PASSWORD))).toMatch(/not an email address\. Check/);
  expect(await said(signInWithEmailAndPassword(auth, email, ''))).toBe('Type your password.');
  expect(await said(getDoc(doc(ada.connection.db, 'users/another')))).toMatch(/refused this\. Sign in again/);
});

test('an account that is turned off or deleted in the console is told so', async () => {
  const bob = await aUser(school, 'Bob');
  const elsewhere = await onAnotherPc(bob);
  await inAuthConsole('update', bob, { disableUser: true });
  expect(await said(signIn(bob.account$.value.email))).toMatch(/turned off\. Ask your teacher/);
  expect(await said(credentials.checkVerified(bob))).toMatch(/turned off\. Ask your teacher/);
  expect(await said(credentials.sendVerification(bob.connection))).toBe('Your sign-in has ended. Sign in again.');
  await inAuthConsole('delete', bob);
  expect(await said(credentials.checkVerified(elsewhere))).toBe('Your sign-in has ended. Sign in again.');
});

test('a network that swallows requests, or drops them, is told apart from a wrong password', async () => {
  let dropping = false;
  const swallowed: { destroy(): void }[] = [];
  const server = createServer((socket) =>
    dropping ? socket.once('data', () => socket.destroy()) : swallowed.push(socket),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const blocked = { ...school, emulators: { auth: address, firestore: address } };
  const { email } = ada.account$.value;
  expect(await said(answered(signIn(email, PASSWORD, blocked), 50))).toMatch(/did not answer\. Try again/);
  dropping = true;
  expect(await said(signIn(email, PASSWORD, blocked))).toMatch(/cannot be reached\. Check the connection/);
  expect(await said(getDoc(doc(connect(blocked).db, 'users/ada')))).toMatch(/cannot be reached\. Check the connection/);
  for (const socket of swallowed) socket.destroy();
  server.close();
});

test.each([
  [' \u200b', 'bob@example.edu', PASSWORD, 'Type your name.'],
  ['B'.repeat(61), 'bob@example.edu', PASSWORD, '“Name” can have at most 60 characters.'],
  ['Bob', ' ', PASSWORD, 'Type your email address.'],
  ['Bob', 'bob@example', PASSWORD, 'That is not an email address. Check it for typing mistakes.'],
  ['Bob', 'bob@example.edu', '1234567', 'Choose a password of at least 8 characters.'],
  ['Bob', 'bob@example.edu', 'x'.repeat(4097), 'A password can have at most 4096 characters.'],
])('bad input to a registration names its cause (%#)', async (name, email, password, sentence) => {
  expect(await said(register(name, email, password))).toBe(sentence);
});

test('the class sees the name and the last name, on the next PC too', async () => {
  const details = readDetails({ name: ' Ada\n', lastName: 'King  Lovelace', degree: '🏭'.repeat(40) });
  await credentials.saveDetails(ada, details);
  expect(ada.account$.value.name).toBe('Ada King Lovelace');
  expect(await signIn(` ${ada.account$.value.email.toUpperCase()} `)).toEqual(ada.account$.value);
  expect((await fetchUser(ada)).details).toEqual(details);
  expect(fullName(acceptDetails({ name: 'Ada Lovelace', lastName: 'lovelace' }))).toBe('Ada Lovelace');
  expect(fullName(acceptDetails({ name: 'Li', lastName: 'Li' }))).toBe('Li Li');
});

test('an account made in the console goes by the start of its email', async () => {
  const email = anEmail('Cy');
  await createUserWithEmailAndPassword(connect(school).auth, email, PASSWORD);
  expect((await signIn(email)).name).toBe(email.split('@')[0]);
});
