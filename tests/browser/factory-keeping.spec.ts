/** Saves, files and leaving. */
import type { Page } from '@playwright/test';
import { caseText, edited } from '../games/factory/builders';
import { expect, test } from './factory';
import { choose, downloaded } from './file-buttons';

/** Resolves once the page's writes so far are on disk, since a later transaction waits for them. */
function written(page: Page) {
  return page.evaluate(
    () =>
      new Promise<void>((resolve) => {
        const opening = indexedDB.open('shopfloor');
        opening.onsuccess = () => {
          const reading = opening.result.transaction('saves');
          reading.objectStore('saves').count();
          reading.oncomplete = () => resolve(opening.result.close());
        };
      }),
  );
}

test('a reload keeps a half-made setup, and resumes a run where it was', async ({ page, game }) => {
  await game.open();
  await game.step('Resources');
  await game.press('Raise Handlers');
  await written(page);
  await page.reload();
  await expect(game.gauge('Cash')).toHaveText('$4,900');

  await game.startAndPause();
  await game.tab('Plan');
  await game.step('Resources');
  await game.press('Raise Operators');
  const before = await page.getByRole('banner').innerText();
  await written(page);
  await page.reload();
  await expect(page.getByRole('banner')).toHaveText(before, { useInnerText: true });
  await game.tab('Log');
  await expect(game.panel).toContainText('You hired a new operator');
  await game.press('Run to end');
  await expect(game.dialog('Level complete')).toBeVisible();
});

test('leaving a run asks first, by the menu or the Back button, and a restart replaces its save', async ({
  page,
  game,
}) => {
  await page.goto('/#/factory');
  await game.press('Play Skateboard decks', 'Default setup', 'Start');
  await page.evaluate(() => history.back());
  await expect(game.dialog('Leave this run?')).toBeVisible();
  await game.press('Stay');
  await expect(game.button('Pause')).toBeEnabled();
  await game.press('Menu', 'Quit', 'Leave', 'Continue Skateboard decks', 'Menu', 'Restart');
  await game.dialog('Restart this level?').getByRole('button', { name: 'Restart' }).click();
  await expect(game.button('Start')).toBeEnabled();
  await written(page);
  await page.reload();
  await expect(game.button('Start')).toBeEnabled();
});

test('a faulty level file is refused by place; a UTF-16 one with comments plays, and its text stays text', async ({
  page,
  game,
}) => {
  await page.goto('/#/factory');
  await choose(
    page,
    'Open a level file',
    edited((level) => (level.stations[2].door = [11, 0])),
  );
  await expect(game.dialog('mine.json cannot be played')).toContainText(
    'stations[2].door: [11, 0] is blocked by the station "ship".',
  );
  await game.press('OK');

  const title = '<img src=x onerror=alert(1)> café';
  await choose(
    page,
    'Open a level file',
    Buffer.from(`\uFEFF// Mine\r\n${caseText('one-order').replace('One order', title)}`, 'utf16le'),
  );
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  await game.press('Default setup', 'Start', 'Run to end');
  await expect(game.fact('Score')).toHaveText('$29.95');
  await game.press('Quit');
  await expect(page.getByRole('listitem', { name: title })).toContainText('StatusWon');
});

test('a plan is saved to a file and loaded again, and a faulty one changes nothing', async ({ page, game }) => {
  await game.open();
  await game.press('Default setup');
  const plan = await downloaded(page, 'Save this plan');
  await game.press('Clear', 'Undo');
  await expect(game.button('Start')).toBeEnabled();
  await game.press('Clear');
  await choose(page, 'Load a plan', plan.replace('"saw": 1', '"saw": 9'));
  await expect(game.dialog('mine.json cannot be used')).toContainText(
    'machines.saw: 9 is above its limit. Use at most 2.',
  );
  await game.press('OK');
  await expect(game.button('Start')).toBeDisabled();
  await choose(page, 'Load a plan', plan);
  await expect(game.button('Start')).toBeEnabled();
});

test('a level that loops in no time ends with a message, and an unknown one says so', async ({ page, game }) => {
  await page.goto('/#/factory/nowhere');
  await expect(page.getByText('There is no level called "nowhere"')).toBeVisible();
  await game.press('All levels');
  const looping = edited((level) => {
    Object.assign(level.stations[1], { stock: { bar: 5 }, capacity: { bar: 10, bracket: 10 } });
    Object.assign(level.activities[2], { output: 'bar', yield: 1, time: 0, setup: 0 });
  });
  await choose(page, 'Open a level file', looping);
  await game.press('Default setup', 'Start');
  await expect(game.dialog('This level cannot go on')).toContainText('The busiest activity is "cut"');
});

test("the game's styles leave the app's own pages as they were", async ({ page, game }) => {
  const stageStyle = () =>
    page.locator('.stage').evaluate((stage) => {
      const { overflow, backgroundColor, position } = getComputedStyle(stage);
      return { overflow, backgroundColor, position };
    });
  await page.goto('/');
  const before = await stageStyle();
  await game.open();
  await game.press('Menu', 'Quit', 'Main menu');
  await page.getByRole('link', { name: 'Play' }).waitFor();
  expect(await stageStyle()).toEqual(before);
});
