/** The real shell around a stand-in game, so that the ports are tested apart from any game's screens. */
import type { Page } from '@playwright/test';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { ROOT } from '../../../scripts/paths.js';
import { serve } from '../../../src/cli/serve';
import { test as base } from '../fixtures';

export const test = base.extend({
  siteUrl: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const outDir = mkdtempSync(join(tmpdir(), 'shopfloor-probe-'));
      const alias = [{ find: /.*\/factory-game$/, replacement: join(ROOT, 'tests/browser/probe/probe-game.tsx') }];
      await build({ root: ROOT, logLevel: 'error', resolve: { alias }, build: { outDir } });
      await use(await serve({ root: outDir, port: 0 }));
      rmSync(outDir, { recursive: true });
    },
    { scope: 'worker' },
  ],
});

export { expect } from '../fixtures';

export async function openProbe(page: Page) {
  await page.goto('/#/factory');
  await page.getByRole('heading', { name: 'Probe' }).waitFor();
}

export function button(page: Page, name: string) {
  return page.getByRole('button', { name, exact: true });
}

export async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Puts the game in a frame on a long course page, and returns the frame. */
export async function embed(page: Page, siteUrl: string, route: string, attributes: string) {
  const frame = `<iframe src="${siteUrl}#${route}" width="800" height="600" ${attributes}></iframe>`;
  const body = `<!doctype html><link rel="icon" href="data:,"><body style="height: 3000px">${frame}`;
  await page.route('**/course', (request) => request.fulfill({ contentType: 'text/html', body }));
  await page.goto('/course');
  return page.frameLocator('iframe');
}
