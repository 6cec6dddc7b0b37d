import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import Papa from 'papaparse';
import type { Shift } from '../../src/games/frenzy/model/shift';
import { expect, test } from './fixtures';
import { isThere, storedShift } from './frenzy';
import { expectSound } from './soundness';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const message = (page: Page) => page.getByRole('status');
const asked = (page: Page) => expect(button(page, 'Yes')).toBeEnabled();

/** The seed is drawn by chance. This one makes each run of a test the same shift. */
async function fixSeed(page: Page) {
  await page.addInitScript(() => {
    const draw = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (array) =>
      array instanceof Uint32Array && array.length === 1 ? array.fill(7) : draw(array);
  });
}

/** Plays to the report with arrows and Space, always choosing the room with most trains. */
async function playByKeyboard(page: Page, saysYes: (shift: Shift) => boolean) {
  for (let shift = await storedShift(page); shift; shift = await storedShift(page)) {
    if (shift.phase === 'looking') {
      await asked(page);
      await page.keyboard.press(saysYes(shift) ? 'ArrowLeft' : 'ArrowRight');
      await expect(button(page, 'Next')).toBeFocused();
      continue;
    }
    if (shift.phase === 'choosing') {
      const rooms = page.getByRole('button', { name: /^Room \d \d+ surplus/ });
      await expect(page.getByRole('button', { name: /^Room \d/ })).toHaveCount(shift.rooms);
      const trains = (await rooms.allTextContents()).map((text) => Number(/(\d+) train/.exec(text)![1]));
      const busiest = rooms.nth(trains.indexOf(Math.max(...trains)));
      while (!(await busiest.evaluate((room) => room.matches('.selected')))) await page.keyboard.press('ArrowRight');
    }
    await page.keyboard.press('Space');
  }
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Shift report');
}

test.beforeEach(({ page }) => fixSeed(page));

test('a whole shift is won by keyboard alone, through a reload, and is reported and kept', async ({ page }) => {
  await page.goto('/#/break');
  await page.getByRole('link', { name: 'Factory Frenzy' }).press('Enter');
  await expect(button(page, 'Practise')).toBeFocused();
  await expectSound(page);
  for (const key of ['Shift+Tab', 'Enter']) await page.keyboard.press(key);
  await asked(page);
  await expectSound(page);

  const canvas = () => page.locator('canvas').evaluate((drawn: HTMLCanvasElement) => drawn.toDataURL());
  const before = await canvas();
  await expect.poll(canvas).not.toBe(before);

  // One wrong answer, with the key held down: it must answer once.
  const there = isThere((await storedShift(page))!);
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down(there ? 'ArrowRight' : 'ArrowLeft');
  await expect(message(page)).toContainText(there ? 'Wrong: it was there' : 'Wrong: it was not there');
  await expectSound(page);
  await page.keyboard.press('Space');
  await page.keyboard.down(there ? 'ArrowRight' : 'ArrowLeft');
  await page.keyboard.up(there ? 'ArrowRight' : 'ArrowLeft');
  await page.keyboard.press('Escape');
  await button(page, 'Leave').press('Enter');
  await page.reload();
  await expect(button(page, 'Continue: 1 of 30 answered')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByText('2 of 30')).toBeVisible();
  await playByKeyboard(page, isThere);

  const result = page.getByRole('region', { name: 'Result' });
  await expect(result).toContainText('You cleaned every room');
  await expect(result.getByRole('img')).toHaveAccessibleName(/[23] of 3 stars/);
  await expect(
    page
      .getByRole('row', { name: there ? /^Miss/ : /^False alarm/ })
      .getByRole('cell')
      .first(),
  ).toHaveText('1');
  await expect(page.getByText(/Sensitivity d′ [23]\.\d\d/)).toBeVisible();
  await expect(page.getByText('This is a game, not an assessment.')).toBeVisible();
  await expectSound(page);

  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Trials as CSV').press('Enter')]);
  const { data } = Papa.parse<Record<string, string>>(await readFile(await file.path(), 'utf8'), {
    header: true,
    skipEmptyLines: true,
  });
  expect(data.map(({ correct }) => correct).join('')).toMatch(/^01+$/);
  await expect(result).toContainText(`You got ${data.length - 1} of ${data.length} right`);

  const cash = /\$[\d,]+/.exec((await result.getByRole('heading').textContent())!)![0];
  await page.goto('/#/frenzy');
  await page.reload();
  await expect(page.getByRole('region', { name: 'Your shifts' }).getByRole('listitem')).toContainText([cash]);
  await expect(page.getByRole('button', { name: /^Continue/ })).toHaveCount(0);
});

test.describe('in a small frame with reduced motion', () => {
  test.use({ viewport: { width: 800, height: 600 }, hasTouch: true, reducedMotion: 'reduce' });

  test('practice is played by touch and leaves no record, and a shift of nothing but Yes is lost across two tabs', async ({
    page,
  }) => {
    await page.goto('/#/frenzy');
    await button(page, 'Practise').tap();
    for (const said of ['Right: it was there', 'Wrong: it was not there', /./, /./]) {
      await button(page, 'Yes').tap();
      await expect(message(page)).toContainText(said);
      await button(page, 'Next').tap();
    }
    await expect(page.getByRole('dialog')).toContainText('Practice over: 2 of 4 right');
    await button(page, 'Ready for a shift').tap();
    await expect(button(page, 'Start a shift')).toBeFocused();
    expect(await storedShift(page)).toBeUndefined();

    await button(page, 'Start a shift').tap();
    for (const name of ['Yes', 'Next', 'Yes', 'Next']) await button(page, name).tap();

    const other = await page.context().newPage();
    await other.goto(page.url());
    for (const name of ['Yes', 'Next', 'Yes']) await button(other, name).tap();
    await expect.poll(async () => (await storedShift(other))?.log.length).toBe(4);
    await other.close();
    await page.evaluate(() => window.dispatchEvent(new Event('focus')));
    await expect(page.getByText('4 of 30')).toBeVisible();

    // Held down, Enter must not also choose a room.
    await expect(button(page, 'Next')).toBeFocused();
    await page.keyboard.down('Enter');
    await expect(page.getByRole('button', { name: /^Room 2/ })).toBeFocused();
    await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await expectSound(page);
    await page.getByRole('button', { name: /^Room 3/ }).tap();
    await expect(page.getByRole('img', { name: /^Room 3, and the Trackalizer/ })).toBeVisible();
    await playByKeyboard(page, () => true);
    await expect(page.getByRole('heading', { name: /^No star this time/ })).toBeVisible();
    await expectSound(page);

    await page.goBack();
    await button(page, 'Start a shift').tap();
    await expect(page.getByText('1 of 30')).toBeVisible();
  });

  test('a timed shift pauses when it loses the focus, and a figure left alone runs out of time', async ({ page }) => {
    await page.clock.install();
    await page.goto('/#/frenzy');
    await page.getByLabel('5', { exact: true }).check();
    await page.getByLabel('Timed').check();
    await button(page, 'Start a shift').tap();
    await asked(page);
    await page.evaluate(() => window.dispatchEvent(new Event('blur')));
    await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
    const left = (await page.getByRole('timer').textContent())!;
    await page.clock.runFor(20_000);
    await expect(page.getByRole('timer')).toHaveText(left);
    await button(page, 'Resume').tap();
    await asked(page);
    await page.clock.runFor(15_500);
    await expect(message(page)).toContainText('Out of time');
    await expect(page.getByText('8:05')).toBeVisible();
  });
});
