import type { Page } from '@playwright/test';
import axe from 'axe-core';
import { expect } from './fixtures';

/** Axe finds no fault in the page as it stands, and nothing makes it scroll sideways. */
export async function expectSound(page: Page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>('axe.run()');
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()!.width);
}
