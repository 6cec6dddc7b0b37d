/** The factory's controls, by the names that a player sees. */
import type { Page } from '@playwright/test';
import { expect, test as base } from './fixtures';

export function controlsOf(page: Page) {
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const gauge = (name: string) => page.getByRole('banner').getByRole('group', { name, exact: true }).locator('b');
  const panel = page.getByRole('tabpanel');
  const field = (name: string) => page.getByRole('textbox', { name, exact: true });
  const press = async (...names: (string | RegExp)[]) => {
    for (const name of names) await button(name).click();
  };
  const open = async (level = 'skateboard-decks') => {
    await page.goto(`/#/factory/${level}`);
    await page.locator('canvas[data-zoom]').waitFor();
  };
  return {
    button,
    gauge,
    panel,
    field,
    press,
    open,
    dialog: (name: string | RegExp) => page.getByRole('dialog', { name }),
    tab: (name: string) => page.getByRole('tab', { name }).click(),
    step: (title: string) => panel.getByRole('heading', { level: 2, name: title }).getByRole('button').click(),
    fact: (name: string) =>
      page
        .locator('dl > div')
        .filter({ has: page.getByText(name, { exact: true }) })
        .last()
        .locator('dd'),
    async type(name: string, value: number | string) {
      await field(name).fill(String(value));
      await field(name).press('Enter');
    },
    /** Starts on the default setup and pauses, some way into the first morning. */
    async startAndPause(level?: string) {
      await open(level);
      await press('Default setup', 'Start');
      await expect(gauge('Clock')).not.toHaveText('06:00');
      await press('Pause');
    },
  };
}

export const test = base.extend<{ game: ReturnType<typeof controlsOf> }>({
  game: async ({ page }, use) => {
    // An attempt's seed is the first of its random words. Fixing it gives every test the same orders and luck.
    await page.addInitScript(() => {
      const fill = crypto.getRandomValues.bind(crypto);
      Object.assign(crypto, { getRandomValues: (words: Uint32Array<ArrayBuffer>) => fill(words).fill(1, 0, 1) });
    });
    await use(controlsOf(page));
  },
});

export { expect };
