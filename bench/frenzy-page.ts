/** The half of Factory Frenzy's frame cost that runs in the browser. */
import { answer, goOn, look, openShift, trainsRun, chooseRoom, type Shift } from '../src/games/frenzy/model/shift';
import { REVEAL_MS } from '../src/games/frenzy/scene/sight';
import { showShift } from '../src/games/frenzy/scene/view';
import { bareLike, contextOf, record, replay, timed, type Stamp } from './canvas-timing';

const FRAME_MS = 1000 / 60;
const WARM_UP_FRAMES = 600;
const MEASURED_FRAMES = 900;
const FRAMES_A_SAMPLE = 10;

function refuse(shift: Shift): void {
  answer(shift, 'no');
  goOn(shift);
  chooseRoom(shift, 0);
}

/** The scene's mean frame over a bare canvas drawing the same pictures, in the first room of five, which holds most of the twelve trains. */
export async function measureRoom(host: HTMLElement): Promise<number> {
  const shift = openShift(1, { rooms: 5, timed: false });
  for (let trial = 0; trial < 2; trial++) refuse(shift);
  const sight = { shift, revision: 0, shownMs: REVEAL_MS, held: false };
  const viewport = showShift(host, sight);
  await viewport.open();
  const [scene, bare] = [contextOf(viewport.canvas), bareLike(viewport.canvas)];
  const stamps: Stamp[] = [];
  record(scene, stamps);

  let [sceneMs, bareMs] = [0, 0];
  for (let frame = -WARM_UP_FRAMES; frame < MEASURED_FRAMES; frame++) {
    await new Promise(requestAnimationFrame);
    if (frame === 0) sceneMs = 0;
    if (!trainsRun(shift)) {
      refuse(shift);
      sight.revision++;
    }
    look(shift, FRAME_MS);
    sceneMs += timed(scene, () => viewport.drawNow());
    if (frame < 0 || frame % FRAMES_A_SAMPLE !== 0) continue;
    // The scene paints only what has changed. A new revision makes it show everything.
    sight.revision++;
    stamps.length = 0;
    timed(scene, () => viewport.drawNow());
    bareMs += timed(bare, () => replay(bare, stamps));
  }
  viewport.destroy();
  return sceneMs / FRAMES_A_SAMPLE / bareMs;
}
