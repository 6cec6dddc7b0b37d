/** From the teacher's snippet to a student in a course page, with and without a sandbox. */
import type { Frame, Page } from '@playwright/test';
import axe from 'axe-core';
import { chromiumLaunchOptions } from '../../scripts/chromium.js';
import { DISABLED_FEATURES } from '../../scripts/chromium-features.js';
import { assignmentText, packAssignment } from '../../src/teacher/assignment/assignment-file';
import { readHandIn } from '../../src/teacher/hand-in/hand-in-file';
import { REFUSED, SCRIPTS_ONLY, expect, test } from './course';
import { choose } from './file-buttons';
import { DRAWN, button, click, fixLuck } from './games';
import { expectRoomy, expectSound } from './soundness';

const TITLE = 'Week 3: "decks" <b>& more</b>';

const assignment = {
  format: 1,
  kind: 'shopfloor-assignment',
  id: '0123456789ab',
  revisedAt: 1000,
  title: TITLE,
  instructions: '',
  levels: [{ id: 'skateboard-decks', title: 'Skateboard decks' }],
  due: Date.UTC(2090, 0),
  countLate: false,
  attemptLimit: null,
  labOpen: true,
  breakRoomOpen: true,
  seed: 4242,
  grading: { basis: 'run', stars: [4, 7, 10], estimate: 0, answer: 0 },
} satisfies Parameters<typeof packAssignment>[0];

// Browsers keep a frame's storage apart from a tab's, and Playwright turns that off.
const usual = await chromiumLaunchOptions();
const disabled = DISABLED_FEATURES.filter((feature) => feature !== 'ThirdPartyStoragePartitioning');
test.use({
  launchOptions: { ...usual, args: [...usual.args, `--disable-features=${disabled.join()}`] },
  harmless: REFUSED,
});

test.beforeEach(({ page }) => fixLuck(page));

async function join(frame: Frame) {
  await frame.getByLabel('Full name').fill('Ada Lovelace');
  await frame.getByLabel('Student id').fill('00123');
  await frame.getByLabel('Student id').press('Enter');
  await button(frame, 'Hand in').waitFor();
}

async function faultsIn(frame: Frame) {
  await frame.evaluate(axe.source);
  const { violations } = await frame.evaluate<axe.AxeResults>(`axe.run({ resultTypes: ['violations'] })`);
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

const box = (screen: Page | Frame, name: string) => screen.getByRole('textbox', { name, exact: true });

test('a teacher’s snippet fits a course page, asks once for its height, and opens a tab with progress of its own', async ({
  page,
  course,
  siteUrl,
}) => {
  await page.goto('/?session=secret#/teacher');
  await choose(page, 'Open its file', assignmentText(assignment));
  await page.waitForURL(`**/teacher/${assignment.id}*`);
  await page.evaluate((id) => (location.hash = `/teacher/embed/${id}`), assignment.id);
  await expect(page.getByText('Only this PC can reach this address')).toBeVisible();
  const [link, html] = [await box(page, 'Link').inputValue(), await box(page, 'HTML').inputValue()];
  expect(link).toBe(`${siteUrl}#/homework/add/${packAssignment(assignment)}`);
  await expectSound(page);
  await expectRoomy(page);

  await page.getByLabel('Level, game or assignment').selectOption('Factory Frenzy');
  await page.getByLabel('Shopfloor’s address').fill('not an address');
  await expect(page.getByRole('alert')).toContainText('not a web address');
  await page.getByLabel('Shopfloor’s address').fill('http://example.edu/game/');
  await expect(page.getByText('plain http frame')).toBeVisible();
  await expect(box(page, 'Link')).toHaveValue('http://example.edu/game/#/frenzy');
  await page.getByLabel('Level, game or assignment').selectOption('Level 2: Skateboard decks');
  await click(page, 'Show the preview');
  await expect(page.frameLocator('iframe').getByRole('heading', { level: 1 })).toHaveText('Skateboard decks');

  const frame = await course.paste(html.replace('height="720"', 'height="150"'));
  await expect(page.locator('iframe')).toHaveAttribute('title', `Shopfloor: ${TITLE}`);
  await expect(page.getByRole('link', { name: TITLE })).toHaveAttribute('href', link);
  await expect.poll(() => frame.evaluate(() => [innerHeight, document.fullscreenEnabled])).toEqual([600, true]);
  await join(frame);
  await expect(frame.getByText('Nothing is kept')).toHaveCount(0);

  await click(frame, 'Open in a new tab');
  await expect(frame.getByRole('dialog')).toContainText('keeps its own progress');
  const [tab] = await Promise.all([page.waitForEvent('popup'), click(frame, 'Open the tab')]);
  await expect(tab).toHaveURL(link);
  await expect(tab.getByLabel('Student id')).toHaveValue('');
  await expect(button(tab, 'Open in a new tab')).toHaveCount(0);
  expect(await page.evaluate('heights')).toEqual([600]);
});

test('in a sandbox that allows only scripts, homework is played and handed in, and files, printing and the address come as text', async ({
  page,
  course,
  siteUrl,
}) => {
  const route = `/homework/add/${packAssignment(assignment)}`;
  const frame = await course.embed(route, SCRIPTS_ONLY);
  const dialog = frame.getByRole('dialog').last();
  const close = () => page.keyboard.press('Escape');
  await join(frame);
  await frame.getByRole('link', { name: /^Play:/ }).click();
  await frame.locator(DRAWN).waitFor();
  await click(frame, 'Default setup', 'Save this plan');
  await expect(dialog).toContainText('skateboard-decks.plan.json');
  expect(JSON.parse(await box(frame, 'The file as text').inputValue())).toMatchObject({
    format: 1,
    machines: { saw: 1 },
  });
  await close();
  await expect(button(frame, 'Save this plan')).toBeFocused();

  await click(frame, 'Start', 'Start the attempt');
  await frame.evaluate(() => history.back());
  await click(frame, 'Stay', 'Run to end', 'Debrief', 'Print the report');
  await expect(dialog).toContainText('Printing is blocked here');
  await expect(dialog.getByRole('textbox')).toHaveValue(/Skateboard decks.*\n.*\t/s);
  await close();

  await click(frame, 'Open in a new tab', 'Open the tab');
  await expect(dialog.getByRole('alert')).toContainText('blocked the tab');
  await expect(box(frame, 'Its address')).toHaveValue(`${siteUrl}#${route}`);
  expect(await faultsIn(frame)).toEqual([]);
  await close();

  await click(frame, 'Get a hand-in file', `Hand in ${TITLE}`);
  await expect(button(frame, 'Copy the text')).toBeFocused();
  const { student, attempts } = readHandIn(await box(frame, 'The same as text').inputValue());
  expect([student.id, attempts.length]).toEqual(['00123', 1]);
  await close();

  await click(frame, 'Main menu');
  await frame.getByRole('link', { name: 'Lab' }).click();
  await frame.evaluate(() => (location.hash = '/lab/skateboard-decks'));
  await click(frame, 'Test the plan');
  await expect(frame.getByRole('cell', { name: '30 of 30' })).toBeVisible();
});

test('the first level’s guide leaves the focus with the course page, and a sandbox that cannot be detected still gives up a file', async ({
  page,
  course,
}) => {
  const frame = await course.embed('/factory/bird-boxes', 'sandbox="allow-scripts allow-same-origin"');
  await frame.getByText('Step 1 of').waitFor();
  expect(await page.evaluate(() => document.activeElement!.tagName)).toBe('BODY');
  await click(frame, 'Skip the guide');
  await click(frame, 'Default setup', 'Save this plan');
  await button(frame, 'It is not there').waitFor();
  expect(await faultsIn(frame)).toEqual([]);
  await click(frame, 'It is not there');
  await expect(box(frame, 'The file as text')).toHaveValue(/"machines"/);
});
