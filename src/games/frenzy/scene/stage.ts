import type { Art, Pen } from '../../../kit/art/art';
import { DrawList } from '../../../kit/art/draw-list';
import type { Sprite } from '../../../kit/art/easel';
import { Oven } from '../../../kit/art/oven';
import type { Point } from '../../../kit/iso';
import { TILE, type Placing } from './layout';

/** Added to a depth, which is otherwise how far down the room a thing stands. */
export const LAYER = { floor: 1000, badge: 2000, air: 3000 } as const;

/** Takes art at places in a room, and keeps the frame's list of sprites. */
export class Stage {
  readonly oven = new Oven();
  readonly list = new DrawList<never>();

  begin(scale: number): void {
    this.oven.beginFrame(scale * TILE);
    this.list.clear();
  }

  put(art: Art, placing: Placing, at: Point, layer: number = LAYER.floor, opacity: number = 1): void {
    this.stamp(this.oven.sprite(art, 0), placing, at, layer, opacity);
  }

  stamp(sprite: Sprite, { x, y, scale }: Placing, at: Point, layer: number, opacity: number = 1): void {
    this.list.add(sprite, Math.round(x + at.x * scale), Math.round(y + at.y * scale), layer + at.y, undefined, opacity);
  }
}

/** One view of the factory at one size. */
export interface Scene {
  /** Pixels for a room unit. */
  readonly scale: number;
  /** What changes only with the size and the room. */
  paintSetting(pen: Pen): void;
  /** What changes with an answer or a new figure. */
  paintState(pen: Pen): void;
  /** What moves. */
  compose(stage: Stage, plain: boolean): void;
}
