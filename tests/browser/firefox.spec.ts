import { expect, test as base } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { launch, type Page } from 'puppeteer-core';
import { build } from 'vite';
import { firefoxLaunchOptions } from '../../scripts/firefox.js';
import { SITE } from '../../scripts/paths.js';
import { serve } from '../../src/cli/serve';
import { RESULTS } from '../games/factory/replays/recorded';
import { playAll } from './firefox-model';
import { DRAWN, GAMES, savedPlay, type Screen } from './games';

declare const model: { playAll: typeof playAll };

/** The buttons of a move, what it leaves in the save, and the button that goes on after a reload. Another game just runs. */
const MOVES: Record<string, { names: string[]; saved: object; next: string[] }> = {
  factory: {
    names: ['Plan', 'Resources', 'Raise Operators'],
    saved: { commands: [{ kind: 'hire' }] },
    next: ['Resume'],
  },
  frenzy: { names: ['Yes'], saved: { shift: { log: [{ answer: 'yes' }] } }, next: ['Next'] },
  bluesky: { names: [], saved: { run: { phase: 'flying' } }, next: ['Resume'] },
  ladders: { names: [], saved: { setup: { seats: 2 } }, next: ['Roll', 'Move'] },
};

const test = base.extend<{ tab: Page }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async tab({}, use) {
    const browser = await launch({ ...(await firefoxLaunchOptions()), defaultViewport: { width: 1280, height: 720 } });
    await use((await browser.pages())[0]);
    await browser.close();
  },
});

/** With the mouse. A key's sign may stand before a button's name, and a summary after it. */
async function press(tab: Page, ...names: string[]) {
  for (const name of names) {
    const named = `@aria-label="${name}" or normalize-space()="${name}" or .//text()[normalize-space()="${name}"]`;
    await tab.locator(`xpath/(//button[${named}][not(@disabled or @aria-disabled="true")])[last()]`).click();
  }
}

function coloursDrawn(tab: Page) {
  return tab.evaluate((selector) => {
    const canvas = document.querySelector<HTMLCanvasElement>(selector);
    const pixels = canvas?.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height);
    return new Set(pixels && new Uint32Array(pixels.data.buffer)).size;
  }, DRAWN);
}

async function bundledModel() {
  const entry = fileURLToPath(new URL('./firefox-model.ts', import.meta.url));
  const lib = { entry, formats: ['iife' as const], name: 'model' };
  const [bundle] = [
    await build({ configFile: false, publicDir: false, logLevel: 'error', build: { write: false, lib } }),
  ].flat();
  if (!('output' in bundle)) throw new Error('Vite gave no bundle.');
  return bundle.output[0].code;
}

// One test, since Firefox is slow to start.
test('in Firefox every game plays, saves and reloads, and replays give Node’s results', async ({ tab }) => {
  const url = await serve({ root: SITE, port: 0 });
  const faults: string[] = [];
  tab.on('pageerror', (error) => faults.push(String(error)));
  tab.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  expect(await tab.evaluate(() => navigator.userAgent)).toContain('Firefox/');

  for (const game of GAMES) {
    await test.step(game.title, async () => {
      // It asks only for `evaluate`, which both drivers have.
      const saved = () => savedPlay(game, tab as unknown as Screen);
      const move = MOVES[game.id] ?? { names: [], saved: {}, next: ['Resume'] };
      await tab.goto(`${url}?${game.id}#${game.route}`);
      await press(tab, ...game.starts);
      await expect.poll(() => coloursDrawn(tab)).toBeGreaterThan(200);
      await press(tab, ...move.names);
      await expect.poll(saved).toMatchObject(move.saved);
      await tab.reload();
      await expect.poll(() => coloursDrawn(tab)).toBeGreaterThan(200);
      // It is the same play that goes on, and is saved again.
      const reloaded = await saved();
      await press(tab, ...move.next);
      await expect.poll(saved).not.toEqual(reloaded);
      expect(await saved()).toMatchObject(move.saved);
    });
  }

  const scripts = readFileSync(new URL('scripts.json', RESULTS), 'utf8');
  await tab.addScriptTag({ content: await bundledModel() });
  const there = await tab.evaluate((given) => model.playAll(given), scripts);
  expect(JSON.parse(there)).toMatchObject({ factories: JSON.parse(readFileSync(RESULTS, 'utf8')) });
  expect(there).toBe(playAll(scripts));
  expect(faults).toEqual([]);
});
