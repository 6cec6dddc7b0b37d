/** Thirty replications of the capstone in the built site's lab, from the click to the figures on screen. */
import type { Browser } from '@playwright/test';

/** Chromium slows only a page's own thread. With workers barred, the lab works there, in slices. */
const BAR_WORKERS = `window.Worker = class { constructor() { throw new Error('No workers here.'); } };`;

const TIME_THE_TEST = `new Promise((resolve) => {
  const start = performance.now();
  new MutationObserver(() => {
    if (document.querySelector('table[aria-label=Results]')) resolve((performance.now() - start) / 1000);
  }).observe(document.body, { childList: true, subtree: true });
  [...document.querySelectorAll('button')].find((button) => button.textContent.includes('Test the plan')).click();
})`;

/** The first experiment on a page just opened, so the time includes warming up. */
export async function measureLab(browser: Browser, url: string, slowdown: number): Promise<{ seconds: number }> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  try {
    await page.addInitScript(BAR_WORKERS);
    await page.goto(`${url}#/lab/chairs-and-tables`);
    await page.locator('img.thumbnail').waitFor();
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
    const seconds = await page.evaluate<number>(TIME_THE_TEST);
    await page.getByRole('cell', { name: /^\d+ of 30$/ }).waitFor();
    return { seconds };
  } finally {
    await page.close();
  }
}
