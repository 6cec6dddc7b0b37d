import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { everyDocument } from '../cloud/accounts/everything';
import { PASSWORD, anEmail, emailedLink, inConsole } from '../cloud/emulators';
import { GAMES, button, click, start } from './games';
import { expect, signIn, test } from './school';
import { expectRoomy, expectSound } from './soundness';

const [factory] = GAMES;

async function type(page: Page, fields: Record<string, string>) {
  for (const [label, text] of Object.entries(fields)) await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

test('a guest registers in the middle of a run, looks after the account, and deletes it', async ({ page, school }) => {
  const email = anEmail('Ada');
  const status = page.getByRole('complementary', { name: 'Status' });
  await page.setViewportSize({ width: 800, height: 600 });

  await test.step('register, with the run, though the email cannot be sent', async () => {
    let typed!: () => void;
    const typing = new Promise<void>((resolve) => (typed = resolve));
    await page.route(/assets\/homework-screen.*\.js/, (route) => typing.then(() => route.continue()));
    await page.goto('/#/homework', { waitUntil: 'commit' });
    await click(page, 'Sign in');
    await page.getByLabel('Password', { exact: true }).fill('half');
    typed();
    await page.getByRole('heading', { name: 'Join a class' }).waitFor();
    await page.keyboard.type(' typed');
    await click(page, 'Create an account');
    await expect(page.getByLabel('Password', { exact: true })).toHaveValue('half typed');
    await page.goto(`/#${factory.route}`);
    await start(factory, page);
    await click(page, 'Sign in', 'Stay', 'Sign in', 'Leave', 'Create an account');
    const move = page.getByLabel('Move Guest’s progress to my account');
    await expect(move).toBeChecked();
    await expect(move).toHaveAccessibleDescription(/1 saved run.*someone else’s/);
    await type(page, { Name: 'Ada <b>', Email: email, Password: 'short' });
    await expect(page.getByRole('alert')).toHaveText('Choose a password of at least 8 characters.');
    await expect(page.getByRole('alert')).toBeInViewport();
    await expectSound(page);
    await page.route(/sendOobCode/, (route) => route.abort());
    await type(page, { Password: PASSWORD });
    await expect(status).toContainText('Ada <b>');
    await expect(page.getByRole('dialog')).toContainText('Moved from Guest: 1 saved run.');
    await click(page, 'Done');
    await expect(button(page, 'Resume')).toBeVisible();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(button(page, 'Sign out')).not.toBeFocused();
    await click(page, 'Verify your email');
    await expect(page.getByText(`The link could not be sent to ${email}.`)).toBeVisible();
    await page.unroute(/sendOobCode/);
    await page.goto('/#/account');
    await click(page, 'Leave');
  });

  await test.step('verify', async () => {
    await click(page, 'Send a new link');
    await page.getByText('A new link is on its way.').waitFor();
    await click(page, 'I have verified it');
    await expect(page.getByRole('alert')).toContainText('It is not verified yet.');
    await expectSound(page);
    await expectRoomy(page);
    await fetch((await emailedLink(email, 'VERIFY_EMAIL'))!);
    await click(page, 'I have verified it');
    await expect(page.getByText('Verified', { exact: true })).toBeVisible();
    await expect(status).not.toContainText('Verify');
  });

  await test.step('edit the profile, change the password and export', async () => {
    await page.getByLabel('Gender').fill('x'.repeat(41));
    await expect(page.getByLabel('Gender')).toHaveAccessibleDescription('Too long: 41 of at most 40 characters.');
    await page.getByLabel('Gender').clear();
    await type(page, { Name: 'Ada', 'Last name (optional)': 'Lovelace', 'Country (optional)': 'Spain' });
    await page.getByText('Your class sees you as Ada Lovelace.').waitFor();
    await expect(status).toContainText('Ada Lovelace');
    await type(page, { 'Current password': PASSWORD, 'New password': 'second password' });
    await page.getByText('Your password is changed.').waitFor();
    const [download] = await Promise.all([page.waitForEvent('download'), click(page, 'Export my data')]);
    expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toMatchObject({
      account: { email, emailVerified: true },
      profile: { lastName: 'Lovelace', country: 'Spain', gender: '' },
      activity: { signIns: 1 },
      records: { cloud: expect.arrayContaining([expect.objectContaining({ kind: 'save' })]) },
    });
  });

  await test.step('sign out, remove the copy, and reset the password', async () => {
    await page.getByRole('main').getByRole('button', { name: 'Sign out' }).click();
    await expect(page.getByRole('dialog', { name: 'You have signed out' })).toContainText(
      'All your work has been sent',
    );
    await click(page, 'Remove my copy from this PC');
    await page.getByText('Your copy has been removed').waitFor();
    expect(JSON.stringify(await page.context().storageState({ indexedDB: true }))).not.toMatch(/Lovelace|skateboard/);
    await click(page, 'Done');
    await type(page, { Email: email, Password: PASSWORD });
    await expect(page.getByRole('alert')).toContainText('do not match');
    await expectRoomy(page);
    await click(page, 'I forgot my password', 'Send a reset link');
    await page.getByText('a link is on its way').waitFor();
    const link = new URL((await emailedLink(email, 'PASSWORD_RESET'))!);
    link.searchParams.set('newPassword', 'third password');
    await fetch(link);
    await click(page, 'Back to signing in');
    await page.getByRole('link', { name: 'Privacy' }).click();
    await page.getByRole('heading', { name: 'Exporting and deleting' }).waitFor();
    await expectSound(page);
    await signIn(page, email, 'third password');
  });

  await test.step('delete', async () => {
    await page.goto('/#/account');
    await expect(page.getByLabel('Country')).toHaveValue('Spain');
    await expect(page.getByRole('definition').last()).toHaveText('2');
    expect((await inConsole(school, 'users')).size).toBe(1);
    await click(page, 'Delete my data and account', 'Cancel', 'Delete my data and account');
    await type(page, { 'Your password': PASSWORD });
    await expect(page.getByRole('alert')).toContainText('That is not your current password.');
    await expectSound(page);
    await type(page, { 'Your password': 'third password' });
    await page.getByRole('dialog', { name: 'Your account is deleted' }).getByRole('button', { name: 'Done' }).click();
    await type(page, { Email: email, Password: 'third password' });
    await expect(page.getByRole('alert')).toContainText('do not match');
    expect([...(await everyDocument(school)).keys()]).toEqual([]);
    expect(JSON.stringify(await page.context().storageState({ indexedDB: true }))).not.toMatch(/Lovelace|skateboard/);
    expect(await page.evaluate(() => Object.keys(sessionStorage))).toEqual([]);
  });
});
