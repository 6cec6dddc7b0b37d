import type { Rect } from '../iso';
import type { Pen } from './art';

/** A baked picture. `x` and `y` lead from its anchor to its top left corner, in whole pixels. */
export interface Sprite extends Rect {
  image: ImageBitmap;
  /** No other sprite has it. */
  serial: number;
}

let spritesBaked = 0;

function newPen(opaque: boolean): Pen {
  // Kept in main memory: without a GPU that is the fast path, and with one it spares a read-back for each sprite.
  const pen = new OffscreenCanvas(1, 1).getContext('2d', { alpha: !opaque, willReadFrequently: true });
  if (!pen) throw new Error('This browser cannot draw on a canvas.');
  return pen;
}

/** One scratch canvas that turns drawings into bitmaps, which draw faster than canvases and can be freed at once. */
export class Easel {
  readonly pen: Pen;

  constructor(opaque: boolean = false) {
    this.pen = newPen(opaque);
  }

  /** `paint` draws about the anchor, within `bounds`. */
  bake(bounds: Rect, paint: (pen: Pen) => void): Sprite {
    const [x, y] = [Math.floor(bounds.x), Math.floor(bounds.y)];
    const width = Math.max(1, Math.ceil(bounds.x + bounds.width) - x);
    const height = Math.max(1, Math.ceil(bounds.y + bounds.height) - y);
    this.resize(width, height);
    this.pen.translate(-x, -y);
    paint(this.pen);
    return { image: this.pen.canvas.transferToImageBitmap(), serial: spritesBaked++, x, y, width, height };
  }

  /** Without its clear margins, which cost as much to draw as the rest. The sprite given is used up. */
  trimmed(sprite: Sprite): Sprite {
    const { image, x, y, width, height } = sprite;
    this.resize(width, height);
    this.pen.drawImage(image, 0, 0);
    const pixels = new Uint32Array(this.pen.getImageData(0, 0, width, height).data.buffer);
    let [left, right, top, bottom] = [width, 0, height, 0];
    for (let row = 0; row < height; row++) {
      let [first, last] = [0, width];
      while (first < last && pixels[row * width + first] === 0) first++;
      while (last > first && pixels[row * width + last - 1] === 0) last--;
      if (first < last)
        [left, right, top, bottom] = [Math.min(left, first), Math.max(right, last), Math.min(top, row), row + 1];
    }
    const tight = this.bake({ x: x + left, y: y + top, width: right - left, height: bottom - top }, (pen) =>
      pen.drawImage(image, x, y),
    );
    image.close();
    return tight;
  }

  /** From 0 to 1, at a pixel counted from the sprite's corner. */
  opacityAt({ image }: Sprite, x: number, y: number): number {
    this.resize(1, 1);
    this.pen.drawImage(image, -Math.floor(x), -Math.floor(y));
    return this.pen.getImageData(0, 0, 1, 1).data[3] / 255;
  }

  private resize(width: number, height: number): void {
    this.pen.canvas.width = width;
    this.pen.canvas.height = height;
    // Safari has had it only since 17.2, and resets with the size.
    this.pen.reset?.();
  }
}
