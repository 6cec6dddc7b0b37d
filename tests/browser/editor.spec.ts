import type { Page } from '@playwright/test';
import { DRAWN_FLOOR, drag, pointOf, pull, type Spot } from './editor-floor';
import { controlsOf, expect, test } from './factory';
import { watchForFaults } from './fixtures';
import { enter, heard, tabTo } from './keyboard';
import { expectRoomy, expectSound } from './soundness';

const guidance = (page: Page) => page.locator('.editor-guidance');
const saved = (page: Page) => expect(page.getByRole('banner')).toContainText('Saved');

async function copyBirdBoxes(page: Page) {
  await page.goto('/#/editor/copy/bird-boxes');
  await page.locator(DRAWN_FLOOR).waitFor();
}

test('a two-product plant is built from an empty floor, balanced and shared, and another browser wins it', async ({
  page,
  game,
  browser,
  faults,
}) => {
  await page.goto('/#/editor');
  await game.press('Empty floor');
  await expect(guidance(page)).toContainText('Start with a receiving dock');

  async function putDown(name: string, at: Spot) {
    const { x, y } = (await game.button(`Add ${name}`).boundingBox())!;
    await pull(page, { x: x + 20, y: y + 15 }, at);
    await page.mouse.up();
  }
  const [dock, stools, benches, bay]: Spot[] = [
    [1.5, 1.5],
    [8.5, 3],
    [8.5, 10],
    [18.5, 6.5],
  ];
  await putDown('Receiving', dock);
  await putDown('Dispatch', bay);
  for (const [workshop, product] of [
    [stools, 'stool'],
    [benches, 'bench'],
  ] as const) {
    await putDown('Workshop', workshop);
    await game.type('Name', `The ${product} shop`);
    await drag(page, dock, workshop);
    await drag(page, workshop, bay);
    await game.panel.getByRole('button', { name: /^Product.*Sells for/ }).click();
    await game.type('Name', product);
  }
  await expect(guidance(page)).toContainText('Ready for Test play');

  await game.press('Rename');
  await expect(game.field('Title')).toBeFocused();
  await game.type('Title', 'Seats');

  await game.tab('Balance');
  await game.press('Start balancing');
  await expect(game.panel).toContainText('It can be won');
  await game.press(/^Use th.* stars$/, 'Share');
  const link = await page.getByLabel('The link holds the whole level').inputValue();

  const context = await browser.newContext();
  await watchForFaults(context, faults);
  const friend = await context.newPage();
  const theirs = controlsOf(friend);
  await friend.goto(link);
  await expect(friend.getByRole('main')).toContainText(/Seats[^]*4 stations · 16 orders/);
  await theirs.press('Play');
  await expect(friend.getByRole('region', { name: 'Your task' })).toBeVisible();
  await theirs.press('Default setup', 'Start', 'Run to end');
  await expect(theirs.dialog('Level complete')).toContainText('Every order was shipped.');
  await expect(theirs.dialog('Level complete').getByRole('img', { name: /[1-3] of 3 stars/ })).toBeVisible();
  await theirs.press('Debrief');
  await expect(friend.getByRole('main')).toContainText(/stools[^]*benches/i);
  await context.close();
});

test('a plant is built by keyboard, tried and debriefed, and its draft outlives a reload', async ({ page, game }) => {
  const keys = async (...names: string[]) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await page.goto('/#/editor');
  await enter(game.button('Empty floor'));
  await enter(game.button('Test play'));
  await expect(page.getByRole('alert').first()).toContainText('It cannot be played yet');
  for (const name of ['Receiving', 'Workshop', 'Dispatch']) await enter(game.button(`Add ${name}`));
  await tabTo(page.getByRole('application', { name: 'The floor' }));
  await keys('Escape', 'n', 'c');
  await expect(game.dialog(/Carry parts from Receiving/).getByRole('button', { name: 'Workshop' })).toBeFocused();
  await keys('Enter');
  await expect(heard(page)).toContainText('Added Carry');
  await keys('Escape', 'n', 'n', 'c');
  await enter(game.dialog(/Carry parts from Workshop/).getByRole('button', { name: 'Dispatch bay' }));
  await expect(heard(page)).toContainText('to Dispatch bay');
  await keys('Escape', 'n', 'n', 'ArrowDown', 'ArrowDown', 'Shift+ArrowRight', 'd', 'ArrowRight');
  await expect(heard(page)).toHaveText(
    /^Workshop. 6 by 4 tiles at column 7, row 2. Door at column 10, row 6. 12 tiles from/,
  );
  await keys('Control+d');
  await expect(heard(page)).toContainText('Added Workshop 2');
  await keys('Control+z');
  await expectSound(page);
  await expectRoomy(page);

  await enter(game.button('Test play'));
  await game.press('Default setup', 'Start', 'Run to end', 'Debrief');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Attempt 1 · Won');
  await game.press('Back to the editor', 'Undo', 'Undo', 'Undo');
  await expect(heard(page)).toHaveText('Undone: Move Workshop.');
  await keys('Control+y');
  await saved(page);
  await page.reload();
  await page.getByLabel('Selected on the floor').selectOption({ label: 'Workshop' });
  await expect(heard(page)).toContainText('5 by 4 tiles at column 7, row 2');

  await game.press('Drafts', 'Copy the draft My factory', 'Delete the draft My factory', 'Delete');
  await expect(page.getByRole('region', { name: 'Your drafts' }).getByRole('heading', { level: 3 })).toHaveText([
    'My factory (copy)',
  ]);
  await expectSound(page);
  await expectRoomy(page);
});

test('drags move, resize and connect, refuse a taken place, and leave the built-in level’s records alone', async ({
  page,
  game,
}) => {
  await copyBirdBoxes(page);
  await pull(page, await pointOf(page, [7.5, 2.5]), [8.5, 2.5]);
  await expect(guidance(page)).toHaveText('4 tiles to Dispatch. 5 tiles from Receiving.');
  await page.mouse.up();
  await drag(page, [8.5, 2.5], [4.5, 2.5]);
  await expect(guidance(page)).toContainText('in the way');
  await drag(page, [11, 4], [10, 4]);
  await drag(page, [7.5, 4.5], [5.5, 1.5]);
  await expect(heard(page)).toContainText('4 by 4 tiles at column 6, row 0. Door at column 5, row 1.');
  await game.press('Rotate right', 'Move down and left', 'Rotate left');
  await expect(heard(page)).toContainText('at column 7, row 0');
  await drag(page, [0.5, 6.5], [2.5, 8.5]);
  await expect(heard(page)).toContainText('The entrance. At column 2, row 8.');

  await game.press('Share');
  await game.dialog('Share “Bird boxes (changed)”').press('Escape');
  await game.press('Test play', 'Default setup', 'Start', 'Run to end');
  await game.dialog('Level complete').getByRole('button', { name: 'Back to the editor' }).click();
  await page.goto('/#/factory');
  await expect(game.button('Play Bird boxes')).toBeVisible();
  await expect(page.getByRole('listitem', { name: 'Bird boxes' })).toHaveText([/^(?!.*(Won|attempt))/]);
});

test.describe('by touch, in a small frame', () => {
  test.use({ hasTouch: true, viewport: { width: 800, height: 600 } });

  test('a finger moves a station, and chooses among the parts that could be carried', async ({ page, game }) => {
    await page.goto('/#/editor/copy/electric-scooters');
    const devtools = await page.context().newCDPSession(page);
    async function swipe(...spots: Spot[]) {
      for (const [index, spot] of spots.entries()) {
        const touchPoints = [await pointOf(page, spot)];
        await devtools.send('Input.dispatchTouchEvent', { type: index ? 'touchMove' : 'touchStart', touchPoints });
      }
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    }
    await swipe([19.5, 3], [19.5, 2], [19.5, 4], [19.5, 5]);
    await expect(heard(page)).toContainText('Final assembly. 7 by 5 tiles at column 16, row 2.');
    await swipe([10, 1], [10, 6], [19, 14.5]);
    await expectSound(page);
    await game.dialog('What goes from Raw storage to Dispatch?').getByRole('button', { name: 'Wheels' }).tap();
    await expect(game.panel.getByRole('heading', { level: 2 })).toHaveText('Carry wheels to Dispatch');
  });
});
