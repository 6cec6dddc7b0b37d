import { readFileSync } from 'node:fs';
import { RULES } from '../../scripts/paths.js';
import { SETTINGS_FILE } from '../../src/cloud/school-settings';
import { aUser, setInConsole } from '../cloud/emulators';
import { LEVEL_TEXTS } from '../teacher/builders';
import { choose, downloaded } from './file-buttons';
import { expect, signIn, test } from './school';
import { expectSound } from './soundness';

test('a school makes its settings file with no command line, and the same build then has accounts', async ({
  page,
  school,
  faults,
}) => {
  const settle = (body: string) =>
    page.route(`**/${SETTINGS_FILE}`, (route) => route.fulfill({ contentType: 'text/javascript', body }));
  const status = page.getByRole('complementary', { name: 'Status' });
  const snippet = `import { initializeApp } from "firebase/app";\nconst firebaseConfig = ${JSON.stringify(school)};`;

  await settle(snippet);
  await page.goto('/#/teacher');
  await expect(status).toContainText('firebase-settings.js did not load, or has a mistake in it');
  expect(faults.splice(0)).toEqual([expect.stringContaining('Page error')]);

  await page.getByRole('link', { name: 'Set up accounts' }).click();
  await expect(page.getByLabel('The rules', { exact: true })).toHaveValue(readFileSync(RULES, 'utf8'));
  await page.getByLabel('Paste the code here').fill('apiKey: "abc"');
  await page.getByRole('button', { name: 'Check the project' }).click();
  await expect(page.getByText('The projectId is missing or damaged')).toBeVisible();
  await page.getByLabel('Paste the code here').fill(snippet);
  await page.getByRole('button', { name: 'Check the project' }).click();
  await expect(page.getByText('keeps join codes secret')).toBeVisible();
  await expectSound(page);

  await settle(await downloaded(page, `Save ${SETTINGS_FILE}`));
  await page.reload();
  await expect(page.getByText(`This site already uses the Firebase project ${school.projectId}`)).toBeVisible();
  await expect(status.getByRole('button', { name: 'Sign in' })).toBeVisible();
});

test('a level that an administrator publishes reaches a guest, is checked, and plays offline', async ({
  page,
  school,
  anotherPc,
}) => {
  const { email } = (await aUser(school, 'Ada', { verified: true })).account$.value;
  const mugs = { ...JSON.parse(LEVEL_TEXTS['skateboard-decks']), id: 'mugs', title: '<b>Mugs</b>' } as object;
  await page.goto('/#/teacher/publish');
  await signIn(page, email);
  await expect(page.getByText('You are not listed as an administrator')).toBeVisible();
  await setInConsole(school, `admins/${email}`);
  await page.getByRole('button', { name: 'Check again' }).click();
  await choose(page, 'Publish a level file', JSON.stringify({ ...mugs, stations: [] }));
  await expect(page.getByRole('dialog')).toContainText('mine.json cannot be published');
  await page.keyboard.press('Escape');
  await choose(page, 'Publish a level file', JSON.stringify(mugs));
  await expect(page.getByRole('link', { name: '<b>Mugs</b>' })).toBeVisible();
  await expectSound(page);
  const publishedAt = { timestampValue: '2020-01-01T00:00:00Z' };
  await setInConsole(school, 'levels/factory_typed-in', { publishedAt, body: { stringValue: '{}' } });

  const guest = await anotherPc();
  await guest.goto('/#/factory');
  await expect(guest.getByRole('listitem', { name: '<b>Mugs</b>' })).toContainText('From your school');
  await expect(guest.getByRole('listitem', { name: 'school-typed-in' })).toContainText('This level has faults');

  const firestore = `http://${school.emulators!.firestore}/**`;
  await guest.route(firestore, (route) => route.abort());
  await guest.reload();
  await guest.getByRole('button', { name: 'Play <b>Mugs</b>' }).click();
  await expect(guest.getByRole('button', { name: 'Default setup' })).toBeVisible();

  await page.getByRole('button', { name: 'Withdraw <b>Mugs</b>' }).click();
  await page.getByRole('button', { name: 'Withdraw it' }).click();
  await expect(page.getByText('is withdrawn')).toBeVisible();
  await guest.unroute(firestore);
  await guest.goto('about:blank');
  await guest.goto('/#/factory/school-never-published');
  await expect(guest.getByRole('heading', { name: 'No such level' })).toBeVisible();
  await guest.getByRole('button', { name: 'All levels' }).click();
  await expect(guest.getByText('From your school')).toHaveCount(1);
});
