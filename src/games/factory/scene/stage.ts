import type { Art } from '../../../kit/art/art';
import { DrawList } from '../../../kit/art/draw-list';
import { Oven } from '../../../kit/art/oven';
import {
  FACINGS,
  RISE,
  boundsOf,
  cornersOf,
  grown,
  turned,
  turnedX,
  turnedY,
  type Point,
  type Rect,
} from '../../../kit/iso';
import type { Camera } from './camera';
import type { Subject } from './floor-view';

/** The yard behind the building, its back walls, its floor and the yard in front are drawn in turn, a band of depth each. */
const BAND = 2000;
/** Added to a thing's depth. */
export const DEPTH = { wall: -BAND, ground: -BAND / 3, overhead: 4 * BAND, caption: 10 * BAND } as const;

/** Takes art at places on the floor, and turns what is in view into a list of sprites. */
export class Stage {
  readonly oven = new Oven();
  readonly list = new DrawList<Subject>();
  /** The frame shows something a little out of date, so another is needed. */
  behind = false;
  private readonly indoors: Rect[];
  private readonly lastShown = new WeakMap<Point, { art: Art; facing: number }>();

  constructor(
    readonly camera: Camera,
    floor: Rect,
  ) {
    this.indoors = [0, 1, 2, 3].map((turns) =>
      boundsOf(cornersOf(grown(floor, 0.3)).map((corner) => turned(corner, turns))),
    );
  }

  begin(): void {
    this.oven.beginFrame(this.camera.unit);
    this.list.clear();
    this.behind = false;
  }

  /** Whether something of a given size could show, shadow and all. */
  private shows({ x, y }: Point, z: number, reach: number, height: number): boolean {
    const { camera } = this;
    const [across, down] = [camera.canvasX(x, y), camera.canvasY(x, y, z)];
    const spread = (reach * Math.SQRT2 + height * 0.4 + 0.2) * camera.unit;
    if (across < -spread || across > camera.width + spread) return false;
    return down > -spread && down - height * RISE * camera.unit < camera.height + spread;
  }

  put(art: Art, at: Point, z: number, facing: number, subject?: Subject, bias: number = 0, opacity: number = 1): void {
    if (!this.shows(at, z, art.reach, art.height)) return;
    const { camera } = this;
    const halfRows = Math.floor(2 * camera.canvasY(at.x, at.y, z) + 0.51);
    const row = Math.floor(halfRows / 2);
    const lowered = art.kind === 'model' && art.seamless && halfRows !== 2 * row;
    const sprite = this.oven.sprite(art, this.viewed(facing), lowered);
    this.list.add(sprite, Math.round(camera.canvasX(at.x, at.y)), row, this.depthOf(at) + bias, subject, opacity);
  }

  /**
   * As `put`, for a thing whose art keeps changing; `at` identifies it. When many need new sprites at once,
   * some keep their last one for a frame or two, so that a slow PC drops no frames.
   */
  animate(art: Art, at: Point, z: number, facing: number, subject: Subject): void {
    const { oven } = this;
    let shown = this.lastShown.get(at);
    if (!shown) {
      shown = { art, facing };
      this.lastShown.set(at, shown);
    }
    if (oven.busy && !oven.has(art, this.viewed(facing)) && oven.has(shown.art, this.viewed(shown.facing))) {
      this.behind = true;
    } else {
      shown.art = art;
      shown.facing = facing;
    }
    this.put(shown.art, at, z, shown.facing, subject);
  }

  private viewed(facing: number): number {
    return (facing + 2 * this.camera.turns) % FACINGS;
  }

  private depthOf(at: Point): number {
    const { turns } = this.camera;
    const room = this.indoors[turns];
    const [x, y] = [turnedX(at.x, at.y, turns), turnedY(at.x, at.y, turns)];
    if (x < room.x || y < room.y) return BAND + x + y;
    return (x > room.x + room.width || y > room.y + room.height ? 4 : 3) * BAND + x + y;
  }
}
