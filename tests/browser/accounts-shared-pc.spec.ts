import type { Page } from '@playwright/test';
import { DEMO_PROJECT } from '../../scripts/emulators.js';
import { everyDocument } from '../cloud/accounts/everything';
import { PASSWORD, aUser, asOwner, emulators, inConsole } from '../cloud/emulators';
import { aProxy } from '../cloud/proxy';
import { GAMES, button, click, start } from './games';
import { expect, pointAt, signIn, signOut, test } from './school';

const [factory] = GAMES;

const expectPlayer = (page: Page, name: string) => expect(page.locator('.main-menu-player b')).toHaveText(name);
const ended = (page: Page) => page.getByRole('dialog', { name: 'Your sign-in has ended' });

async function aTab(page: Page) {
  const tab = await page.context().newPage();
  await tab.goto('/');
  return tab;
}

test('A plays offline and walks away, B signs in on that PC, and A returns', async ({ page, context, school }) => {
  const [a, b] = (await Promise.all([aUser(school, 'Ada'), aUser(school, 'Bob')])).map(
    ({ account$ }) => account$.value,
  );
  const runs = async () =>
    [...(await everyDocument(school)).keys()].flatMap((path) => /.*\/(?:attempt|save)(?=_)/.exec(path) ?? []);
  const proxy = await aProxy(school);
  await pointAt(context, proxy.school);
  await page.goto('/');
  await signIn(page, a.email);

  proxy.set('swallow');
  await page.reload();
  await expectPlayer(page, 'Ada');
  await page.goto(`/#${factory.route}`);
  await start(factory, page);
  await factory.finish(page);
  await page.goto('/#/factory');
  await expect(page.getByText(/1 attempt/)).toHaveCount(1);
  const next = await aTab(page);
  await page.close();

  proxy.set('pass');
  await expectPlayer(next, 'Guest');
  await signIn(next, b.email);
  await next.getByRole('link', { name: 'Play' }).click();
  await next.getByRole('heading', { name: 'Skateboard decks' }).waitFor();
  await expect(next.getByText(/1 attempt|Ada/)).toHaveCount(0);
  expect(await signOut(next)).toContain('All your work has been sent');
  expect(await runs()).toEqual([]);
  await next.getByRole('link', { name: 'Switch user' }).click();
  await expect(next.getByRole('listitem')).toHaveText([/Guest/]);

  proxy.set(({ service }) => (service === 'auth' ? 'pass' : 'cut-before'));
  await signIn(next, a.email);
  await next.goto(`/#${factory.route}`);
  await start(factory, next);
  await click(next, 'Sign out', 'Stay', 'Sign out', 'Leave');
  const farewell = next.getByRole('dialog', { name: 'You have signed out' });
  await expect(farewell).toContainText(/of your work could not be sent.*stays on this PC/);
  await expect(button(next, 'Remove my copy from this PC')).toHaveCount(0);
  await click(next, 'Done');
  await expectPlayer(next, 'Guest');

  proxy.set('pass');
  await signIn(next, a.email);
  await expect.poll(runs).toEqual([`users/${a.uid}/records/attempt`, `users/${a.uid}/records/save`]);
  proxy.close();
});

test('a sign-in ends with its tab unless the PC is theirs, and each tab keeps its own user', async ({
  page,
  school,
}) => {
  const [a, b] = (await Promise.all([aUser(school, 'Ada'), aUser(school, 'Bob')])).map(
    ({ account$ }) => account$.value,
  );
  await page.goto('/#/users');
  await page.getByLabel('Your name').fill('Cy');
  await page.keyboard.press('Enter');
  await expectPlayer(page, 'Cy');
  await signIn(page, a.email);
  await page.reload();
  await expectPlayer(page, 'Ada');

  const second = await aTab(page);
  await expectPlayer(second, 'Guest');
  await second.getByRole('link', { name: 'Switch user' }).click();
  await button(second, 'Sign in or create an account').waitFor();
  await click(second, 'Sign in or create an account');
  await second.getByLabel('This PC is mine').check();
  await second.getByLabel('Email').fill(b.email);
  await second.getByLabel('Password').fill(PASSWORD);
  await second.keyboard.press('Enter');
  await second.getByText('You stay signed in on this PC.').waitFor();
  await page.reload();
  await expectPlayer(page, 'Ada');

  const third = await aTab(page);
  await expectPlayer(third, 'Bob');
  await third.getByRole('link', { name: 'Account' }).click();
  await expect(third.getByLabel('Name', { exact: true })).toHaveValue('Bob');
  await third.getByRole('link', { name: 'Main menu' }).click();
  await signOut(third);
  await ended(second).waitFor();
  await third.goBack();
  await expect(third.getByRole('heading', { name: 'Sign in' })).toBeVisible();
  expect(await third.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('sign-in')))).toEqual([]);
  await expectPlayer(page, 'Ada');

  const update = `http://${emulators().auth}/identitytoolkit.googleapis.com/v1/projects/${DEMO_PROJECT}/accounts:update`;
  await asOwner(update, 'POST', { localId: a.uid, disableUser: true });
  await page.reload();
  await ended(page).getByRole('button', { name: 'Done' }).click();
  await expectPlayer(page, 'Guest');
});

test('idle, hidden and sleeping time are left out of the minutes played', async ({ page, school }) => {
  const { uid, email } = (await aUser(school, 'Ada')).account$.value;
  const show = (shown: boolean) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
    }, !shown);
  const seconds = async () => Number((await inConsole(school, 'users')).get(uid)?.activeSeconds.integerValue);
  await page.clock.install();
  await page.goto('/');
  await signIn(page, email);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));

  await page.keyboard.press('Shift');
  await page.clock.runFor('02:00');
  await page.keyboard.press('Shift');
  await page.clock.runFor('06:00');
  await show(false);
  await page.clock.runFor('02:00');
  await show(true);
  await page.clock.fastForward('08:00:00');
  await page.clock.resume();
  await signOut(page);
  // Two minutes of watching, and the first three of the six. The rest is the real time that the test takes.
  expect(await seconds()).toBeGreaterThanOrEqual(300);
  expect(await seconds()).toBeLessThan(400);
});
