import type { Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { assignmentText } from '../../src/teacher/assignment/assignment-file';
import { anAssignment } from '../teacher/builders';
import { pointAt } from './school';
import { expect, launch, playerIn, test, unzipInto } from './scorm';
import { expectRoomy, expectSound } from './soundness';

test.use({ harmless: /status of 404/ });

async function downloaded(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name }).click()]);
  return { name: file.suggestedFilename(), zip: readFileSync(await file.path()) };
}

test('the teacher’s button makes a package that asks no other host, even on a site that has Firebase', async ({
  page,
  context,
  course,
}) => {
  const title = `Week 1: <b>"R&D"</b> </script> $& café`;
  await pointAt(context, { apiKey: 'key', projectId: 'demo-school' });
  await page.goto('/#/teacher');
  await page.locator('input[type=file]').setInputFiles({
    name: 'a.json',
    mimeType: 'application/json',
    buffer: Buffer.from(assignmentText(anAssignment())),
  });
  await page.getByRole('heading', { name: /Week 3/, level: 1 }).waitFor();
  await page.goto('/#/teacher/package/0123456789ab');
  await expect(page.getByRole('radio', { name: 'An assignment' })).toBeChecked();
  await page.getByLabel('Offer sign-in').check();
  await page.getByLabel('Class code').fill('abcd-2345');
  const forClass = unzipSync((await downloaded(page, 'Download the SCORM package')).zip);
  expect(strFromU8(forClass['shopfloor-package.js'])).toMatch(/"id": "0123456789ab".*"classCode": "ABCD2345"/s);
  expect(strFromU8(forClass['firebase-settings.js'])).toContain('demo-school');

  await page.getByLabel('Offer sign-in').uncheck();
  await page.getByRole('radio', { name: 'Chosen levels' }).check();
  await page.getByRole('button', { name: 'Download the SCORM package' }).click();
  await expect(page.getByRole('alert')).toHaveText('Choose at least one level.');
  await page.getByLabel('Loudspeakers').check();
  await page.getByLabel('Title').fill(title);
  await page.route('**/portable/shopfloor.js', (route) => route.fulfill({ status: 404 }), { times: 1 });
  await page.getByRole('button', { name: 'Download the SCORM package' }).click();
  await expect(page.getByRole('alert')).toContainText('error 404 for shopfloor.js');
  const { name, zip } = await downloaded(page, 'Download the SCORM package');
  expect(name).toMatch(/^week-1-.*-scorm-1\.2\.zip$/);
  await page.getByRole('tab', { name: 'Canvas' }).click();
  await expect(page.getByRole('tabpanel')).toContainText('graded assignment');
  await expectSound(page);
  await expectRoomy(page);

  const { 'imsmanifest.xml': manifest, ...files } = unzipSync(zip);
  const parsed = await page.evaluate((xml) => {
    const tree = new DOMParser().parseFromString(xml, 'application/xml');
    const all = (tag: string) => [...tree.getElementsByTagName(tag)];
    return {
      errors: all('parsererror').length,
      titles: all('title').map((one) => one.textContent),
      files: all('file').map((one) => one.getAttribute('href')),
    };
  }, strFromU8(manifest));
  expect(parsed).toEqual({ errors: 0, titles: [title, title], files: Object.keys(files) });

  await context.unroute('**/firebase-settings.js');
  const game = await launch(page, course.upload(zip));
  await expect(game.frame.getByRole('heading', { level: 1 })).toContainText('Loudspeakers');
  await expect(game.status.getByRole('button')).toHaveText(['How it is scored', 'Exit']);
});

test('the portable folder opens from a file, plays each game and saves, and makes a package', async ({
  page,
  course,
}) => {
  await page.goto('/#/teacher/package');
  unzipInto(join(course.root, 'a USB stick'), (await downloaded(page, 'Download the portable folder')).zip);
  await page.goto(`${pathToFileURL(join(course.root, 'a USB stick/shopfloor/index.html')).href}#/factory/bird-boxes`);
  const game = playerIn(page);
  await game.win();
  await game.press('Quit');
  await game.go('/frenzy');
  await game.press('Start a shift');
  await page.locator('canvas').first().waitFor();
  await game.go('/frenzy');
  await page.reload();
  await expect(game.button(/^Continue: 0 of/)).toBeVisible();
  await game.go('/factory');
  await expect(game.row('Bird boxes')).toContainText('Won');
  await game.go('/teacher/package');
  await game.press('Download the SCORM package');
  await expect(page.getByRole('alert')).toContainText('First press “Choose the folder”');

  async function choose(folder: string) {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), game.press('Choose the folder')]);
    await chooser.setFiles(join(course.root, folder));
  }
  const script = join(course.root, 'a USB stick/shopfloor/shopfloor.js');
  const whole = readFileSync(script);
  for (const other of [whole.subarray(0, -100), '(function(){})();']) {
    writeFileSync(script, other);
    await choose('a USB stick/shopfloor');
    await expect(page.getByRole('region', { name: /^First/ })).toContainText('cut off, or is of another version');
    writeFileSync(script, whole);
    await choose('a USB stick');
    await expect(page.getByText('The game’s files are ready')).toBeVisible();
  }
  await page.getByRole('radio', { name: 'Chosen levels' }).check();
  await page.getByLabel('Loudspeakers').check();
  const { zip } = await downloaded(page, 'Download the SCORM package');
  await expectSound(page);
  const packaged = await launch(page, course.upload(zip));
  await expect(packaged.frame.getByRole('heading', { level: 1 })).toContainText('Loudspeakers');
});
