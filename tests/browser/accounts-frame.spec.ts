import { mergeTests } from '@playwright/test';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PORTABLE } from '../../scripts/paths.js';
import { SETTINGS_FILE, schoolSettingsText } from '../../src/cloud/school-settings';
import { aUser, inConsole } from '../cloud/emulators';
import { SCRIPTS_ONLY, test as inCourse } from './course';
import { click } from './games';
import { expect, signIn, signOut, test as atSchool } from './school';

const test = mergeTests(inCourse, atSchool);

test('a student signs in inside a frame with pop-ups and third-party cookies blocked', async ({
  page,
  course,
  school,
}) => {
  const { uid, email } = (await aUser(school, 'Ada')).account$.value;
  const signIns = async () => (await inConsole(school, 'users')).get(uid)?.signIns.integerValue;
  const browser = await page.context().newCDPSession(page);
  await browser.send('Network.enable');
  await browser.send('Network.setCookieControls', { enableThirdPartyCookieRestriction: true });

  const frame = await course.embed('/', 'sandbox="allow-scripts allow-same-origin"');
  const cookies = await frame.evaluate(() => {
    document.cookie = 'third=party; SameSite=None; Secure';
    return document.cookie;
  });
  expect(cookies).toBe('');
  await signIn(frame, email);
  await expect(frame.getByText('Playing as Ada')).toBeVisible();
  await expect.poll(signIns).toBe('1');

  // Here every kind of storage throws.
  const bare = await course.embed('/account', SCRIPTS_ONLY);
  await bare.getByLabel('Email').waitFor();
  await expect(bare.getByLabel('This PC is mine')).toHaveCount(0);
  await bare.getByRole('link', { name: 'Main menu' }).click();
  await signIn(bare, email);
  await expect.poll(signIns).toBe('2');
  expect(await signOut(bare)).toContain('All your work has been sent');
});

test('two frames in one course page share a sign-in', async ({ page, school }) => {
  const { email } = (await aUser(school, 'Ada')).account$.value;
  // On the game's own site, since this browser gives another site's frames no storage to share.
  const body = '<iframe src="/" width="800" height="600"></iframe>'.repeat(2);
  await page.route('**/course.html', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto('/course.html');
  const [first, second] = page.mainFrame().childFrames();
  await signIn(first, email);
  await click(second, 'Sign in');
  await expect(second.getByText('Playing as Ada')).toBeVisible();
  await expect(first.getByText('Playing as Ada')).toBeVisible();
  await signOut(second);
  await expect(first.getByText('Playing as Guest')).toBeVisible();
});

test('the portable folder says that it has no accounts, and signs in once it has the settings', async ({
  page,
  context,
  school,
}, info) => {
  const { uid, email } = (await aUser(school, 'Ada')).account$.value;
  const folder = info.outputPath('portable');
  cpSync(PORTABLE, folder, { recursive: true });
  await context.unroute(`**/${SETTINGS_FILE}`);
  await page.goto(`${pathToFileURL(join(folder, 'index.html')).href}#/account`);
  await page.getByRole('heading', { name: 'This site has no accounts' }).waitFor();

  writeFileSync(join(folder, SETTINGS_FILE), schoolSettingsText(school));
  await page.reload();
  await signIn(page, email);
  await page.reload();
  await page.getByLabel('Degree').fill('Mathematics');
  await click(page, 'Save profile');
  await page.getByText('Your class sees you as Ada.').waitFor();
  expect((await inConsole(school, 'users')).get(uid)?.degree).toEqual({ stringValue: 'Mathematics' });
});
