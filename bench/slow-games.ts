/** Each game at its heaviest. One that is not named here is played as the browser tests play it. */
import type { Browser, CDPSession, Page } from '@playwright/test';
import { pack } from '../src/kit/pack';
import { sharedRoute } from '../src/kit/share/link-route';
import { GAMES, start, type Game } from '../tests/browser/games';
import { aCrowd } from '../tests/games/sheepdog/pastures';
import { WINDOW } from './play';

export interface HeavyGame extends Game {
  /** Runs in the page every two seconds of play, to make whatever move keeps it going. */
  keepGoing?: () => void;
}

const HEAVIEST: Record<string, Partial<HeavyGame>> = {
  factory: {
    route: '/factory/electric-scooters',
    starts: ['Default setup', 'Faster', 'Start'],
    keepGoing: () => {
      // An alarm pauses the run.
      const buttons = [...document.querySelectorAll<HTMLElement>('header button')];
      buttons.find((button) => (button.ariaLabel ?? button.innerText).trim() === 'Resume')?.click();
    },
  },
  frenzy: {
    prepare: (screen) => screen.getByLabel('5', { exact: true }).check(),
    keepGoing: () => {
      const next = '.frenzy-next:enabled, .frenzy-no[aria-disabled=false], .frenzy-rooms .selected';
      document.querySelector<HTMLElement>(next)?.click();
    },
  },
  sheepdog: {
    route: sharedRoute('sheepdog', pack(JSON.stringify(aCrowd(200)))),
    prepare: (screen) => screen.getByRole('heading', { name: 'My pasture' }).waitFor(),
    keepGoing: () => {
      const ways = document.querySelectorAll<HTMLElement>('.sheepdog-pad :not(.halt)[aria-pressed=false]');
      ways[Math.floor(Math.random() * ways.length)]?.click();
    },
  },
  bluesky: {
    async prepare(screen) {
      for (const name of ['Survival', 'Easy']) await screen.getByRole('radio', { name }).check();
    },
    keepGoing: () => {
      // Standing still would lose before the count was over.
      const press = (type: string, key: string): unknown =>
        document.activeElement?.dispatchEvent(
          new KeyboardEvent(type, { key, code: key, bubbles: true, cancelable: true }),
        );
      const [on, off] = Math.floor(Date.now() / 2000) % 2 ? ['ArrowUp', 'ArrowDown'] : ['ArrowDown', 'ArrowUp'];
      press('keyup', off);
      for (const key of [on, 'z', 'x']) press('keydown', key);
    },
  },
  ladders: {
    async prepare(screen) {
      await screen.getByRole('radio', { name: '10 × 10' }).check();
      // After a game, the title keeps its players.
      const add = screen.getByRole('button', { name: 'Add a player' });
      while (await add.isVisible()) await add.click();
    },
    keepGoing: () => {
      document.querySelector<HTMLElement>('.ladders-offers button')?.click();
      document.querySelector<HTMLElement>('.ladders-roll[aria-disabled=false]')?.click();
    },
  },
};

export const HEAVY_GAMES: HeavyGame[] = GAMES.map((game) => ({ ...game, ...HEAVIEST[game.id] }));

export interface Sitting {
  page: Page;
  devtools: CDPSession;
}

/** Opens the game in a fresh page, starts it, and fails if the page throws meanwhile. `before` runs ahead of the page. */
export async function inPlay<T>(
  browser: Browser,
  url: string,
  game: HeavyGame,
  { before, density = 1 }: { before?: () => void; density?: number },
  measure: (sitting: Sitting) => Promise<T>,
): Promise<T> {
  const page = await browser.newPage({ viewport: WINDOW, deviceScaleFactor: density, serviceWorkers: 'block' });
  const faults: string[] = [];
  page.on('pageerror', ({ message }) => faults.push(message));
  try {
    // tsx names each inner function through this helper, which a function sent to the page leaves behind.
    await page.addInitScript('window.__name = (value) => value');
    if (before) await page.addInitScript(before);
    await page.goto(`${url}#${game.route}`);
    await start(game, page);
    if (game.keepGoing) await page.evaluate(`setInterval(${String(game.keepGoing)}, 2000)`);
    const figures = await measure({ page, devtools: await page.context().newCDPSession(page) });
    if (faults.length > 0) throw new Error(`${game.title} threw: ${faults[0]}`);
    return figures;
  } finally {
    await page.close();
  }
}
