/** Sheepdog's and Blue Sky's figures. */
import type { Browser } from '@playwright/test';
import { command } from '../src/games/sheepdog/model/dog';
import { ORDERS } from '../src/games/sheepdog/model/run';
import { step } from '../src/games/sheepdog/model/step';
import { pause, start, type Game } from '../tests/browser/games';
import { aCrowd, aField } from '../tests/games/sheepdog/pastures';
import type * as ArcadePage from './arcade-page';
import { onBarePage, type BarePage } from './bare-page';
import { WINDOW, bytesLoaded, idleCpuShare } from './play';

declare const arcadePage: typeof ArcadePage;

/** The scene's share of the window. */
const HOST = { width: 1280, height: 670 };
const STEPS = 500;
const ROUNDS = 9;

/** CPU microseconds for a step, with every sheep's reaction distance the same and the dog running round a square. */
function stepCost(sheep: number, runs: number): number {
  const fields = Array.from({ length: runs }, (_, seed) => aField(aCrowd(sheep), seed));
  const before = process.cpuUsage();
  for (const field of fields) {
    while (field.run.steps < STEPS) {
      command(field.run, ORDERS[Math.floor(field.run.steps / 40) % 4]);
      step(field);
    }
  }
  const { user, system } = process.cpuUsage(before);
  return (user + system) / runs / STEPS;
}

/** The two sizes take turns, and the best time of each counts. */
export function flockCosts(): { few: number; many: number } {
  const rounds = Array.from({ length: ROUNDS }, () => [stepCost(100, 10), stepCost(1000, 1)]);
  const [few, many] = [0, 1].map((size) => Math.min(...rounds.map((round) => round[size])));
  return { few, many };
}

const settingFor = (cpuSlowdown: number): BarePage => ({
  script: 'arcade-page.ts',
  name: 'arcadePage',
  viewport: HOST,
  cpuSlowdown,
});

export function measureHerding(
  browser: Browser,
  cpuSlowdown: number,
  zoomsOut: number,
): Promise<ArcadePage.ArcadeFigures> {
  return onBarePage(browser, settingFor(cpuSlowdown), (page) =>
    page.evaluate(([level, out]) => arcadePage.measureHerding(document.body, level, out), [
      aCrowd(200),
      zoomsOut,
    ] as const),
  );
}

export function measureFlight(browser: Browser, cpuSlowdown: number): Promise<ArcadePage.ArcadeFigures> {
  return onBarePage(browser, settingFor(cpuSlowdown), (page) =>
    page.evaluate(() => arcadePage.measureFlight(document.body, 300)),
  );
}

/** In the built site, from the main menu. */
export async function measureVisit(
  browser: Browser,
  url: string,
  game: Game,
): Promise<{ gzippedBytes: number; pausedCpuShare: number }> {
  const page = await browser.newPage({ viewport: WINDOW, serviceWorkers: 'block' });
  const gzippedBytes = await bytesLoaded(page, async () => {
    await page.goto(url);
    for (const name of ['Break room', game.title]) await page.getByRole('link', { name }).click();
    await start(game, page);
  });
  await pause(page);
  const pausedCpuShare = await idleCpuShare(browser, page);
  await page.close();
  return { gzippedBytes, pausedCpuShare };
}
