/** Import `test` and `expect` from here. The built site is served for you, so `page.goto('/#/factory')` works. */
import { test as base, expect, type BrowserContext } from '@playwright/test';
import { SITE } from '../../scripts/paths.js';
import { LOOPBACK } from '../../scripts/chromium.js';
import { serve } from '../../src/cli/serve';

interface TestFixtures {
  /** Page errors, console errors and outside requests. A test that provokes one asserts it and takes it out. */
  faults: string[];
  /** Console errors that are no fault. */
  harmless: RegExp | undefined;
}

export async function watchForFaults(context: BrowserContext, faults: string[], harmless?: RegExp) {
  context.on('weberror', (error) => faults.push(`Page error: ${error.error().stack ?? error.error().message}`));
  context.on('console', (message) => {
    if (message.type() === 'error' && !harmless?.test(message.text())) faults.push(`Console error: ${message.text()}`);
  });
  context.on('request', (request) => {
    const { protocol, hostname } = new URL(request.url());
    if (protocol.startsWith('http') && !LOOPBACK.includes(hostname)) faults.push(`Outside request: ${request.url()}`);
  });
}

export const test = base.extend<TestFixtures, { siteUrl: string }>({
  siteUrl: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => use(await serve({ root: SITE, port: 0, gzip: false })),
    { scope: 'worker' },
  ],
  baseURL: ({ siteUrl }, use) => use(siteUrl),
  harmless: [undefined, { option: false }],
  faults: [
    async ({ context, harmless }, use) => {
      const faults: string[] = [];
      await watchForFaults(context, faults, harmless);
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
