import { contains } from '../iso';
import type { Easel, Sprite } from './easel';

/** The most sprites in one frame; an entry's number shares a sort key with its depth. */
const CAPACITY = 2 ** 16;
const DEPTH_STEPS = 256;
/** Shadows are fainter than this, and cannot be picked. */
const SOLID_OPACITY = 0.4;

interface Entry<Tag> {
  sprite: Sprite;
  x: number;
  y: number;
  opacity: number;
  tag: Tag | undefined;
}

/** One frame's sprites, drawn by depth on whole pixels. Entries are reused, so filling it allocates nothing. */
export class DrawList<Tag> {
  private readonly entries: Entry<Tag>[] = [];
  private readonly keys = new Float64Array(CAPACITY);
  private count = 0;

  clear(): void {
    this.count = 0;
  }

  /** `depth` is at least 0. Among equal depths, the later one is on top. */
  add(sprite: Sprite, x: number, y: number, depth: number, tag?: Tag, opacity: number = 1): void {
    if (this.count === CAPACITY) return;
    const entry = (this.entries[this.count] ??= { sprite, x, y, opacity, tag });
    entry.sprite = sprite;
    entry.x = x + sprite.x;
    entry.y = y + sprite.y;
    entry.opacity = opacity;
    entry.tag = tag;
    this.keys[this.count] = Math.round(depth * DEPTH_STEPS) * CAPACITY + this.count;
    this.count++;
  }

  draw(context: Pick<CanvasRenderingContext2D, 'drawImage' | 'globalAlpha'>): void {
    this.keys.subarray(0, this.count).sort();
    for (let index = 0; index < this.count; index++) {
      const { sprite, x, y, opacity } = this.ranked(index);
      if (opacity < 1) context.globalAlpha = opacity;
      context.drawImage(sprite.image, x, y);
      if (opacity < 1) context.globalAlpha = 1;
    }
  }

  /** The tag of the topmost tagged sprite that covered a pixel when last drawn. */
  tagAt(x: number, y: number, easel: Pick<Easel, 'opacityAt'>): Tag | undefined {
    for (let index = this.count - 1; index >= 0; index--) {
      const { sprite, tag, ...corner } = this.ranked(index);
      // A sprite that was closed since the frame was drawn has no width, and cannot be read.
      if (tag === undefined || sprite.image.width === 0 || !contains({ ...sprite, x: corner.x, y: corner.y }, x, y))
        continue;
      if (easel.opacityAt(sprite, x - corner.x, y - corner.y) > SOLID_OPACITY) return tag;
    }
    return undefined;
  }

  private ranked(index: number): Entry<Tag> {
    const key = this.keys[index];
    return this.entries[key - Math.floor(key / CAPACITY) * CAPACITY];
  }
}
