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
  private readonly chunks = new Map<number, { image: ImageBitmap; usedAt: number }>();
  private frame = 0;

  /** `paint` covers an area given in pixels from the picture's origin. */
  constructor(private readonly paint: (pen: Pen, area: Rect) => void) {}

  /** Fills a canvas, with the picture's origin at a whole pixel. */
  draw(context: CanvasRenderingContext2D, originX: number, originY: number): void {
    const { width, height } = context.canvas;
    let shown = 0;
    this.frame++;
    for (let row = Math.floor(-originY / CHUNK); row * CHUNK + originY < height; row++) {
      for (let column = Math.floor(-originX / CHUNK); column * CHUNK + originX < width; column++) {
        context.drawImage(this.chunk(column, row), column * CHUNK + originX, row * CHUNK + originY);
        shown++;
      }
    }
    if (this.chunks.size > shown + SPARE_CHUNKS) this.sweep(this.frame);
  }

  /** Forgets the picture, for when it changes or is no longer needed. */
  empty(): void {
    this.sweep(Infinity);
  }

  private chunk(column: number, row: number): ImageBitmap {
    const key = row * ROW_STRIDE + column;
    let chunk = this.chunks.get(key);
    if (!chunk) {
      chunk = { image: this.bake({ x: column * CHUNK, y: row * CHUNK, width: CHUNK, height: CHUNK }), usedAt: 0 };
      this.chunks.set(key, chunk);
    }
    chunk.usedAt = this.frame;
    return chunk.image;
  }

  private bake(area: Rect): ImageBitmap {
    return this.easel.bake(area, (pen) => this.paint(pen, area)).image;
  }

  private sweep(usedBefore: number): void {
    for (const [key, { image, usedAt }] of this.chunks) {
      if (usedAt >= usedBefore) continue;
      image.close();
      this.chunks.delete(key);
    }
  }
}
