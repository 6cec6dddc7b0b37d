import { chromium } from '@playwright/test';
import { expect, test } from './fixtures';

test('our lists of features leave out none of Playwright’s', async ({ launchOptions }) => {
  const server = await chromium.launchServer(launchOptions);
  const command = server.process().spawnargs.join(' ');
  await server.close();
  for (const flag of [/--disable-features=(\S+)/g, /--enable-features=(\S+)/g]) {
    const lists = [...command.matchAll(flag)].map(([, names]) => names.split(','));
    expect(lists.length).toBeGreaterThan(1);
    expect(lists.at(-1)).toEqual(expect.arrayContaining(lists.flat()));
  }
});

test('a request to another host is a fault, and cannot get through', async ({ page, faults }) => {
  await page.goto('/');
  expect(await page.evaluate(() => fetch('http://outside.invalid/').then(Boolean, () => false))).toBe(false);
  await expect
    .poll(() => faults)
    .toEqual(['Outside request: http://outside.invalid/', expect.stringMatching(/NOT_RESOLVED/)]);
  faults.length = 0;
});
