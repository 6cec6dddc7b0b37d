/** The half of `floor.ts` that runs in the browser. */
import { buildPlant } from '../src/games/factory/model/build-plant';
import { readLevel } from '../src/games/factory/model/format/read';
import { openFactory } from '../src/games/factory/model/open-factory';
import { advanceTo } from '../src/games/factory/model/run';
import type { Factory } from '../src/games/factory/model/state';
import { MINUTE } from '../src/games/factory/model/time';
import { createFloor } from '../src/games/factory/scene/floor';
import type { FloorLabel, FloorView } from '../src/games/factory/scene/floor-view';
import { bareLike, contextOf, record, replay, timed, type Stamp } from './canvas-timing';

/** 8× speed at 60 frames a second. */
const FACTORY_MS_A_FRAME = (8 * MINUTE) / 60;
const WARM_UP_FRAMES = 240;
const MEASURED_FRAMES = 240;
const FRAMES_A_LABELLING = 12;
const FRAMES_A_SAMPLE = 3;
const SAMPLES = MEASURED_FRAMES / FRAMES_A_SAMPLE;

/** Means over the measured frames. */
export interface FrameCost {
  zoom: number;
  sprites: number;
  /** Milliseconds for the floor's `draw()`, with any baking that it does. */
  floorMs: number;
  /** Milliseconds for a frame in which the view has moved, so that all of it is painted again. */
  panningMs: number;
  /** Milliseconds for a bare canvas to draw all of the frame's sprites. */
  bareMs: number;
  ratio: number;
  panningRatio: number;
}

function stockLabels({ plant, state }: Factory): FloorLabel[] {
  return plant.stations.map(({ index, name, bins }) => ({
    subject: { kind: 'station', index },
    text: name,
    detail: String(bins.reduce((units, bin) => units + state.stocks[bin.index].units, 0)),
    tone: 'plain',
  }));
}

async function measureRun(
  view: FloorView,
  factory: Factory,
  floor: CanvasRenderingContext2D,
  stamps: Stamp[],
): Promise<FrameCost> {
  const { dataset } = floor.canvas;
  const bare = bareLike(floor.canvas);
  let [sprites, floorMs, panningMs, bareMs] = [0, 0, 0, 0];
  for (let frame = -WARM_UP_FRAMES; frame < MEASURED_FRAMES; frame++) {
    await new Promise(requestAnimationFrame);
    if (frame === 0) [sprites, floorMs, panningMs, bareMs] = [0, 0, 0, 0];
    advanceTo(factory, factory.state.now + FACTORY_MS_A_FRAME);
    if (frame % FRAMES_A_LABELLING === 0) view.setLabels(stockLabels(factory));
    floorMs += timed(floor, () => view.draw());
    if (frame < 0 || frame % FRAMES_A_SAMPLE !== 0) continue;
    // The floor paints only what has changed. Moving the view away and back makes it show every sprite.
    view.pan(1, 0);
    timed(floor, () => view.draw());
    view.pan(-1, 0);
    stamps.length = 0;
    panningMs += timed(floor, () => view.draw());
    bareMs += timed(bare, () => replay(bare, stamps));
    sprites += stamps.length;
  }
  return {
    zoom: Number(dataset.zoom),
    sprites: sprites / SAMPLES,
    floorMs: floorMs / MEASURED_FRAMES,
    panningMs: panningMs / SAMPLES,
    bareMs: bareMs / SAMPLES,
    ratio: floorMs / FRAMES_A_SAMPLE / bareMs,
    panningRatio: panningMs / bareMs,
  };
}

/** Plays the opening of a level's default plan once at each zoom step. */
export async function measureEachZoom(host: HTMLElement, levelText: string): Promise<FrameCost[]> {
  const level = readLevel(levelText);
  if (!level.ok) throw new Error('The level to be measured has faults.');
  const plant = buildPlant(level.value);
  const open = (): Factory => openFactory(plant, level.value.defaultPlan, 1);
  const view = await createFloor({ host, factory: open(), onPick: () => undefined });
  const canvas = host.querySelector('canvas');
  if (!canvas) throw new Error('The floor made no canvas.');
  const stamps: Stamp[] = [];
  record(contextOf(canvas), stamps);

  const costs: FrameCost[] = [];
  for (let step = 0; step < Number(canvas.dataset.zoomSteps); step++) {
    const factory = open();
    factory.onEvent = (event) => view.notice(event);
    view.show(factory);
    costs.push(await measureRun(view, factory, contextOf(canvas), stamps));
    view.zoom(1);
  }
  view.destroy();
  return costs;
}
