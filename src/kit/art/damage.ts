import type { Rect } from '../iso';

/** Pixels along a cell's side. */
const CELL = 32;
/** With more of the canvas changed than this share, one repaint of it all is cheaper than many patches. */
const WHOLE_SHARE = 0.6;

/**
 * Finds the parts of a canvas that differ from the last frame, so that only they are painted again.
 * Each cell of a grid keeps a hash of what was drawn over it, in order.
 */
export class Damage {
  private width = 0;
  private height = 0;
  private columns = 0;
  private rows = 0;
  private hashes = new Int32Array(0);
  private earlier = new Int32Array(0);
  private whole = true;
  private readonly pool: Rect[] = [];
  private readonly patches: Rect[] = [];

  /** The next frame is to be painted in full. */
  spoil(): void {
    this.whole = true;
  }

  begin(width: number, height: number): void {
    if (width !== this.width || height !== this.height) {
      Object.assign(this, { width, height, columns: Math.ceil(width / CELL), rows: Math.ceil(height / CELL) });
      this.hashes = new Int32Array(this.columns * this.rows);
      this.earlier = new Int32Array(this.columns * this.rows);
      this.spoil();
    }
    this.earlier.set(this.hashes);
    this.hashes.fill(0);
  }

  /** Call from back to front. `look` is a whole number that differs whenever the pixels do. */
  note(look: number, x: number, y: number, width: number, height: number): void {
    const { hashes, columns } = this;
    const mark = stir(stir(stir(1, look), x), y);
    const lastColumn = Math.min(columns - 1, Math.floor((x + width - 1) / CELL));
    const lastRow = Math.min(this.rows - 1, Math.floor((y + height - 1) / CELL));
    for (let row = Math.max(0, Math.floor(y / CELL)); row <= lastRow; row++) {
      for (let column = Math.max(0, Math.floor(x / CELL)); column <= lastColumn; column++) {
        hashes[row * columns + column] = stir(hashes[row * columns + column], mark);
      }
    }
  }

  /** Rectangles that cover every change, and may overlap. They are valid until the next frame. */
  finish(): readonly Rect[] {
    const { hashes, earlier, columns, patches } = this;
    patches.length = 0;
    for (let row = 0; row < this.rows && !this.whole; row++) {
      for (let column = 0; column < columns; column++) {
        const first = column;
        while (column < columns && hashes[row * columns + column] !== earlier[row * columns + column]) column++;
        if (column > first) this.cover(first * CELL, row * CELL, (column - first) * CELL);
      }
    }
    let area = 0;
    for (const patch of patches) area += patch.width * patch.height;
    if (this.whole || area > WHOLE_SHARE * this.width * this.height) {
      patches.length = 0;
      this.add(0, 0, this.width, this.height);
    }
    this.whole = false;
    return patches;
  }

  /** A run of cells joins the patch that it touches from below, since each patch has a cost of its own. */
  private cover(x: number, y: number, width: number): void {
    for (const patch of this.patches) {
      if (patch.y + patch.height < y || x >= patch.x + patch.width || patch.x >= x + width) continue;
      const right = Math.max(patch.x + patch.width, x + width);
      patch.x = Math.min(patch.x, x);
      patch.width = right - patch.x;
      patch.height = y + CELL - patch.y;
      return;
    }
    this.add(x, y, width, CELL);
  }

  private add(x: number, y: number, width: number, height: number): void {
    const patch = (this.pool[this.patches.length] ??= { x, y, width, height });
    patch.x = x;
    patch.y = y;
    patch.width = width;
    patch.height = height;
    this.patches.push(patch);
  }
}

function stir(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1) + 0x7f4a7c15;
  return mixed ^ (mixed >>> 15);
}

/** Calls `paint` for each patch, with the canvas clipped to it. */
export function repaint(
  context: CanvasRenderingContext2D,
  patches: readonly Rect[],
  paint: (patch: Rect) => void,
): void {
  for (const patch of patches) {
    context.save();
    context.beginPath();
    context.rect(patch.x, patch.y, patch.width, patch.height);
    context.clip();
    paint(patch);
    context.restore();
  }
}
