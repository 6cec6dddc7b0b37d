import type { Rect } from '../iso';
import type { Pen } from './art';
import { Easel } from './easel';

/** Pixels along a chunk's side. */
const CHUNK = 256;
/** Chunks kept beyond those in view, so that panning back is free. */
const SPARE_CHUNKS = 32;
const ROW_STRIDE = 4096;

/** An endless, unchanging picture, baked in opaque chunks as they come into view. */
export class Backdrop {
  private readonly easel = new Easel(true);
  private readonly chunks = new Map<number, { image: ImageBitmap; usedIn: number }>();
  private view = 0;

  /** `paint` covers an area given in pixels from the picture's origin. */
  constructor(private readonly paint: (pen: Pen, area: Rect) => void) {}

  /** Covers an area of a canvas, with the picture's origin at a whole pixel. */
  draw(context: CanvasRenderingContext2D, area: Rect, originX: number, originY: number): void {
    const [left, top] = [area.x - originX, area.y - originY];
    for (let row = Math.floor(top / CHUNK); row * CHUNK < top + area.height; row++) {
      for (let column = Math.floor(left / CHUNK); column * CHUNK < left + area.width; column++) {
        context.drawImage(this.chunk(column, row), column * CHUNK + originX, row * CHUNK + originY);
      }
    }
  }

  /** Call before drawing a whole new view: drops what the last one did not use, once there is much of it. */
  changeView(): void {
    let inUse = 0;
    for (const { usedIn } of this.chunks.values()) if (usedIn === this.view) inUse++;
    if (this.chunks.size > inUse + SPARE_CHUNKS) this.sweep(this.view);
    this.view++;
  }

  /** Forgets the picture, for when it changes or is no longer needed. */
  empty(): void {
    this.sweep(Infinity);
  }

  private chunk(column: number, row: number): ImageBitmap {
    const key = row * ROW_STRIDE + column;
    let chunk = this.chunks.get(key);
    if (!chunk) {
      chunk = { image: this.bake({ x: column * CHUNK, y: row * CHUNK, width: CHUNK, height: CHUNK }), usedIn: 0 };
      this.chunks.set(key, chunk);
    }
    chunk.usedIn = this.view;
    return chunk.image;
  }

  private bake(area: Rect): ImageBitmap {
    return this.easel.bake(area, (pen) => this.paint(pen, area)).image;
  }

  private sweep(usedBefore: number): void {
    for (const [key, { image, usedIn }] of this.chunks) {
      if (usedIn >= usedBefore) continue;
      image.close();
      this.chunks.delete(key);
    }
  }
}
