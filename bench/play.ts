/** Plays level 5 in the built site, through its controls, and measures what that takes. */
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from '@playwright/test';

export const WINDOW = { width: 1280, height: 720 };
/** Real milliseconds. The first frames after a zoom bake its art, and are left out. */
const SETTLING_MS = 1500;
const COUNTING_MS = 8000;
/** Long enough that the browser's one tidy-up after play is counted at its true weight. */
const PAUSED_MS = 60_000;

export interface PlayFigures {
  /** Of everything fetched from the main menu up to the start of the run. */
  gzippedBytes: number;
  /** By zoom step. */
  framesPerSecond: number[];
  /** The most seen: the heap in use, and four bytes for each pixel of every texture still alive. */
  memoryBytes: number;
  /** Of one core, for all the browser's processes together. */
  pausedCpuShare: number;
}

/** Runs before the page. Every texture is a canvas with a context, or a bitmap taken from one. */
const WATCH_TEXTURES = `
  const textures = new Set(), seen = new WeakSet();
  for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
    const getContext = prototype.getContext;
    prototype.getContext = function (...options) {
      if (!seen.has(this)) { seen.add(this); textures.add(new WeakRef(this)); }
      return getContext.apply(this, options);
    };
  }
  const transfer = OffscreenCanvas.prototype.transferToImageBitmap;
  OffscreenCanvas.prototype.transferToImageBitmap = function () {
    const bitmap = transfer.call(this);
    textures.add(new WeakRef(bitmap));
    return bitmap;
  };
  window.textureBytes = () => [...textures].map((ref) => ref.deref()).reduce((sum, c) => sum + (c ? 4 * c.width * c.height : 0), 0);
`;

/** Frames a second over the next `ms`. */
export const countFrames = (page: Page, ms: number = COUNTING_MS): Promise<number> =>
  page.evaluate<number>(`new Promise((resolve) => requestAnimationFrame((start) => {
  let frames = 0;
  const count = (now) => (frames++, now - start < ${ms} ? requestAnimationFrame(count) : resolve((1000 * frames) / (now - start)));
  requestAnimationFrame(count);
}))`);

export const press = (page: Page, name: string): Promise<void> =>
  page.getByRole('button', { name, exact: true }).click();

async function cpuSeconds(browser: Browser): Promise<number> {
  const devtools = await browser.newBrowserCDPSession();
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  await devtools.detach();
  return processInfo.reduce((total, { cpuTime }) => total + cpuTime, 0);
}

/** Of one core, for all the browser's processes together, with the page left alone. */
export async function idleCpuShare(browser: Browser, page: Page): Promise<number> {
  await page.waitForTimeout(SETTLING_MS);
  const before = await cpuSeconds(browser);
  await page.waitForTimeout(PAUSED_MS);
  return ((await cpuSeconds(browser)) - before) / (PAUSED_MS / 1000);
}

/** The gzipped bytes of every file fetched during `steps`. A game's are asked for twice, the second time from the cache. */
export async function bytesLoaded(page: Page, steps: () => Promise<void>): Promise<number> {
  const urls = new Set<string>();
  page.on('response', (response) => urls.add(response.url()));
  await steps();
  const bodies = [...urls].filter((url) => url.startsWith('http')).map(async (url) => (await fetch(url)).arrayBuffer());
  return (await Promise.all(bodies)).reduce((total, body) => total + gzipSync(body).length, 0);
}

async function openLevel(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await page.getByRole('link', { name: 'Play' }).click();
  await press(page, 'Play Electric scooters');
  await page.locator('canvas[data-zoom]').waitFor();
  await press(page, 'Default setup');
  await press(page, 'Faster');
  await press(page, 'Start');
}

export async function measurePlay(browser: Browser, url: string, cpuSlowdown: number): Promise<PlayFigures> {
  const page = await browser.newPage({ viewport: WINDOW, serviceWorkers: 'block' });
  await page.addInitScript(WATCH_TEXTURES);
  const devtools = await page.context().newCDPSession(page);
  const gzippedBytes = await bytesLoaded(page, () => openLevel(page, url));
  const zoomSteps = Number(await page.locator('canvas').getAttribute('data-zoom-steps'));

  let memoryBytes = 0;
  async function noteMemory(): Promise<void> {
    const { usedSize } = await devtools.send('Runtime.getHeapUsage');
    memoryBytes = Math.max(memoryBytes, usedSize + (await page.evaluate<number>('textureBytes()')));
  }

  const framesPerSecond: number[] = [];
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: cpuSlowdown });
  for (let step = 0; step < zoomSteps; step++) {
    if (step > 0) await press(page, 'Zoom in');
    await page.waitForTimeout(SETTLING_MS);
    framesPerSecond.push(await countFrames(page));
    await noteMemory();
  }
  // Slowing the CPU is done by spinning it, which would swamp the paused figure.
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  for (let turn = 0; turn < 4; turn++) {
    await press(page, 'Rotate right');
    await page.waitForTimeout(SETTLING_MS);
    await noteMemory();
  }

  // This also proves that the run was going all along: a stopped one has no Pause button.
  await press(page, 'Pause');
  const pausedCpuShare = await idleCpuShare(browser, page);
  await page.close();
  return { gzippedBytes, framesPerSecond, memoryBytes, pausedCpuShare };
}
