/** Measures the game against its budgets, and fails if one is missed. */
import { cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { chromiumLaunchOptions } from '../scripts/chromium.js';
import { SITE } from '../scripts/paths.js';
import { serve } from '../src/cli/serve';
import { measureFrameCost } from './floor';
import { measurePlay } from './play';

const CPU_SLOWDOWN = 4;

let missed = 0;

function report(name: string, value: number, side: 'at least' | 'at most' | 'under', budget: number): void {
  const met = { 'at least': value >= budget, 'at most': value <= budget, under: value < budget }[side];
  if (!met) missed++;
  console.log(`${met ? 'met   ' : 'MISSED'} ${name.padEnd(52)} ${value.toFixed(2).padStart(7)}  (${side} ${budget})`);
}

const browser = await chromium.launch(await chromiumLaunchOptions());
try {
  console.log(`Chromium ${browser.version()}, no GPU, ${cpus().length} × ${cpus()[0].model}, slowed ${CPU_SLOWDOWN}×`);
  const play = await measurePlay(browser, await serve({ root: SITE, port: 0 }), CPU_SLOWDOWN);
  for (const [zoom, rate] of play.framesPerSecond.entries()) {
    report(`Frames a second, level 4 at 8×, zoom step ${zoom}`, rate, 'at least', 50);
  }
  for (const { zoom, ratio, panningRatio } of await measureFrameCost(browser, CPU_SLOWDOWN)) {
    report(`Frame cost over a bare canvas, zoom step ${zoom}`, ratio, 'at most', 1.5);
    report(`The same while panning, zoom step ${zoom}`, panningRatio, 'at most', 1.5);
  }
  report('Paused, % of a core', 100 * play.pausedCpuShare, 'under', 2);
  report('Loaded before play, kB gzipped', play.gzippedBytes / 1000, 'at most', 700);
  report('Heap and textures, MB', play.memoryBytes / 1e6, 'under', 150);
} finally {
  await browser.close();
}
// The server would keep the process alive.
process.exit(missed > 0 ? 1 : 0);
