import { expect, test } from './fixtures';

const PAGES = ['Break room', 'Options', 'Manual', 'Credits', 'Switch user'];

test.describe(() => {
  test.use({ viewport: { width: 800, height: 600 }, hasTouch: true });

  test('in a small frame every page opens by touch, and fits', async ({ page }) => {
    await page.goto('/');
    const doors = page.getByRole('navigation', { name: 'Main menu' }).getByRole('link');
    await expect(doors).toHaveText(['Play', 'Homework', 'Lab', 'Editor', ...PAGES, 'Teacher']);
    await expect(page.getByText('Playing as Guest')).toBeInViewport({ ratio: 1 });
    for (const name of PAGES) {
      await page.getByRole('link', { name }).tap();
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
      await expect(page.getByRole('main')).not.toBeEmpty();
      expect(await page.getByRole('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
      await page.getByRole('link', { name: 'Main menu' }).tap();
    }
  });
});

test('the menu works by keyboard alone', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'Play' }).waitFor();
  for (const key of [...Array<string>(6).fill('Tab'), 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('heading', { name: 'Options' })).toBeFocused();
  await page.getByLabel('Effects').waitFor();
  for (const key of ['Tab', 'ArrowRight']) await page.keyboard.press(key);
  await expect(page.getByLabel('Effects')).toHaveValue('65');
  for (const key of ['Shift+Tab', 'Enter']) await page.keyboard.press(key);
  await page.getByRole('link', { name: 'Play' }).waitFor();
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  await expect(page).toHaveURL(/#\/factory$/);
});

test('fullscreen turns on and off', async ({ page }) => {
  await page.goto('/#/options');
  await page.getByRole('button', { name: 'Fullscreen' }).click();
  await page.waitForFunction(() => document.fullscreenElement);
  await page.getByRole('button', { name: 'Leave fullscreen' }).click();
  await page.waitForFunction(() => !document.fullscreenElement);
});
