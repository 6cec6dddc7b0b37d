import { button, expect, openProbe, press, test } from './probe/fixtures';

test('a game gets the rest of the route, decoded', async ({ page }) => {
  await page.goto('/#/factory/a%20b/c');
  await expect(page.getByRole('heading')).toHaveText('Probe /a b/c');
});

for (const route of ['nowhere', 'constructor', 'options/more']) {
  test(`#/${route} gets a plain page with a way back`, async ({ page }) => {
    await page.goto(`/#/${route}`);
    await expect(page.getByRole('heading')).toHaveText('There is no page here');
    await page.getByRole('link', { name: 'Main menu' }).click();
    await expect(page.getByRole('link', { name: 'Play' })).toBeVisible();
  });
}

test('a guard can refuse and allow the game’s own navigation', async ({ page }) => {
  await openProbe(page);
  await button(page, 'Run').click();
  await button(page, 'Quit').click();
  await button(page, 'Close').click();
  await expect(page).toHaveURL(/#\/factory\/run$/);
  await button(page, 'Quit').click();
  await button(page, 'Leave').click();
  await expect(page.getByRole('link', { name: 'Play' })).toBeVisible();
  await expect(page).toHaveURL(/#\/$/);
});

test('refusing Back restores the address, and Back still works afterwards', async ({ page }) => {
  await openProbe(page);
  await button(page, 'Run').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Probe /run');
  await page.goBack();
  await button(page, 'Close').click();
  await expect(page).toHaveURL(/#\/factory\/run$/);
  await page.goBack();
  await button(page, 'Leave').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Probe /');
});

test('a dialog keeps Tab inside, and gives the focus back', async ({ page }) => {
  await page.goto('/#/factory/run');
  await button(page, 'Quit').press('Enter');
  await expect(page.getByRole('dialog', { name: 'Leave?' })).toBeFocused();
  await press(page, 'Tab', 'Tab', 'Tab');
  await expect(button(page, 'Close')).toBeFocused();
  await press(page, 'Shift+Tab');
  await expect(button(page, 'Leave')).toBeFocused();
  await press(page, 'Escape');
  await expect(button(page, 'Quit')).toBeFocused();
});

test('Back closes a page shown over the game, so that the game’s question can be answered', async ({ page }) => {
  await openProbe(page);
  await button(page, 'Run').click();
  await button(page, 'Manual').click();
  await page.getByRole('dialog', { name: 'Manual' }).waitFor();
  await page.goBack();
  await expect(page.getByRole('dialog', { name: 'Leave?' })).toBeFocused();
  await button(page, 'Leave').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a game shows that it is loading, says so if that fails, and loads after a reload', async ({ page, faults }) => {
  const request = new Promise<() => Promise<void>>((resolve) => {
    void page.route('**/probe-game-*.js', (route) => resolve(() => route.abort()), { times: 1 });
  });
  await page.goto('/');
  await page.getByRole('link', { name: 'Play' }).click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await (
    await request
  )();
  await expect(page.getByRole('heading')).toHaveText('The game could not be loaded');
  await button(page, 'Reload').click();
  await expect(page.getByRole('heading')).toHaveText('Probe /');
  expect(faults.splice(0)).toEqual([expect.stringContaining('Failed to load resource')]);
});

test('a game that throws gets a plain message, and can be opened again', async ({ page, faults }) => {
  await page.goto('/#/factory/crash');
  await expect(page.getByRole('heading')).toHaveText('Something went wrong');
  await page.getByRole('link', { name: 'Main menu' }).click();
  await page.getByRole('link', { name: 'Play' }).click();
  await expect(page.getByRole('heading')).toHaveText('Probe /');
  expect(faults.splice(0)).toEqual([expect.stringContaining('told to crash')]);
});
