/** What a frame of the factory floor costs, against a bare canvas that draws the same sprites. */
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import type { Browser } from '@playwright/test';
import { build } from 'vite';
import type * as FloorPage from './floor-page';

export type { FrameCost } from './floor-page';

declare const floorPage: typeof FloorPage;

const LEVEL = new URL('../levels/factory/05-electric-scooters.json', import.meta.url);
/** The floor's share of a 1280 × 720 window. */
const HOST = { width: 940, height: 665 };

async function bundlePage(): Promise<string> {
  const entry = fileURLToPath(new URL('./floor-page.ts', import.meta.url));
  const result = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    build: { write: false, target: 'chrome109', lib: { entry, formats: ['iife'], name: 'floorPage' } },
  });
  const [bundle] = [result].flat();
  if (!('output' in bundle)) throw new Error('Vite gave no bundle.');
  return bundle.output[0].code;
}

/** Plays level 5 at 8× speed with the CPU slowed, and gives the cost at each zoom step. Launch `browser` with no GPU. */
export async function measureFrameCost(browser: Browser, cpuSlowdown: number = 4): Promise<FloorPage.FrameCost[]> {
  const [script, level] = await Promise.all([bundlePage(), readFile(LEVEL, 'utf8')]);
  const page = await browser.newPage({ viewport: HOST });
  try {
    await page.setContent('<body style="margin: 0; height: 100vh; overflow: hidden; font-family: sans-serif">');
    await page.addScriptTag({ content: script });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: cpuSlowdown });
    return await page.evaluate((text) => floorPage.measureEachZoom(document.body, text), level);
  } finally {
    await page.close();
  }
}
