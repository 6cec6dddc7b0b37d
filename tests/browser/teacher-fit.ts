import type { Page } from '@playwright/test';
import { expect } from './fixtures';
import { expectRoomy, expectSound } from './soundness';

const SMALL = { width: 800, height: 600 };
const LARGE = { width: 1280, height: 720 };

/** A teacher's page fits both sizes, and large text. Both sizes have one layout, so axe looks at the tighter. */
export async function expectFit(page: Page) {
  for (const size of [SMALL, LARGE]) {
    await page.setViewportSize(size);
    if (size === SMALL) await expectSound(page);
    expect(await page.getByRole('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(size.width);
  }
  await expectRoomy(page);
}
