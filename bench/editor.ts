/** Dragging a station in the built editor, on a floor of 50. */
import type { Browser } from '@playwright/test';
import type { Level } from '../src/games/factory/model/format/level-schema';
import { DRAWN_FLOOR, pointOf, pull, type Spot } from '../tests/browser/editor-floor';
import { lineOf } from './plants';
import { WINDOW } from './play';

const STATIONS = 50;
const A_ROW = 10;
/** Tiles. Between two rows there is room to drag a station along. */
const PITCH = [6, 8];
const COUNTING_MS = 6000;

export interface DragFigures {
  framesPerSecond: number;
  /** The share of those frames in which the distances on screen changed. */
  updatedShare: number;
}

function spreadOut(): Level {
  const { level } = lineOf({ stations: STATIONS, crews: 'scarce', minutes: 600 });
  const stations = level.stations.map((station): Level['stations'][number] => {
    const place =
      station.kind === 'receiving'
        ? 0
        : station.kind === 'dispatch'
          ? STATIONS - 1
          : Number(station.id.slice('cell-'.length)) + 1;
    const row = Math.floor(place / A_ROW);
    const [x, y] = [1 + PITCH[0] * (row % 2 === 0 ? place % A_ROW : A_ROW - 1 - (place % A_ROW)), PITCH[1] * row];
    return { ...station, at: [x, y], size: [4, 3], door: [x + 2, y + 3] };
  });
  const floor: Level['floor'] = {
    width: 1 + PITCH[0] * A_ROW,
    height: (PITCH[1] * STATIONS) / A_ROW,
    entrance: [0, 5],
    walls: [],
  };
  return { ...level, floor, stations };
}

/** Runs in the page, with the mouse held down. It moves on at every frame, which no driver outside could keep up with. */
async function sweep({ points, ms }: { points: { x: number; y: number }[]; ms: number }): Promise<DragFigures> {
  const canvas = document.querySelector('canvas[data-view]')!;
  const readout = document.querySelector('.editor-guidance')!;
  const start = await new Promise(requestAnimationFrame);
  let [frames, updates, now, shown] = [0, 0, start, readout.textContent];
  while (now - start < ms) {
    const { x, y } = points[frames++ % points.length];
    canvas.dispatchEvent(new PointerEvent('pointermove', { pointerId: 1, clientX: x, clientY: y }));
    now = await new Promise(requestAnimationFrame);
    if (readout.textContent !== shown) updates++;
    shown = readout.textContent;
  }
  return { framesPerSecond: (1000 * frames) / (now - start), updatedShare: updates / frames };
}

/** A station from the middle of the line goes up and down an aisle, to a new tile at every frame. */
export async function measureDragging(browser: Browser, url: string, cpuSlowdown: number): Promise<DragFigures> {
  const page = await browser.newPage({ viewport: WINDOW });
  try {
    await page.goto(`${url}#/editor`);
    const buffer = Buffer.from(JSON.stringify(spreadOut()));
    await page.locator('input[type=file]').setInputFiles({ name: 'line.json', mimeType: 'application/json', buffer });
    await page.locator(DRAWN_FLOOR).waitFor();
    const aisle = Array.from({ length: 50 }, (_, step): Spot => [5 + step, 2 * PITCH[1] + 5.5]);
    const points = await Promise.all([...aisle, ...aisle.slice(1, -1).reverse()].map((spot) => pointOf(page, spot)));
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: cpuSlowdown });
    await pull(page, await pointOf(page, [3 + 4 * PITCH[0], 2 * PITCH[1] + 1.5]), aisle[1]);
    return await page.evaluate(sweep, { points, ms: COUNTING_MS });
  } finally {
    await page.close();
  }
}
