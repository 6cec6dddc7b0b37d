/** A room's machines and trains, as they stand at the railway's present moment. */
import { clamp, type Point } from '../../../kit/iso';
import { along, type Segment } from '../model/geometry';
import { ENTRANCE, EXIT, PROCESSORS, type Room } from '../model/room';
import type { Railway, Train } from '../model/trains';
import { trainArt } from './art/movers';
import { PROCESSOR_MODELS, badges } from './art/processors';
import { TILE, type Placing } from './layout';
import { LAYER, type Stage } from './stage';

/** Room units a millisecond at which trains creep up the queue, and leave a room. */
const CREEP = 0.007;
const LEAVING = { speed: 0.085, ms: 700 };
const APPEARING_MS = 300;
/** Pixels: the least radius at which a badge can be read. */
const LEAST_BADGE = 7;

const RIGHTWARD: Segment = [
  { x: 0, y: 0 },
  { x: 1, y: 0 },
];

/** Beside its turntable and outside the hexagon, where it hides no track. */
function standOf({ x, y }: Point): Point {
  if (y === 0) return { x: x * 1.14, y: -17 };
  return y < 0 ? { x: x * 1.16, y: y - 15 } : { x: x * 1.2, y: y + 27 };
}

function isWorking({ trains }: Railway, room: number, processor: number): boolean {
  return trains.some(({ room: at, queued, from, to }) => at === room && !queued && from === processor && to === from);
}

interface Spot {
  at: Point;
  heading: Segment;
  opacity: number;
}

function spotOf({ vertices }: Room, train: Train, now: number, { queueEnd, opacity }: TrafficLook): Spot {
  const { from, to, leftAt, arrivesAt, queued } = train;
  if (queued) {
    const at = { x: Math.max(-queueEnd, vertices[ENTRANCE].x - (arrivesAt - now) * CREEP), y: 0 };
    return {
      at,
      heading: RIGHTWARD,
      opacity: leftAt === 0 ? opacity : clamp((now - leftAt) / APPEARING_MS, 0.3, opacity),
    };
  }
  if (from === to) return { at: vertices[to], heading: RIGHTWARD, opacity };
  const track: Segment = [vertices[from], vertices[to]];
  return { at: along(track, (now - leftAt) / (arrivesAt - leftAt)), heading: track, opacity };
}

function putTrain(stage: Stage, placing: Placing, needs: number, { at, heading, opacity }: Spot): void {
  const radius = Math.max(4.6, LEAST_BADGE / placing.scale);
  stage.put(trainArt(needs, heading), placing, at, LAYER.floor, opacity);
  stage.put(badges(badgeSize(radius))[needs], placing, { x: at.x, y: at.y - 6 - radius }, LAYER.badge, opacity);
}

/** In steps, so that resizing the window does not make art without end. */
function badgeSize(radius: number): number {
  return Math.round(radius * 2) / 2 / TILE;
}

export interface TrafficLook {
  /** From the room's centre. A queue that would reach further bunches up there. */
  queueEnd: number;
  opacity: number;
}

export function putTraffic(stage: Stage, placing: Placing, railway: Railway, index: number, look: TrafficLook): void {
  const room = railway.rooms[index];
  const radius = Math.max(6, LEAST_BADGE / placing.scale);
  for (let processor = 0; processor < PROCESSORS; processor++) {
    const stand = standOf(room.vertices[processor]);
    stage.put(PROCESSOR_MODELS[processor][Number(isWorking(railway, index, processor))], placing, stand);
    const side = Math.sign(stand.x) * (processor === ENTRANCE || processor === EXIT ? 0 : -1);
    const sign =
      side === 0 ? { x: stand.x, y: stand.y - 25 - radius } : { x: stand.x + side * (18 + radius), y: stand.y - 4 };
    stage.put(badges(badgeSize(radius))[processor], placing, sign, LAYER.badge);
  }
  for (const train of railway.trains)
    if (train.room === index) putTrain(stage, placing, train.needs, spotOf(room, train, railway.now, look));
}

/** The model puts a train that is done straight into the next room's queue. Here it is seen to drive off. */
export function putDepartures(stage: Stage, placing: Placing, { rooms, trains, now }: Railway, index: number): void {
  for (const { room, queued, needs, leftAt } of trains) {
    const gone = now - leftAt;
    if (room !== (index + 1) % rooms.length || !queued || needs > 0 || leftAt === 0 || gone > LEAVING.ms) continue;
    const at = { x: rooms[index].vertices[EXIT].x + gone * LEAVING.speed, y: 0 };
    putTrain(stage, placing, PROCESSORS, { at, heading: RIGHTWARD, opacity: Math.min(1, 3 - (3 * gone) / LEAVING.ms) });
  }
}
