/** Plays Factory Frenzy's largest shift in the built site, through its controls, and measures what that takes. */
import type { Browser, Page } from '@playwright/test';
import { isThere, storedShift } from '../tests/browser/frenzy';
import { onBarePage } from './bare-page';
import type * as FrenzyPage from './frenzy-page';
import { WINDOW, bytesLoaded, countFrames, idleCpuShare, press } from './play';

declare const frenzyPage: typeof FrenzyPage;

/** The scene's share of the window. */
const HOST = { width: 1280, height: 583 };
/** Real milliseconds: the quickest play that leaves time to see each figure and its answer. */
const LOOK_MS = 600;
const REVEAL_MS = 1400;
const ANSWERING_MS = 16_000;
/** Overtime lasts five seconds. */
const OVERTIME_MS = 4000;

export interface FrenzyFigures {
  /** Frames a second. */
  looking: number;
  answering: number;
  overview: number;
  frameCost: number;
  pausedCpuShare: number;
  gzippedBytes: number;
}

/** Makes the next move without a mistake. False once there is no more to do but watch. */
async function move(page: Page, unhurried: boolean): Promise<boolean> {
  const shift = await storedShift(page);
  if (!shift) throw new Error('The shift ended with no overtime to measure. Run it again.');
  if (shift.phase === 'overtime') return false;
  if (shift.phase !== 'looking') await page.keyboard.press('Space');
  else {
    if (unhurried) await page.waitForTimeout(LOOK_MS);
    await page.keyboard.press(isThere(shift) ? 'ArrowLeft' : 'ArrowRight');
    await (unhurried ? page.waitForTimeout(REVEAL_MS) : page.locator('.frenzy-mark').waitFor());
  }
  return true;
}

export async function measureFrenzy(browser: Browser, url: string, cpuSlowdown: number): Promise<FrenzyFigures> {
  const page = await browser.newPage({ viewport: WINDOW, serviceWorkers: 'block' });
  const devtools = await page.context().newCDPSession(page);
  const slow = (rate: number): Promise<unknown> => devtools.send('Emulation.setCPUThrottlingRate', { rate });
  const gzippedBytes = await bytesLoaded(page, async () => {
    await page.goto(url);
    for (const name of ['Break room', 'Factory Frenzy']) await page.getByRole('link', { name }).click();
    await page.getByLabel('5', { exact: true }).check();
    await press(page, 'Start a shift');
    await page.getByRole('button', { name: 'Yes', disabled: false }).waitFor();
  });

  await slow(cpuSlowdown);
  // Two refusals let the twelve trains in. They then run for 15 seconds.
  for (const name of ['No', 'Next', 'No', 'Next']) await press(page, name);
  const looking = await countFrames(page);
  let answering: number | undefined;
  void countFrames(page, ANSWERING_MS).then((rate) => (answering = rate));
  while (answering === undefined) await move(page, true);

  await slow(1);
  await press(page, 'Pause');
  const pausedCpuShare = await idleCpuShare(browser, page);
  await press(page, 'Resume');
  await slow(cpuSlowdown);
  while (await move(page, false));
  const overview = await countFrames(page, OVERTIME_MS);
  await page.close();

  const setting = { script: 'frenzy-page.ts', name: 'frenzyPage', viewport: HOST, cpuSlowdown };
  const frameCost = await onBarePage(browser, setting, (bare) =>
    bare.evaluate(() => frenzyPage.measureRoom(document.body)),
  );
  return { looking, answering, overview, frameCost, pausedCpuShare, gzippedBytes };
}
