import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import Papa from 'papaparse';
import { campaignFiles, campaignText, edited, type Json } from '../games/factory/builders';
import { expect, test } from './factory';
import { expectSound } from './soundness';

test.use({ viewport: { width: 800, height: 600 } });

const asFile = (text: string) => ({ name: 'mine.json', mimeType: 'application/json', buffer: Buffer.from(text) });

async function importLevel(page: Page, edit: (level: Json) => unknown) {
  await page.goto('/#/factory');
  await page.locator('input[type=file]').setInputFiles(asFile(edited(edit)));
  await page.locator('canvas[data-zoom]').waitFor();
}

function withLesson(level: Json) {
  level.briefing = 'Mind the bottleneck.';
  level.lesson = {
    topic: 'Lots <b>and</b> more',
    objective: 'Choose the order quantity.',
    controls: ['activities.buy.quantity'],
    speed: 2,
    hints: ['Think of the holding cost.', 'Try five.'],
  };
}

async function pagesPrinted(page: Page) {
  return (await page.pdf({ format: 'Letter' })).toString('latin1').match(/\/Type \/Page\b/g)!.length;
}

test('a student who reads only the screen ships an order, by keyboard and through reloads', async ({ page, game }) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'Play' }).click();
  await page.getByRole('button', { name: /^Play/ }).first().click();
  const guide = page.getByRole('complementary', { name: 'Guide' });
  const floor = page.locator('canvas[data-zoom]');
  await floor.waitFor();
  await expectSound(page);
  async function tabTo(name: RegExp) {
    const button = guide.getByRole('button', { name });
    for (let presses = 0; presses < 6 && !(await button.evaluate((it) => it.matches(':focus'))); presses++)
      await page.keyboard.press('Tab');
    await expect(button).toBeInViewport({ ratio: 1 });
    await page.keyboard.press('Enter');
  }

  const steps = Number(/of (\d+)/.exec(await guide.getByRole('heading', { level: 2 }).innerText())![1]);
  for (let step = 1; step <= steps; step++) {
    await expect(guide.getByRole('heading', { name: `Step ${step} of` })).toBeFocused();
    await expect(guide.getByRole('textbox')).toHaveCount(1);
    await expect(guide.getByRole('status')).toContainText('Use the Raise button (+)');
    await expect(game.button('Next')).toBeDisabled();
    const before = await floor.screenshot();
    await tabTo(/^Raise/);
    await expect.poll(async () => before.equals(await floor.screenshot())).toBe(false);
    await tabTo(/^Next/);
    if (step === 2) await page.reload().then(() => floor.waitFor());
  }
  await tabTo(/^Start/);

  const coach = page.getByRole('region', { name: 'Coach' });
  await expect(coach).toContainText('has ordered planks');
  await expect(page.getByRole('status', { name: 'Speed' })).toHaveText('1×');
  await game.press('Faster', 'Faster');
  await expect(coach).toContainText('Press Pause');
  await game.press('Pause');
  const stage = await coach.innerText();
  await page.reload();
  await expect(coach).toHaveText(stage, { useInnerText: true });
  const [notes, picture] = [await coach.boundingBox(), await floor.boundingBox()];
  expect(notes!.x).toBeGreaterThanOrEqual(picture!.x + picture!.width);
  await expectSound(page);
  await game.press('Faster', 'Faster', 'Faster', 'Resume');
  await expect(coach).toContainText('First order shipped! You earned $160 for 4 bird boxes.');
  await game.press('Run to end');
  await expect(game.dialog('Level complete')).toBeVisible();
});

test('the guide refuses a fatal number, and can be left', async ({ game, page }) => {
  await game.open('bird-boxes');
  await game.press('Default setup', 'Back');
  await game.type('Order quantity: Buy planks', 2);
  await expect(page.getByRole('alert')).toContainText('Give a whole number from 8 to 32');
  await game.press('Skip the guide');
  await expect(game.panel.getByRole('heading', { level: 2 })).toHaveText([
    /Briefing/,
    /Resources/,
    /Reorder/,
    /Already/,
  ]);
});

test('a lesson shows its one control at once, and nothing moves what is fixed', async ({ page, game }) => {
  await importLevel(page, withLesson);
  await expect(game.panel).toContainText('Lots <b>and</b> more');
  await expect(page.getByRole('textbox')).toHaveCount(1);
  await expect(game.field('Order quantity: Buy')).toBeInViewport({ ratio: 1 });
  await expect(game.button('Start')).toBeDisabled();
  await expectSound(page);

  const { defaultPlan } = JSON.parse(edited(() => {}));
  defaultPlan.machines.saw = 2;
  defaultPlan.activities.buy.quantity = 10;
  await page.locator('input[type=file]').setInputFiles(asFile(JSON.stringify(defaultPlan)));
  await expect(game.dialog('left out')).toContainText('Saw: how many is fixed');
  await game.press('OK');
  await expect(game.field('Order quantity: Buy')).toHaveValue('10');
  await expect(game.gauge('Machines')).toHaveText('0 busy · 1 idle');
  await game.press('Clear');
  await expect(game.field('Order quantity: Buy')).toHaveValue('');
  await game.step('Already set up');
  await expect(game.fact('Workers')).toHaveText('1 handler, 1 operator');

  await game.type('Order quantity: Buy', 5);
  await game.press('Start', 'Pause');
  await expect(page.getByRole('status', { name: 'Speed' })).toHaveText('2×');
  for (const thing of ['Ada', 'Cutting', 'Saw 1']) {
    await game.press(thing);
    await expect(game.panel).toContainText(/Already set|has set/);
    await expect(game.panel.locator('input, select')).toHaveCount(0);
    await game.press('Everything');
  }
});

test('hints come one at a time, and the data sheet stops the clock', async ({ page, game }) => {
  await importLevel(page, withLesson);
  const hints = page.getByRole('region', { name: 'Hints' });
  await expect(hints).toBeHidden();
  await game.press('Hint');
  await expect(hints.getByRole('status')).toHaveText('Hint 1 of 2. Think of the holding cost.');
  await game.press('Default setup', 'Slower', 'Slower', 'Start', 'Next hint');
  await expect(hints.getByRole('status')).toHaveText('Hint 2 of 2. Try five.');
  await expectSound(page);

  await game.press('Close the hint', 'Data sheet');
  await expect(game.dialog('Data sheet').getByRole('table', { name: 'Suppliers' })).toContainText('$6 from 5');
  await expect(game.button('Resume')).toBeVisible();
  await expectSound(page);
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('h2:visible, button:visible, .top-bar:visible')).toHaveText(['Data sheet: One order']);
  await page.emulateMedia({ media: 'screen' });
  await game.press('Back to the factory');
  await expect(game.button('Pause')).toBeVisible();
});

test.describe(() => {
  test.use({ hasTouch: true });

  test('a term explains itself on hover, focus and a tap, until Esc', async ({ page, game }) => {
    await importLevel(page, withLesson);
    const tip = page.getByRole('tooltip');
    const terms = game.panel.locator('.term', { hasText: 'order quantity' });
    await terms.last().hover();
    await expect(tip).toContainText('How many units you buy at a time');
    await expect(tip).toBeInViewport({ ratio: 1 });
    await expectSound(page);
    await page.keyboard.press('Escape');
    await expect(page.locator('[role=tooltip], [role=dialog]')).toHaveCount(0);

    await game.panel.focus();
    await page.keyboard.press('Tab');
    await expect(terms.first()).toHaveRole('button');
    await expect(tip).toContainText('How many units');
    const voices = page.locator('[aria-live]', { hasText: 'How many units' });
    await expect(voices).toHaveCount(0);
    await page.keyboard.press('Enter');
    await expect(voices).toHaveCount(1);
    await page.keyboard.press('Tab');
    await expect(game.button('Lower Order quantity: Buy')).toBeFocused();
    await expect(tip).toBeHidden();

    await page.getByText('bottleneck').tap();
    await expect(tip).toContainText('sets the pace');
    await page.getByRole('heading', { level: 1 }).tap();
    await expect(tip).toBeHidden();
    await terms.last().tap();
    await expect(tip).toContainText('How many units');
  });
});

test('a level with a horizon shows the time left, and the orders still open', async ({ page, game }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await importLevel(page, (level) => {
    level.horizon = 200;
    level.orders = [{ part: 'bracket', quantity: 10, count: 50, every: 10, dueIn: 900 }];
  });
  await expect(game.gauge('Time left')).toHaveText('3h 20m');
  await game.step('Briefing');
  await expect(game.panel).toContainText('An order still open then is not counted as lost');
  await game.press('Default setup', 'Start', 'Run to end');
  await expect(game.gauge('Time left')).toHaveText('0m');
  await expect(game.gauge('Orders')).toHaveText('2 shipped · 19 open');
});

test('the list leads to each level’s data sheet, demand history and notes, which print', async ({ page, game }) => {
  await page.goto('/#/factory');
  const levels = campaignFiles.map((file) => JSON.parse(campaignText(file)));
  await expect(page.locator('.level-topic')).toHaveText(levels.map(({ lesson }) => lesson.topic));
  const card = page.getByRole('listitem').last();
  await card.scrollIntoViewIfNeeded();
  await expect(card.locator('img')).toBeVisible();

  const { title, lesson } = levels.at(-1);
  await game.press(`Data sheet: ${title}`);
  const chart = page.getByRole('img', { name: /ordered every/ });
  await expect(chart).toBeVisible();
  await expectSound(page);
  const [file] = await Promise.all([page.waitForEvent('download'), game.press('Each order (CSV)')]);
  const { data } = Papa.parse(await readFile(await file.path(), 'utf8'), { header: true, skipEmptyLines: true });
  await expect(page.getByText(`The last ${data.length} orders`)).toBeVisible();
  expect(data[0]).toMatchObject({ order: '1', day: '1' });
  expect(await pagesPrinted(page)).toBeLessThanOrEqual(2);

  await game.press('Teacher’s notes');
  for (const text of [lesson.notes.concept, lesson.notes.mistakes[0], lesson.notes.discuss[0], lesson.questions[0]])
    await expect(page.getByRole('article')).toContainText(text);
  await expectSound(page);
  expect(await pagesPrinted(page)).toBe(1);

  // The level with the most to list.
  await page.goto('/#/factory/electric-scooters/data');
  await expect(chart).toBeVisible();
  expect(await pagesPrinted(page)).toBeLessThanOrEqual(2);

  await page.goto('/#/factory/nowhere/data');
  await expect(page.getByRole('heading')).toHaveText('No such level');
});
