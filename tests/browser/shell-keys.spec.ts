import type { Page } from '@playwright/test';
import { expect, test } from './factory';

async function type(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

test('keys reach the game unless a control or a dialog needs them, and can be swapped and reset', async ({
  page,
  game,
}) => {
  const canvas = page.locator('canvas[data-zoom]');
  await game.startAndPause();

  await test.step('a held zoom repeats, and a held Space does not', async () => {
    for (const key of ['Space', 'Space', '=', '=']) await page.keyboard.down(key);
    for (const key of ['Space', '=']) await page.keyboard.up(key);
    await expect(canvas).toHaveAttribute('data-zoom', '2');
    await expect(game.button('Pause')).toBeVisible();
  });

  await test.step('Space pauses after a click, but presses a button reached by Tab', async () => {
    await game.press('Zoom out');
    await type(page, 'Space');
    await expect(game.button('Resume')).toBeVisible();
    await expect(canvas).toHaveAttribute('data-zoom', '1');
    await type(page, 'Tab', 'Shift+Tab', 'Space');
    await expect(canvas).toHaveAttribute('data-zoom', '0');
    await expect(game.button('Resume')).toBeVisible();
  });

  await test.step('Home and End scroll a panel that the keyboard is in', async () => {
    await game.tab('Plan');
    await game.step('Resources');
    await type(page, 'Tab', 'Shift+Tab', 'End');
    await expect.poll(() => game.panel.evaluate((panel) => panel.scrollHeight - panel.clientHeight)).toBeGreaterThan(0);
    await expect.poll(() => game.panel.evaluate((panel) => panel.scrollTop)).toBeGreaterThan(0);
    await type(page, 'Home');
    await expect.poll(() => game.panel.evaluate((panel) => panel.scrollTop)).toBe(0);
  });

  await test.step('the browser, text fields, tabs and dialogs keep their keys', async () => {
    await game.press('Zoom in');
    await type(page, 'Alt+q');
    await game.tab('Log');
    await type(page, 'Home');
    await expect(page.getByRole('tab').first()).toBeFocused();
    await game.tab('Plan');
    await game.step('Reorder points');
    await game.panel.getByRole('textbox').first().press('q');
    await game.press('Menu', 'Options');
    await game.button('Slower: Comma').press('q');
    await expect(canvas).toHaveAttribute('data-rotation', '0');
    await expect(canvas).toHaveAttribute('data-zoom', '1');
  });

  await test.step('Esc cancels a binding without closing the options, and a key that is taken is swapped', async () => {
    await type(page, 'Enter');
    await expect(game.button('Slower: Press a key')).toBeFocused();
    await type(page, 'Escape');
    await expect(game.button('Slower: Comma')).toBeFocused();
    await game.button('Rotate right: E').press('Space');
    await type(page, 'F2');
    await expect(page.getByText('The browser needs that key')).toBeVisible();
    await type(page, 'Space');
    await expect(page.getByText('Pause or resume had that key, and is now E')).toBeVisible();
    await game.press('Done', 'Back to the factory');
    await type(page, 'Space', 'e');
    await expect(canvas).toHaveAttribute('data-rotation', '1');
    await expect(game.button('Pause')).toBeVisible();
  });

  await game.press('Menu', 'Manual', 'Controls');
  await expect(page.getByRole('listitem').filter({ hasText: 'Pause or resume E' })).toBeInViewport();
  await game.press('Done', 'Options', 'Reset keys to defaults');
  await expect(game.button('Pause or resume: Space')).toBeVisible();
});
