import { defineConfig } from '@playwright/test';
import { FRUGAL_ARGS, chromiumLaunchOptions } from './scripts/chromium.js';
import { SITE } from './scripts/paths.js';

const { executablePath, args } = await chromiumLaunchOptions();

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  outputDir: process.env.SHOPFLOOR_SITE ? `${SITE}-results` : 'test-results',
  forbidOnly: true,
  fullyParallel: true,
  // The default is half of the cores, but the tests spend much of their time waiting.
  workers: 3,
  // These only catch a hang: no test depends on how fast the machine is.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 720 },
    launchOptions: { executablePath, args: [...args, ...FRUGAL_ARGS] },
    actionTimeout: 20_000,
    // Routes do not see a service worker's requests. The tests of playing offline allow one.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
  },
});
