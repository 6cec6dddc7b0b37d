import type { Rect } from '../iso';
import { Easel, type Sprite } from './easel';
import type { Pen } from './pen';

/** Sprites that are drawn in a game's own units, and baked at one scale when first wanted. */
export class SpriteBox {
  private readonly easel: Easel;
  private readonly sprites = new Map<string | number, Sprite>();
  private scale = 1;

  constructor(private readonly opaque: boolean = false) {
    this.easel = new Easel(opaque);
  }

  /** Pixels to a unit. A change drops what has been baked. */
  setScale(scale: number): void {
    if (scale !== this.scale) this.empty();
    this.scale = scale;
  }

  find(key: string | number): Sprite | undefined {
    return this.sprites.get(key);
  }

  /** A number for `bounds` is a reach in every direction from the anchor. */
  bake(key: string | number, bounds: Rect | number, paint: (pen: Pen) => void): Sprite {
    const { scale } = this;
    const { x, y, width, height } =
      typeof bounds === 'number' ? { x: -bounds, y: -bounds, width: 2 * bounds, height: 2 * bounds } : bounds;
    const baked = this.easel.bake(
      { x: x * scale, y: y * scale, width: width * scale, height: height * scale },
      (pen) => {
        pen.scale(scale, scale);
        paint(pen);
      },
    );
    const sprite = this.opaque ? baked : this.easel.trimmed(baked);
    this.sprites.set(key, sprite);
    return sprite;
  }

  empty(): void {
    for (const { image } of this.sprites.values()) image.close();
    this.sprites.clear();
  }
}
