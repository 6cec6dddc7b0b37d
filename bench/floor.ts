/** What a frame of the factory floor costs, against a bare canvas that draws the same sprites. */
import { readFile } from 'node:fs/promises';
import type { Browser } from '@playwright/test';
import { onBarePage } from './bare-page';
import type * as FloorPage from './floor-page';

export type { FrameCost } from './floor-page';

declare const floorPage: typeof FloorPage;

const LEVEL = new URL('../levels/factory/05-electric-scooters.json', import.meta.url);
/** The floor's share of a 1280 × 720 window. */
const HOST = { width: 940, height: 665 };

/** Plays level 5 at 8× speed with the CPU slowed, and gives the cost at each zoom step. Launch `browser` with no GPU. */
export async function measureFrameCost(browser: Browser, cpuSlowdown: number = 4): Promise<FloorPage.FrameCost[]> {
  const level = await readFile(LEVEL, 'utf8');
  return onBarePage(browser, { script: 'floor-page.ts', name: 'floorPage', viewport: HOST, cpuSlowdown }, (page) =>
    page.evaluate((text) => floorPage.measureEachZoom(document.body, text), level),
  );
}
