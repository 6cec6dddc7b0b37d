import { expect, test } from './factory';

test('an unknown route gets a plain page with a way back, and a game gets the rest of its route, decoded', async ({
  page,
}) => {
  for (const route of ['nowhere', 'constructor', 'options/more']) {
    await page.goto(`/#/${route}`);
    await expect(page.getByRole('heading')).toHaveText('There is no page here');
    await page.getByRole('link', { name: 'Main menu' }).click();
    await expect(page.getByRole('link', { name: 'Play' })).toBeVisible();
  }
  await page.goto('/#/factory/a%20b');
  await expect(page.getByText('There is no level called "a b"')).toBeVisible();
});

test('a refusal to leave restores the address, Back closes a page over the game, and a dialog keeps Tab', async ({
  page,
  game,
}) => {
  const question = game.dialog('Leave this run?');
  await page.goto('/#/manual');
  await game.startAndPause();
  await game.press('Menu');
  await game.button('Quit').press('Enter');
  await expect(game.button('Stay')).toBeFocused();
  for (const key of ['Tab', 'Tab']) await page.keyboard.press(key);
  await expect(question.getByRole('button', { name: 'Close' })).toBeFocused();
  await page.keyboard.press('Shift+Tab');
  await expect(game.button('Leave')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(game.button('Quit')).toBeFocused();

  await game.press('Options');
  await game.dialog('Options').waitFor();
  await page.goBack();
  await expect(game.button('Stay')).toBeFocused();
  await expect(game.dialog('Options')).toBeHidden();
  await game.press('Stay');
  await expect(page).toHaveURL(/#\/factory\/skateboard-decks$/);
  await page.goBack();
  await game.press('Leave');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Manual');
});

test('a game shows that it is loading, says so if that fails or it throws, and opens after a reload', async ({
  page,
  game,
  faults,
}) => {
  const code = '**/frenzy-game-*.js';
  let cut!: () => void;
  const isCut = new Promise<void>((resolve) => (cut = resolve));
  await page.route(code, (route) => isCut.then(() => route.abort()));
  await page.goto('/#/break');
  await page.getByRole('link', { name: 'Factory Frenzy' }).click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  cut();
  await expect(page.getByRole('heading')).toHaveText('The game could not be loaded');
  expect([...new Set(faults.splice(0))]).toEqual([expect.stringContaining('Failed to load resource')]);

  const body = 'export function FrenzyGame() { throw new Error("Told to crash"); }';
  await page.route(code, (route) => route.fulfill({ contentType: 'text/javascript', body }));
  await game.press('Reload');
  await expect(page.getByRole('heading')).toHaveText('Something went wrong');
  await expect(page.getByRole('link', { name: 'Main menu' })).toBeVisible();
  expect(faults.splice(0)).toEqual([expect.stringContaining('Told to crash')]);
  await page.unroute(code);
  await game.press('Reload');
  await expect(game.button('Start a shift')).toBeVisible();
});
