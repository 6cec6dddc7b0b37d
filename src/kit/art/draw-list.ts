import { overlaps, contains, type Rect } from '../iso';
import type { Damage } from './damage';
import type { Easel, Sprite } from './easel';

/** The most sprites in one frame; an entry's number shares a sort key with its depth. */
const CAPACITY = 2 ** 16;
const DEPTH_STEPS = 256;
/** Shadows are fainter than this, and cannot be picked. */
const SOLID_OPACITY = 0.4;

interface Entry<Tag> extends Rect {
  sprite: Sprite;
  opacity: number;
  tag: Tag | undefined;
}

/** One frame's sprites, drawn by depth on whole pixels. Entries are reused, so filling it allocates nothing. */
export class DrawList<Tag> {
  private readonly entries: Entry<Tag>[] = [];
  private readonly keys = new Float64Array(CAPACITY);
  private readonly sorted: Entry<Tag>[] = [];
  private count = 0;

  clear(): void {
    this.count = 0;
  }

  /** `depth` is at least 0. Among equal depths, the later one is on top. */
  add(sprite: Sprite, x: number, y: number, depth: number, tag?: Tag, opacity: number = 1): void {
    if (this.count === CAPACITY) return;
    const entry = (this.entries[this.count] ??= { sprite, x: 0, y: 0, width: 0, height: 0, opacity, tag });
    entry.sprite = sprite;
    entry.x = x + sprite.x;
    entry.y = y + sprite.y;
    entry.width = sprite.width;
    entry.height = sprite.height;
    entry.opacity = opacity;
    entry.tag = tag;
    this.keys[this.count] = Math.round(depth * DEPTH_STEPS) * CAPACITY + this.count;
    this.count++;
  }

  /** Puts the frame in order, ready to draw, and tells `damage` what it holds. */
  close(damage: Pick<Damage, 'note'>): void {
    const { keys, sorted, count } = this;
    keys.subarray(0, count).sort();
    sorted.length = count;
    for (let index = 0; index < count; index++) {
      const entry = this.entries[keys[index] - Math.floor(keys[index] / CAPACITY) * CAPACITY];
      sorted[index] = entry;
      damage.note(
        entry.sprite.serial * 256 + Math.round(entry.opacity * 255),
        entry.x,
        entry.y,
        entry.width,
        entry.height,
      );
    }
  }

  /** Draws the sprites that touch an area. */
  draw(context: Pick<CanvasRenderingContext2D, 'drawImage' | 'globalAlpha'>, area: Rect): void {
    for (const entry of this.sorted) {
      if (!overlaps(entry, area)) continue;
      if (entry.opacity < 1) context.globalAlpha = Math.round(entry.opacity * 255) / 255;
      context.drawImage(entry.sprite.image, entry.x, entry.y);
      if (entry.opacity < 1) context.globalAlpha = 1;
    }
  }

  /** The tag of the topmost tagged sprite that covers a pixel. */
  tagAt(x: number, y: number, easel: Pick<Easel, 'opacityAt'>): Tag | undefined {
    for (let index = this.sorted.length - 1; index >= 0; index--) {
      const entry = this.sorted[index];
      // A sprite that was freed since the frame was drawn has no width, and cannot be read.
      if (entry.tag === undefined || !contains(entry, x, y) || entry.sprite.image.width === 0) continue;
      if (easel.opacityAt(entry.sprite, x - entry.x, y - entry.y) > SOLID_OPACITY) return entry.tag;
    }
    return undefined;
  }
}
