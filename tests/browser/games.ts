/** Every game, as the tests that all must pass play it. A new game needs an entry here, and nothing else. */
import { expect, type Frame, type Locator, type Page } from '@playwright/test';
import { layOut } from '../../src/games/bluesky/scene/layout';
import { Grid } from '../../src/games/ladders/scene/grid';
import { Camera } from '../../src/games/sheepdog/scene/camera';

/** A tab, or a frame in a course page. */
export type Screen = Page | Frame;

export interface Game {
  /** The word that its records are filed under, as in `src/app/games.ts`. */
  id: string;
  title: string;
  /** Where a teacher's link leads. */
  route: string;
  /** It plays against the clock, and so must pause when it loses the focus. */
  action: boolean;
  /** It waits for the player, so nothing changes until a move is made. */
  turnBased?: boolean;
  /** Chooses whatever makes the most of the clock, before the start. */
  prepare?(screen: Screen): Promise<void>;
  /** The buttons that lead from `route` into play. */
  starts: string[];
  /** The buttons that lead from play into a fresh play. */
  restarts: string[];
  /** Is there only while play goes on. */
  playing(screen: Screen): Locator;
  /** Figures that change as play goes on. */
  progress(screen: Screen): Locator;
  /** Makes one move that changes the outcome. It must not need frames to pass. */
  move(screen: Screen): Promise<void>;
  /** Clicks on the canvas in play, in an 800 × 600 frame, and fails unless that reaches what is drawn there. */
  point(screen: Screen): Promise<void>;
  /** A text field that can be reached in play, if the game has one. */
  field?(screen: Screen): Promise<Locator>;
  /** From play to a recorded result. */
  finish(screen: Screen): Promise<void>;
}

export function button(screen: Screen, name: string | RegExp) {
  return screen.getByRole('button', { name, exact: true });
}

/** Of two buttons with one name, the later is in the dialog on top. */
export async function click(screen: Screen, ...names: (string | RegExp)[]) {
  for (const name of names) await button(screen, name).last().click();
}

/** Phaser sets a canvas's width last. */
export const DRAWN = 'canvas[style*=width]';

async function openStep(screen: Screen, name: string) {
  await screen.getByRole('tab', { name: 'Plan' }).click();
  const step = screen.getByRole('tabpanel').getByRole('heading', { level: 2, name }).getByRole('button');
  if ((await step.getAttribute('aria-expanded')) !== 'true') await step.click();
}

const factory: Game = {
  id: 'factory',
  title: 'The factory',
  route: '/factory/skateboard-decks',
  action: false,
  starts: ['Default setup', 'Start'],
  restarts: ['Menu', 'Restart', 'Restart', 'Start'],
  playing: (screen) => button(screen, 'Pause').and(screen.locator(':enabled')),
  progress: (screen) => screen.getByRole('banner').getByRole('group', { name: 'Clock' }),
  async move(screen) {
    await openStep(screen, 'Resources');
    await click(screen, 'Raise Operators');
  },
  async point(screen) {
    const canvas = screen.locator(DRAWN);
    const { width, height } = (await canvas.boundingBox())!;
    await screen.getByRole('tab', { name: 'Log' }).click();
    await canvas.click({ position: { x: width * 0.32, y: height * 0.56 } });
    await expect(screen.getByRole('tabpanel').getByRole('heading').first()).toHaveText('Deck rack');
  },
  async field(screen) {
    await openStep(screen, 'Reorder points');
    return screen.getByRole('tabpanel').getByRole('textbox').first();
  },
  async finish(screen) {
    await click(screen, 'Run to end');
    await screen.getByRole('dialog', { name: 'Level complete' }).waitFor();
  },
};

const frenzy: Game = {
  id: 'frenzy',
  title: 'Factory Frenzy',
  route: '/frenzy',
  action: true,
  prepare: (screen) => screen.getByLabel('Timed').check(),
  starts: ['Start a shift'],
  restarts: ['Pause', 'Leave', 'Start a shift', 'Start a new one'],
  playing: (screen) => button(screen, 'Yes').and(screen.locator('[aria-disabled=false]')),
  progress: (screen) => screen.locator('.frenzy-bar dl'),
  move: (screen) => click(screen, 'Yes'),
  async point(screen) {
    await click(screen, 'No');
    await button(screen, 'Next').and(screen.locator(':enabled')).waitFor();
    await screen.locator(DRAWN).click();
    await frenzy.playing(screen).waitFor();
  },
  async finish(screen) {
    // In the page, since sixty presses from outside it would take most of a minute.
    await screen.waitForFunction(() => {
      const next = '.frenzy-next:enabled, .frenzy-no[aria-disabled=false], .frenzy-rooms .selected';
      document.querySelector<HTMLElement>(next)?.click();
      return location.hash.includes('/results/');
    });
    await screen.getByRole('heading', { name: /^Shift report/ }).waitFor();
  },
};

/** Clicks a square of the small board of Snakes and Ladders. */
export async function clickSquare(screen: Screen, square: number) {
  const canvas = screen.locator(DRAWN);
  const { width, height } = (await canvas.boundingBox())!;
  await canvas.click({ position: new Grid(30, width, height).spot(square) });
}

const ladders: Game = {
  id: 'ladders',
  title: 'Snakes and Ladders',
  route: '/ladders',
  action: false,
  turnBased: true,
  starts: ['Start a game'],
  restarts: ['Pause', 'Restart', 'Start a new one'],
  playing: (screen) => button(screen, 'Roll').and(screen.locator('[aria-disabled=false]')),
  progress: (screen) => screen.getByRole('region', { name: 'Moves' }),
  move: (screen) => click(screen, 'Roll', /^Move \d/),
  async point(screen) {
    const caption = screen.locator('.ladders-caption');
    const square = (await caption.textContent())!.includes('Square 6') ? 25 : 6;
    await clickSquare(screen, square);
    await expect(caption).toContainText(`Square ${square}:`);
  },
  async finish(screen) {
    // A click on the board hurries whatever is being shown.
    await screen.waitForFunction(() => {
      const wanted = [
        '.ladders-offers :last-of-type[type=button]',
        '.ladders-roll[aria-disabled=false]',
        '.ladders-canvas',
      ];
      wanted
        .map((selector) => document.querySelector<HTMLElement>(selector))
        .find(Boolean)
        ?.click();
      return document.querySelector('.ladders-ending');
    });
  },
};

/** From now on, each frame stands for ten. A game counts at most a quarter of a second for one. */
export function hurry(screen: Screen) {
  return screen.evaluate(() => {
    const [request, from] = [requestAnimationFrame.bind(window), performance.now()];
    window.requestAnimationFrame = (callback) => request((now) => callback(from + 10 * (now - from)));
  });
}

const running = (screen: Screen) => screen.locator('.arcade-field[data-running]');

export const sheepdog: Game = {
  id: 'sheepdog',
  title: 'Sheepdog',
  route: '/sheepdog',
  action: true,
  starts: ['Play'],
  restarts: ['Reset'],
  playing: running,
  progress: (screen) => screen.locator('.arcade-bar dl'),
  move: (screen) => click(screen, 'Run north'),
  async point(screen) {
    await click(screen, 'Reset');
    const canvas = screen.locator(DRAWN);
    const { width, height } = (await canvas.boundingBox())!;
    const [camera, dog] = [Object.assign(new Camera('near'), { width, height }), { x: 4, y: 9 }];
    camera.aim({ width: 32, height: 18 }, dog);
    await expect.poll(() => savedPlay(sheepdog, screen)).toMatchObject({ run: { orders: [] } });
    // Had it landed a metre out, it would have halted the dog or sent it another way.
    await canvas.click({ position: camera.pixelOf({ x: dog.x, y: dog.y + 1.2 }) });
    await pause(screen);
    await expect
      .poll(() => savedPlay(sheepdog, screen))
      .toMatchObject({ run: { orders: [[expect.any(Number), 'south']] } });
    await click(screen, 'Resume');
  },
  async finish(screen) {
    await hurry(screen);
    await screen.waitForFunction(() => {
      const pad = (way: string) => document.querySelector<HTMLElement>(`.sheepdog-pad .${way}`)!;
      if (pad('halt').ariaPressed === 'true') pad(Math.random() < 0.5 ? 'north' : 'south').click();
      return document.querySelector('[role=dialog] .arcade-tally');
    });
    await click(screen, 'Leave');
  },
};

export const bluesky: Game = {
  id: 'bluesky',
  title: 'Blue Sky',
  route: '/bluesky',
  action: true,
  starts: ['Start', 'Fly'],
  restarts: ['Pause', 'Restart', 'Fly'],
  playing: running,
  progress: (screen) => screen.locator('.arcade-bar dl'),
  move: (screen) => click(screen, 'Bomb'),
  async point(screen) {
    const canvas = screen.locator(DRAWN);
    const { width, height } = (await canvas.boundingBox())!;
    const sky = layOut(width, height);
    const { run } = (await savedPlay(bluesky, screen)) as { run: { helicopter: { x: number } } };
    const [x, y] = [run.helicopter.x < 200 ? 260 : 120, 150];
    await canvas.click({ position: { x: sky.x + x * sky.scale, y: sky.y + y * sky.scale } });
    const near = { x: expect.closeTo(x, -1), y: expect.closeTo(y, -1) };
    await expect
      .poll(() => savedPlay(bluesky, screen), { intervals: [250] })
      .toMatchObject({ run: { helicopter: near } });
  },
  async finish(screen) {
    await hurry(screen);
    await screen.getByRole('dialog', { name: 'Shot down' }).waitFor({ timeout: 60_000 });
    await click(screen, 'Leave');
  },
};

export const GAMES = [factory, frenzy, ladders, sheepdog, bluesky];

/** From the game's route into play. `press` may tap, or use the keyboard. */
export async function start(game: Game, screen: Screen, press = (control: Locator) => control.click()) {
  await game.prepare?.(screen);
  for (const name of game.starts) await press(button(screen, name));
  await screen.locator(DRAWN).waitFor();
  await game.playing(screen).waitFor();
}

/** Every game has a button called Pause, and then one called Resume. */
export async function pause(screen: Screen) {
  await click(screen, 'Pause');
  await button(screen, 'Resume').waitFor();
}

/** Seeds are drawn by chance. This makes every play of a game the same. */
export function fixLuck(page: Page) {
  return page.addInitScript(() => {
    const fill = crypto.getRandomValues.bind(crypto);
    Object.assign(crypto, { getRandomValues: (words: Uint32Array<ArrayBuffer>) => fill(words).fill(1, 0, 1) });
  });
}

/** The game's play under way, as it is stored. The read waits behind any write that has begun. */
export function savedPlay(game: Game, screen: Screen) {
  return screen.evaluate(
    (id) =>
      new Promise<object | undefined>((resolve) => {
        const opening = indexedDB.open('shopfloor');
        opening.onsuccess = () => {
          const reading = opening.result.transaction('saves').objectStore('saves').getAll();
          reading.onsuccess = () => {
            opening.result.close();
            const saves = reading.result as { game: string; data: object }[];
            const data = saves.find((save) => save.game === id)?.data;
            // Each play has an id of its own.
            resolve(data && { ...data, id: null });
          };
        };
      }),
    game.id,
  );
}
