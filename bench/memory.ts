/** What a game holds on to through fifty restarts, and through an hour's play. */
import type { Browser, Page } from '@playwright/test';
import { DRAWN, savedPlay, start } from '../tests/browser/games';
import { installClock } from './memory-clock';
import { inPlay, type HeavyGame, type Sitting } from './slow-games';

/** The longest frame that a game plays in full. The panels are drawn, and the run saved, as often as in a real hour. */
const FRAME_MS = 250;
const STRETCH_MS = 30_000;
const STRETCHES_A_SAMPLE = 6;

/** After a collection. */
export interface Held {
  heapMb: number;
  nodes: number;
  listeners: number;
  texturesMb: number;
}

export interface Growth {
  early: Held;
  late: Held;
}

/** Four bytes for each pixel of every live object of a kind. */
async function pixelBytes({ devtools }: Sitting, kind: string): Promise<number> {
  const objectGroup = 'textures';
  const { result } = await devtools.send('Runtime.evaluate', { expression: `${kind}.prototype`, objectGroup });
  const { objects } = await devtools.send('Runtime.queryObjects', { prototypeObjectId: result.objectId!, objectGroup });
  const { result: sum } = await devtools.send('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    functionDeclaration: 'function () { return this.reduce((sum, one) => sum + 4 * one.width * one.height, 0); }',
  });
  await devtools.send('Runtime.releaseObjectGroup', { objectGroup });
  return sum.value as number;
}

async function held(sitting: Sitting, game: HeavyGame): Promise<Held> {
  const { page, devtools } = sitting;
  // Writes that are still waiting hold their data.
  await savedPlay(game, page);
  const textures = (await pixelBytes(sitting, 'ImageBitmap')) + (await pixelBytes(sitting, 'HTMLCanvasElement'));
  await devtools.send('HeapProfiler.collectGarbage');
  const { nodes, jsEventListeners: listeners } = await devtools.send('Memory.getDOMCounters');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  return { heapMb: usedSize / 1e6, nodes, listeners, texturesMb: textures / 1e6 };
}

/** Runs in the page, since hundreds of presses from outside it would take minutes. */
async function pressAll({ names, drawn }: { names: string[]; drawn: string }): Promise<void> {
  const find = (name: string): HTMLButtonElement | undefined =>
    [...([...document.querySelectorAll('[role=dialog]')].at(-1) ?? document).querySelectorAll('button')].find(
      (each) => !each.disabled && (each.ariaLabel ?? each.textContent).trim() === name,
    );
  for (const name of names) {
    for (let frames = 0; !find(name) || !document.querySelector(drawn); frames++) {
      if (frames > 1000) throw new Error(`There is no button called ${name}.`);
      await new Promise(requestAnimationFrame);
    }
    find(name)!.click();
    await new Promise((rendered) => setTimeout(rendered));
  }
}

/** After five restarts, and after fifty more. */
export function measureRestarts(browser: Browser, url: string, game: HeavyGame): Promise<Growth> {
  return inPlay(browser, url, { ...game, keepGoing: undefined }, {}, async (sitting) => {
    async function restart(times: number): Promise<Held> {
      await sitting.page.evaluate(pressAll, { names: Array<string[]>(times).fill(game.restarts).flat(), drawn: DRAWN });
      await game.playing(sitting.page).waitFor();
      return held(sitting, game);
    }
    return { early: await restart(5), late: await restart(50) };
  });
}

async function playAgain(page: Page, game: HeavyGame): Promise<void> {
  await page.evaluate('location.hash = "/"');
  await page.getByRole('link', { name: 'Play' }).waitFor();
  await page.evaluate(`location.hash = "${game.route}"`);
  await start(game, page);
}

function peakOf(samples: Held[]): Held {
  const most = (kind: keyof Held): number => Math.max(...samples.map((sample) => sample[kind]));
  return { heapMb: most('heapMb'), nodes: most('nodes'), listeners: most('listeners'), texturesMb: most('texturesMb') };
}

/** The peaks of the first half and the second. The game is played again whenever it ends, and any tabs are shown in turn. */
export function measureLongPlay(
  browser: Browser,
  url: string,
  game: HeavyGame,
  minutes: number,
): Promise<Growth & { plays: number }> {
  return inPlay(browser, url, game, { before: installClock }, async (sitting) => {
    const { page } = sitting;
    const samples: Held[] = [];
    let [plays, saved] = [1, ''];
    for (let stretch = 1; stretch <= (minutes * 60_000) / STRETCH_MS; stretch++) {
      const tabs = page.getByRole('tab');
      await tabs.evaluateAll((all: HTMLElement[], turn) => all[turn % all.length]?.click(), stretch);
      await page.evaluate(`hurry(${STRETCH_MS}, ${FRAME_MS})`);
      const [before, play] = [saved, await savedPlay(game, page)];
      saved = JSON.stringify(play);
      if (play && saved === before) throw new Error(`${game.title} stood still in minute ${Math.ceil(stretch / 2)}.`);
      if (!play) await playAgain(page, game);
      if (!play) plays++;
      if (stretch % STRETCHES_A_SAMPLE === 0) samples.push(await held(sitting, game));
    }
    const half = Math.floor(samples.length / 2);
    return { early: peakOf(samples.slice(0, half)), late: peakOf(samples.slice(half)), plays };
  });
}
