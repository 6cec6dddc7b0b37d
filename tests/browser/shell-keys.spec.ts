import { button, embed, expect, openProbe, press, test } from './probe/fixtures';

test('each default key gives its action', async ({ page }) => {
  await openProbe(page);
  await press(page, 'Space', ',', '.', 'ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', '+', '-', 'q', 'e', 'Home');
  await press(page, 'Alt+q', 'x', 'Escape');
  await expect(page.getByRole('log')).toHaveText(
    'pause slower faster pan-left pan-right pan-up pan-down zoom-in zoom-out rotate-left rotate-right recentre menu',
  );
});

test('a held arrow repeats, and a held Space does not', async ({ page }) => {
  await openProbe(page);
  for (const key of ['Space', 'Space', 'ArrowUp', 'ArrowUp']) await page.keyboard.down(key);
  await expect(page.getByRole('log')).toHaveText('pause pan-up pan-up');
});

test('Space presses a button reached by Tab, but pauses after a click', async ({ page }) => {
  await openProbe(page);
  await press(page, 'Tab', 'Space');
  await expect(page.getByRole('log')).toHaveText('pressed');
  await button(page, 'Press').click();
  await press(page, 'Space', 'Space', 'Tab', 'Shift+Tab', 'Space');
  await expect(page.getByRole('log')).toHaveText('pressed pressed pause pause pressed');
});

test('text fields, selects, tabs and dialogs keep their keys', async ({ page }) => {
  await openProbe(page);
  await page.getByLabel('Text').click();
  await page.keyboard.type('q, e.');
  await expect(page.getByLabel('Text')).toHaveValue('q, e.');
  await press(page, 'Tab', 'ArrowDown');
  await expect(page.getByLabel('Choice')).toHaveValue('Two');
  await press(page, 'Tab', 'ArrowRight', 'Home');
  await button(page, 'Options').click();
  await page.getByRole('dialog').waitFor();
  await press(page, 'q', 'Escape');
  await expect(page.getByRole('log')).toHaveText('closed');
});

test('bound keys do not scroll the course page', async ({ page, siteUrl }) => {
  const frame = await embed(page, siteUrl, '/factory', '');
  await frame.getByRole('heading', { name: 'Probe' }).click();
  const taken = await frame.locator('body').evaluateHandle(() => {
    const presses: boolean[] = [];
    addEventListener('keydown', (event) => presses.push(event.defaultPrevented));
    return presses;
  });
  await press(page, 'Space', 'ArrowDown', 'x');
  await expect(frame.getByRole('log')).toHaveText('pause pan-down');
  expect(await taken.jsonValue()).toEqual([true, true, false]);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('a key that is taken is swapped, works at once, shows in the manual, and can be reset', async ({ page }) => {
  await openProbe(page);
  await button(page, 'Options').click();
  await button(page, 'Pause or resume: Space').click();
  await press(page, 'F2');
  await expect(page.getByText('The browser needs that key')).toBeVisible();
  await press(page, 'q');
  await expect(page.getByText('Rotate left had that key, and is now Space')).toBeVisible();
  await button(page, 'Done').click();
  await expect(page.getByRole('log')).toHaveText('closed');
  await press(page, 'q', 'Space');
  await expect(page.getByRole('log')).toHaveText('closed pause rotate-left');

  await page.goto('/#/manual');
  await button(page, 'Controls').click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Pause or resume Q' })).toBeInViewport();
  await page.goto('/#/options');
  await button(page, 'Reset keys to defaults').click();
  await expect(button(page, 'Pause or resume: Space')).toBeVisible();
});

test('by keyboard, Space can be bound, and Esc cancels without closing the options', async ({ page }) => {
  await openProbe(page);
  await button(page, 'Options').click();
  await button(page, 'Slower: Comma').focus();
  await press(page, 'Enter');
  await expect(button(page, 'Slower: Press a key')).toBeFocused();
  await press(page, 'Escape');
  await expect(button(page, 'Slower: Comma')).toBeFocused();
  await press(page, 'Space');
  await expect(button(page, 'Slower: Press a key')).toBeFocused();
  await press(page, 'Space');
  await expect(button(page, 'Slower: Space')).toBeFocused();
});
