/** What goes wrong in classrooms, tried on every game. Rows that need the same set-up share a test, to save time. */
import type { Frame, Locator, Page } from '@playwright/test';
import Papa from 'papaparse';
import { GAMES as ROOMS } from '../../src/app/games';
import { REFUSED, SCRIPTS_ONLY, expect, test } from './course';
import { DRAWN, GAMES, button, click, fixLuck, pause, savedPlay, start, type Game, type Screen } from './games';
import { monitorOf } from './monitor';

test('every game of the app is in the table that these tests go through', () => {
  expect(new Set(GAMES.map(({ id }) => id))).toEqual(new Set([...ROOMS.values()].map(({ game }) => game)));
});

test.beforeEach(({ page }) => fixLuck(page));

/** In an order in which they cannot cancel out. */
const SCROLLING_KEYS = ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight', 'PageDown', 'End'];

async function tabTo(page: Page, control: Locator) {
  const target = await control.elementHandle();
  for (let presses = 0; presses < 100; presses++) {
    if (await target.evaluate((element) => element === document.activeElement && document.hasFocus())) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reaches ${control.toString()}`);
}

/** A key that the frame passes on has begun to scroll the course page within a few of that page's frames. */
async function scrollOf(page: Page, frame: Frame) {
  await frame.evaluate(() => {});
  return page.evaluate(async () => {
    for (let frames = 0; frames < 4; frames++) await new Promise(requestAnimationFrame);
    return [scrollX, scrollY];
  });
}

async function expectToGoOn(game: Game, screen: Screen) {
  const before = (await game.progress(screen).textContent())!;
  if (game.turnBased) await game.move(screen);
  await expect(game.progress(screen)).not.toHaveText(before);
}

/** The canvas fills its host pixel for pixel, and has a picture on it. */
async function expectDrawn(screen: Screen) {
  const look = () =>
    screen.locator(DRAWN).evaluate((canvas: HTMLCanvasElement) => {
      const { clientWidth, clientHeight } = canvas.parentElement!;
      const column = canvas.getContext('2d')!.getImageData(canvas.width >> 1, 0, 1, canvas.height).data;
      const misfit = [canvas.width - clientWidth, canvas.height - clientHeight, canvas.clientWidth - clientWidth];
      return { misfit, picture: new Set(new Uint32Array(column.buffer)).size > 20 };
    });
  await expect.poll(look).toEqual({ misfit: [0, 0, 0], picture: true });
}

/** Presses buttons by name inside the page, which is several times quicker than real clicks. */
async function pressAll({ names, drawn }: { names: string[]; drawn: string }) {
  const find = (name: string) =>
    [...([...document.querySelectorAll('[role=dialog]')].at(-1) ?? document).querySelectorAll('button')].find(
      (each) => !each.disabled && (each.getAttribute('aria-label') ?? each.textContent).trim() === name,
    );
  for (const name of names) {
    const deadline = performance.now() + 20_000;
    while (!find(name) || !document.querySelector(drawn)) {
      if (performance.now() > deadline) throw new Error(`There is no button called ${name}`);
      await new Promise(requestAnimationFrame);
    }
    find(name)!.click();
    await new Promise((rendered) => setTimeout(rendered));
  }
}

for (const game of GAMES) {
  test.describe(game.title, () => {
    test('in a frame from another site, Tab and Enter start it, Tab can leave, an action game pauses when it loses the focus, and arrows and Space scroll no course page but work in text fields', async ({
      page,
      course,
    }) => {
      // Less than the frame, so that the browser has reason to scroll to whatever takes the focus.
      await page.setViewportSize({ width: 1000, height: 500 });
      const frame = await course.embed(game.route);
      await frame.locator(DRAWN).waitFor();
      expect(await page.evaluate(() => document.activeElement!.tagName)).toBe('BODY');
      expect(await scrollOf(page, frame)).toEqual([0, 0]);

      await page.getByLabel('Before').focus();
      for (const name of game.starts) {
        await tabTo(page, button(frame, name));
        await page.keyboard.press('Enter');
      }
      await game.playing(frame).waitFor();
      await tabTo(page, page.getByLabel('After'));
      for (const label of ['After', 'Before']) {
        if (game.action) await button(frame, 'Resume').waitFor();
        else if (game.turnBased) await game.playing(frame).waitFor();
        else await expectToGoOn(game, frame);
        await page.keyboard.type('a b');
        await expect(page.getByLabel(label)).toHaveValue('a b');
        await (game.action ? button(frame, 'Resume') : frame.locator(DRAWN)).click();
        await game.playing(frame).waitFor();
        // The second time, it is a click that takes the focus away.
        if (label === 'After') await page.getByLabel('Before').click();
      }

      async function expectNoScroll(keys: string[]) {
        await page.evaluate(() => scrollTo(20, 20));
        for (const key of keys) await page.keyboard.press(key);
        expect(await scrollOf(page, frame)).toEqual([20, 20]);
      }
      await expectNoScroll([...SCROLLING_KEYS, 'Space', 'Space']);
      await page.keyboard.press('Escape');
      await frame.getByRole('dialog').getByRole('heading').click();
      await expectNoScroll([...SCROLLING_KEYS, 'Space']);
      await page.keyboard.press('Escape');

      const field = await game.field?.(frame);
      if (!field) return;
      await field.fill('12');
      for (const key of ['ArrowLeft', 'Space', 'ArrowRight', '3']) await page.keyboard.press(key);
      await expect(field).toHaveValue('1 23');
    });

    test('a frame that starts hidden, or shrinks to nothing and comes back, has the right size and pointer mapping, and a click starts it', async ({
      page,
      course,
    }) => {
      const restyle = (css: string) =>
        page.locator('iframe').evaluate((iframe, text) => (iframe.style.cssText = text), css);
      const frame = await course.embed(game.route, 'style="display: none"');
      await frame.locator('canvas').first().waitFor({ state: 'attached' });
      const life = await frame.evaluate(() => performance.timeOrigin);
      await restyle('border: 0');
      await expectDrawn(frame);
      // With no clock that could run out meanwhile.
      await start({ ...game, prepare: undefined }, frame);
      await expect(button(frame, 'Open in a new tab')).toBeInViewport({ ratio: 1 });
      expect(await frame.locator('.stage').evaluate((stage) => stage.scrollHeight - stage.clientHeight)).toBe(0);
      await game.point(frame);

      for (const [css, width] of [
        ['border: 0; width: 0; height: 0', 0],
        ['border: 0; width: 1000px; height: 640px', 1000],
        ['border: 0; margin-left: 230px', 800],
      ] as const) {
        await restyle(css);
        await expect.poll(() => frame.evaluate(() => innerWidth)).toBe(width);
        if (width > 0) await expectDrawn(frame);
      }
      await game.point(frame);
      expect(await frame.evaluate(() => performance.timeOrigin)).toBe(life);
    });

    test('at 20, 60 or 144 Hz the same inputs give the same result, and a tab hidden for a minute makes no jump and counts no time', async ({
      page,
    }) => {
      await page.setViewportSize({ width: 800, height: 600 });
      const monitor = await monitorOf(page);
      await page.goto(`/#${game.route}`);
      await start(game, page);
      const saveNow = async () => {
        if (!(await button(page, 'Resume').isVisible())) await pause(page);
        return savedPlay(game, page);
      };

      const plays = [];
      for (const hz of [20, 60, 144]) {
        await monitor.run(1000, hz);
        await game.move(page);
        await monitor.run(500, hz);
        plays.push(await saveNow());
        await click(page, 'Resume', ...game.restarts);
        await game.playing(page).waitFor();
        await page.locator(DRAWN).waitFor();
      }
      expect(plays[1]).toEqual(plays[0]);
      expect(plays[2]).toEqual(plays[0]);

      const fresh = await savedPlay(game, page);
      if (game.turnBased) await game.move(page);
      await monitor.run(500);
      await monitor.hide();
      if (game.action) await button(page, 'Resume').waitFor();
      await expect.poll(() => savedPlay(game, page)).not.toEqual(fresh);
      const left = await savedPlay(game, page);
      await monitor.showAfter(60_000);
      await monitor.run(0);
      expect(await saveNow()).toEqual(left);
    });

    test('restarted 50 times, it leaves listeners, textures, sounds and heap flat', async ({ page }) => {
      await page.setViewportSize({ width: 800, height: 600 });
      const devtools = await page.context().newCDPSession(page);
      async function alive(kind: string) {
        const { result } = await devtools.send('Runtime.evaluate', { expression: `${kind}.prototype` });
        const { objects } = await devtools.send('Runtime.queryObjects', { prototypeObjectId: result.objectId! });
        await devtools.send('Runtime.releaseObject', { objectId: objects.objectId! });
        return Number(/\d+/.exec(objects.description!)![0]);
      }
      async function restart(count: number) {
        // Paused at once, since what is on screen changes as play goes on.
        await page.evaluate(pressAll, { names: [...Array(count).fill(game.restarts).flat(), 'Pause'], drawn: DRAWN });
        await button(page, 'Resume').waitFor();
        await expectDrawn(page);
        // Writes that are still waiting hold listeners.
        await savedPlay(game, page);
        await devtools.send('HeapProfiler.collectGarbage');
        const { jsEventListeners: listeners, nodes } = await devtools.send('Memory.getDOMCounters');
        const { usedSize: heap } = await devtools.send('Runtime.getHeapUsage');
        const counts = {
          listeners,
          nodes,
          heap,
          textures: await alive('ImageBitmap'),
          sounds: await alive('AudioNode'),
        };
        await click(page, 'Resume');
        return counts;
      }
      await page.goto(`/#${game.route}`);
      await start(game, page);
      const [early, late] = [await restart(2), await restart(50)];
      // Each limit is under one for each restart.
      for (const kind of ['listeners', 'nodes', 'textures', 'sounds'] as const) {
        expect(early[kind], kind).toBeGreaterThan(0);
        expect(late[kind] - early[kind], kind).toBeLessThan(kind === 'listeners' ? 25 : 45);
      }
      expect(late.heap - early.heap).toBeLessThan(5e6);
    });

    test.describe('in a sandbox that allows only scripts', () => {
      test.use({ harmless: REFUSED, reducedMotion: 'reduce' });

      test('with no audio device, or no gesture yet, it plays silently, and with storage blocked it plays from memory, says that nothing is kept on this PC, and offers a hand-in file', async ({
        page,
        course,
      }) => {
        await page.addInitScript(`
          window.audioAsked = 0;
          window.AudioContext = function () {
            audioAsked++;
            throw new DOMException('No device', 'NotSupportedError');
          };`);
        const frame = await course.embed(game.route, SCRIPTS_ONLY);
        await frame.locator(DRAWN).waitFor();
        expect(await frame.evaluate('audioAsked')).toBe(0);
        await expect(frame.getByRole('alert')).toContainText('Nothing is kept on this PC');
        await start(game, frame);
        await expectToGoOn(game, frame);
        expect(await frame.evaluate('audioAsked')).toBeGreaterThan(0);
        expect(await frame.locator('.stage').evaluate((stage) => stage.scrollHeight - stage.clientHeight)).toBe(0);

        await click(frame, 'Get a hand-in file');
        await expect(frame.getByRole('dialog')).toContainText('nothing to hand in yet');
        await expect(game.playing(frame)).toHaveCount(0);
        await page.keyboard.press('Escape');
        await game.playing(frame).waitFor();
        await game.finish(frame);
        await click(frame, 'Get a hand-in file');
        await frame.getByLabel('Your name').fill('=Ada, "A"');
        const text = await frame.getByLabel('The same as text').inputValue();
        expect(Papa.parse(text, { header: true, skipEmptyLines: true }).data).toEqual([
          expect.objectContaining({ name: `'=Ada, "A"`, game: game.id, score: expect.stringMatching(/^-?\d/) }),
        ]);
      });
    });
  });
}
