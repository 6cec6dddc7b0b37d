import axe from 'axe-core';
import { expect, test } from './fixtures';

const PAGES = ['Break room', 'Options', 'Manual', 'Credits', 'Switch user'];

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 800, height: 600 },
]) {
  test.describe(`at ${viewport.width} × ${viewport.height}`, () => {
    test.use({ viewport, hasTouch: true });

    test('every page opens by touch, fits, and passes axe', async ({ page }) => {
      const expectUsable = async () => {
        const violations = await page.evaluate<axe.AxeResults>('axe.run()').then((results) => results.violations);
        expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
        expect(
          await page
            .getByRole('main')
            .evaluate(
              (main) => main.scrollWidth <= main.clientWidth + 1 || getComputedStyle(main).overflowX === 'hidden',
            ),
        ).toBe(true);
      };
      await page.goto('/');
      await page.evaluate(axe.source);
      await expect(page.getByRole('link')).toHaveText(['Play', 'Homework', 'Lab', ...PAGES, 'Teacher']);
      await expect(page.getByText('Playing as Guest')).toBeInViewport({ ratio: 1 });
      await expectUsable();
      for (const name of PAGES) {
        await page.getByRole('link', { name }).tap();
        await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
        await expect(page.getByRole('main')).not.toBeEmpty();
        await expectUsable();
        await page.getByRole('link', { name: 'Main menu' }).tap();
      }
    });
  });
}

test('the menu works by keyboard alone', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'Play' }).waitFor();
  for (const key of ['Tab', 'Tab', 'Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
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
