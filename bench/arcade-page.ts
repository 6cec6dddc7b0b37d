/** The half of Sheepdog's and Blue Sky's frame figures that runs in the browser: each game's own model, clock and scene. */
import { launch } from '../src/games/bluesky/model/foes';
import { HANDS_OFF } from '../src/games/bluesky/model/helicopter';
import { FOE_KINDS, type Run } from '../src/games/bluesky/model/run';
import { STEP_MS as SKY_STEP_MS } from '../src/games/bluesky/model/sky';
import { step as stepSky } from '../src/games/bluesky/model/step';
import { showSky } from '../src/games/bluesky/scene/view';
import { command } from '../src/games/sheepdog/model/dog';
import { openField } from '../src/games/sheepdog/model/field';
import type { Level } from '../src/games/sheepdog/model/level';
import { ORDERS, STEP_MS, openRun } from '../src/games/sheepdog/model/run';
import { step } from '../src/games/sheepdog/model/step';
import { Camera } from '../src/games/sheepdog/scene/camera';
import { showPasture } from '../src/games/sheepdog/scene/view';
import { Session } from '../src/kit/arcade/session';
import type { Viewport } from '../src/kit/art/viewport';
import { aFlight } from '../tests/games/bluesky/pilot';
import { bareLike, contextOf, record, replay, timed, type Stamp } from './canvas-timing';

/** Real milliseconds. */
const SETTLING_MS = 4000;
const COUNTING_MS = 8000;
const SAMPLED_FRAMES = 120;

export interface ArcadeFigures {
  framesPerSecond: number;
  /** Over a bare canvas that draws the same pictures. */
  frameCost: number;
  /** The mean count of moving things in view while frames were counted. */
  moving: number;
  /** Of the canvas, which a game may make coarser to keep up. */
  pixelsAcross: number;
}

const wait = (ms: number): Promise<unknown> => new Promise((resolve) => setTimeout(resolve, ms));

async function measure(session: Session<string>, viewport: Viewport, count: () => number): Promise<ArcadeFigures> {
  await viewport.open();
  let [frames, moving] = [0, 0];
  const drawing = session.frame$.subscribe(() => (viewport.drawNow(), frames++, (moving += count())));
  session.hold(false);
  await wait(SETTLING_MS);
  [frames, moving] = [0, 0];
  const from = performance.now();
  await wait(COUNTING_MS);
  const figures = {
    framesPerSecond: (1000 * frames) / (performance.now() - from),
    moving: moving / frames,
    pixelsAcross: viewport.canvas.width,
  };
  drawing.unsubscribe();

  // The view moves in every frame, so each is painted whole.
  const [scene, bare] = [contextOf(viewport.canvas), bareLike(viewport.canvas)];
  const stamps: Stamp[] = [];
  record(scene, stamps);
  let [sceneMs, bareMs] = [0, 0];
  for (let frame = 0; frame < SAMPLED_FRAMES; frame++) {
    await new Promise(requestAnimationFrame);
    stamps.length = 0;
    sceneMs += timed(scene, () => viewport.drawNow());
    bareMs += timed(bare, () => replay(bare, stamps));
  }
  session.close();
  viewport.destroy();
  return { ...figures, frameCost: sceneMs / bareMs };
}

/** The dog runs round a square of 8 m, and the view follows it. */
export function measureHerding(host: HTMLElement, level: Level, zoomsOut: number): Promise<ArcadeFigures> {
  const field = openField(level, openRun(level, 1));
  const { run } = field;
  const camera = Object.assign(new Camera('near'), { scale: 32 });
  for (let zoom = 0; zoom < zoomsOut; zoom++) camera.zoomBy(-1);
  const play = (): string[] => (command(run, ORDERS[Math.floor(run.steps / 40) % 4]), step(field));
  const session = new Session({ stepMs: STEP_MS, step: play, over: () => false });
  const viewport = showPasture(host, () => ({ level, run, share: session.share, camera, minimap: true }));
  const inView = ({ x, y }: { x: number; y: number }): boolean => {
    const { view } = camera;
    return x > view.x && y > view.y && x < view.x + view.width && y < view.y + view.height;
  };
  return measure(session, viewport, () => run.sheep.filter(inView).length);
}

const movingIn = (run: Run): number =>
  [run.foes, run.bullets, run.shots, run.bombs, run.crates, run.blasts].reduce((sum, list) => sum + list.length, 1);

/** The last stage, kept topped up to `count` things, a fifth of them foes. The helicopter weaves and fires throughout. */
export function measureFlight(host: HTMLElement, count: number): Promise<ArcadeFigures> {
  const run = aFlight({ difficulty: 'hard', from: 2 });
  let made = 0;
  function play(): string[] {
    Object.assign(run, { lives: 5, rounds: 99, bombsLeft: 9 });
    const events = stepSky(run, { ...HANDS_OFF, down: run.steps % 100 < 50 ? 1 : -1, fire: true, bomb: true });
    for (; movingIn(run) < count; made++) {
      const [x, y] = [400 + ((made * 131) % 580), 30 + ((made * 67) % 380)];
      if (run.foes.length >= count / 5) run.bullets.push({ x, y, dx: -2 - (made % 4), dy: 0, fall: 0 });
      else {
        launch(run, FOE_KINDS[made % FOE_KINDS.length], y);
        run.foes.at(-1)!.x = x;
      }
    }
    return events;
  }
  const session = new Session({ stepMs: SKY_STEP_MS, step: play, over: () => false });
  return measure(
    session,
    showSky(host, () => ({ run, share: session.share, calm: false })),
    () => movingIn(run),
  );
}
