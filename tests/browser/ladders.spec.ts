import type { Page } from '@playwright/test';
import { choicesOf } from '../../src/games/ladders/model/choices';
import type { Save } from '../../src/games/ladders/model/records';
import { replay } from '../../src/games/ladders/model/rules';
import { expect, test } from './fixtures';
import { DRAWN, GAMES, button, click, clickSquare, fixLuck, savedPlay, start } from './games';
import { enter, heard } from './keyboard';
import { expectRoomy, expectSound } from './soundness';

const ladders = GAMES.find(({ id }) => id === 'ladders')!;

const message = (page: Page) => page.locator('.ladders-message');
const offers = (page: Page) => page.getByRole('group', { name: 'Choose a move' }).getByRole('button');
const saved = async (page: Page) => (await savedPlay(ladders, page)) as Save;

test.beforeEach(async ({ page }) => {
  await fixLuck(page);
  await page.goto('/#/ladders');
});

test('on a phone, a move is chosen on the board, a bot answers, a reload keeps the game and its dice, and then nothing runs', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await start(ladders, page);
  await click(page, 'Roll');
  await expect(offers(page).last()).toBeInViewport({ ratio: 1 });
  await expect(page.locator(DRAWN)).toBeInViewport({ ratio: 0.99 });
  const offered = await offers(page).allTextContents();
  const rolled = await page.getByRole('img', { name: /^Last roll/ }).getAttribute('aria-label');
  await page.reload();
  await click(page, 'Roll');
  await expect(offers(page)).toHaveText(offered);

  const dice = rolled!.match(/\d/g)!.map(Number) as [number, number];
  const offer = choicesOf(replay((await saved(page)).setup, []).match, dice).find(({ nudge }) => nudge !== 0)!;
  // A click while the dice tumble only hurries them.
  await clickSquare(page, 30);
  await clickSquare(page, offer.lands);
  await expect(message(page)).toContainText(`spent a token to make ${offer.steps}, and moved to ${offer.lands}.`);
  await expect(button(page, 'Roll')).toBeDisabled();
  await page.waitForFunction(() => {
    document.querySelector<HTMLElement>('.ladders-canvas')!.click();
    return document.querySelector('[data-moves="2"]');
  });
  await expect(message(page)).toContainText(/Dash rolled.*The board shifted.*Your turn/);

  const players = await page.getByRole('list', { name: 'Players' }).ariaSnapshot();
  expect(players).toContain('1 token');
  await page.reload();
  await page.locator(DRAWN).waitFor();
  expect(await page.getByRole('list', { name: 'Players' }).ariaSnapshot()).toBe(players);
  const framesAskedFor = () =>
    page.evaluate(async () => {
      const [ask, asked] = [requestAnimationFrame.bind(window), [] as unknown[]];
      window.requestAnimationFrame = (callback) => (asked.push(callback), ask(callback));
      for (let frames = 0; frames < 5; frames++) await new Promise(ask);
      window.requestAnimationFrame = ask;
      return asked.length + document.getAnimations().length;
    });
  await expect.poll(framesAskedFor).toBe(0);
});

test.describe('with reduced motion', () => {
  test.use({ reducedMotion: 'reduce' });

  test('the classic large board gives the published figure, and a double click on Roll makes one move', async ({
    page,
  }) => {
    for (const label of ['Classic', '10 × 10', 'Exact roll']) await page.getByLabel(label).first().check();
    await click(page, 'Add a player', 'Remove player 2');
    await page.getByLabel('Player 2', { exact: true }).selectOption('Person');
    await page.getByLabel('Name of player 1').fill('<b>Ada');
    await start(ladders, page);
    await button(page, 'Roll').dblclick();
    await expect(message(page)).toContainText(/^<b>Ada rolled \d.*Player 2’s turn/);
    expect((await saved(page)).moves).toHaveLength(1);

    await click(page, 'Expected turns', 'How it works');
    const rows = page.getByRole('table', { name: 'Expected turns from each square' }).getByRole('row');
    await expect(rows.nth(1).getByRole('cell')).toHaveText('39.2251');
    await expectSound(page);
  });

  test('two people play by keyboard without the picture, and it goes in the record of wins', async ({ page }) => {
    await page.getByLabel('Player 2', { exact: true }).selectOption('Person');
    await start(ladders, page);
    await page.keyboard.press('t');
    await expect(page.locator('canvas')).toHaveCount(0);
    await expect(page.getByRole('region', { name: 'The board' })).toContainText(/Next round.*Ladders: \d+ to \d+/);
    await page.keyboard.press('Space');
    await expect(heard(page)).toContainText(/Rolled \d and \d/);
    await expectSound(page);
    await expectRoomy(page);

    const ending = page.getByRole('heading', { name: /wins$/ });
    for (let moves = 1; !(await ending.isVisible()); moves++) {
      if (moves > 1) await page.keyboard.press('Space');
      await offers(page).first().waitFor();
      await page.keyboard.press('ArrowLeft');
      await page.keyboard.press('Enter');
      await page.locator(`[data-moves="${moves}"]`).waitFor();
    }
    const winner = (await ending.innerText()).replace(' wins', '');
    await enter(button(page, 'Play again'));
    await expect(message(page)).toContainText('Player 2’s turn');
    await page.keyboard.press('Escape');
    await click(page, 'Leave');
    await expect(page.getByRole('row').nth(1)).toHaveText(`${winner}11`);
    await click(page, /^Continue/);
    await expect(message(page)).toContainText('Player 2’s turn');
  });
});
