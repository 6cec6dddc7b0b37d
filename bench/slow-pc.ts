/** Frame rates with the CPU slowed, and what shedding decoration does for them. */
import type { Browser } from '@playwright/test';
import { DRAWN } from '../tests/browser/games';
import { countFrames } from './play';
import { inPlay, type HeavyGame, type Sitting } from './slow-games';

/** Real milliseconds. The first is time to bake the art and to shed all that can be shed. */
const SETTLING_MS = 5000;
const COUNTING_MS = 6000;

export interface Pace {
  framesPerSecond: number;
  /** As the count ended: full, plain or coarse. */
  look: string;
}

async function paceAt({ page, devtools }: Sitting, game: HeavyGame, rate: number): Promise<Pace> {
  await devtools.send('Emulation.setCPUThrottlingRate', { rate });
  await page.waitForTimeout(SETTLING_MS);
  const before = await game.progress(page).innerText();
  const framesPerSecond = await countFrames(page, COUNTING_MS);
  if ((await game.progress(page).innerText()) === before)
    throw new Error(`${game.title} stood still while it was timed.`);
  return { framesPerSecond, look: (await page.locator(DRAWN).getAttribute('data-look')) ?? 'full' };
}

/** One play, slowed by each rate in turn. */
export function measurePaces(browser: Browser, url: string, game: HeavyGame, rates: number[]): Promise<Pace[]> {
  return inPlay(browser, url, game, {}, async (sitting) => {
    const paces: Pace[] = [];
    for (const rate of rates) paces.push(await paceAt(sitting, game, rate));
    return paces;
  });
}

/** With this clock stopped the game cannot time its frames, and so sheds nothing. Nothing else reads it. */
function hideFrameTimes(): void {
  Object.defineProperty(document.timeline, 'currentTime', { value: 0 });
}

/** The same opening of a game twice, on a screen of `density` pixels to a CSS pixel. */
export async function measureShedding(
  browser: Browser,
  url: string,
  game: HeavyGame,
  { rate, density }: { rate: number; density: number },
): Promise<{ shedding: Pace; keeping: Pace }> {
  const measure = (sitting: Sitting): Promise<Pace> => paceAt(sitting, game, rate);
  return {
    shedding: await inPlay(browser, url, game, { density }, measure),
    keeping: await inPlay(browser, url, game, { density, before: hideFrameTimes }, measure),
  };
}
