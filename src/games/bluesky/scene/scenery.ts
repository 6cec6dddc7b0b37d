/** The scrolling layers. Which piece stands where follows from the run's seed, so each run has its own skyline. */
import type { Sprite } from '../../../kit/art/easel';
import { scatter, type Pen } from '../../../kit/art/pen';
import { SpriteBox } from '../../../kit/art/sprite-box';
import { GROUND, HEIGHT, WIDTH } from '../model/sky';
import { LANDS, paintCloud, paintGround, paintSky } from './paint/lands';

const VARIANTS = 6;
const CLOUDS = { speed: 0.07, gap: 290 };
const STRETCH = 250;

export type Stamp = (sprite: Sprite, x: number, y: number) => void;

export interface Passage {
  stage: number;
  seed: number;
  /** How far the ground has scrolled, and how far the layers behind it count as having done. */
  flown: number;
  distant: number;
  clouds: boolean;
}

export class Scenery {
  private readonly pieces = new SpriteBox();
  /** Opaque bitmaps are copied, where others must be blended. */
  private readonly solids = new SpriteBox(true);
  private stage = -1;

  setScale(scale: number): void {
    this.pieces.setScale(scale);
    this.solids.setScale(scale);
  }

  draw(stamp: Stamp, { stage, seed, flown, distant, clouds }: Passage): void {
    const { pieces, solids } = this;
    if (stage !== this.stage) this.empty();
    this.stage = stage;
    const land = LANDS[stage];
    /** Calls `place` for each slot of a layer that may be in view. */
    function along(
      layer: number,
      scrolled: number,
      gap: number,
      reach: number,
      place: (x: number, variant: number, luck: number) => void,
    ): void {
      for (let slot = Math.floor((scrolled - reach) / gap); slot * gap < scrolled + WIDTH + reach; slot++) {
        place(
          slot * gap - scrolled,
          Math.floor(VARIANTS * scatter(slot, seed, layer)),
          scatter(slot, seed, layer + 10) - 0.5,
        );
      }
    }
    function piece(
      box: SpriteBox,
      layer: number,
      variant: number,
      [x, y, width, height]: number[],
      paint: (pen: Pen, luck: (salt: number) => number) => void,
    ): Sprite {
      const key = layer * VARIANTS + variant;
      return box.find(key) ?? box.bake(key, { x, y, width, height }, (pen) => paint(pen, (salt) => scatter(key, salt)));
    }

    stamp(
      piece(solids, 0, 0, [0, 0, WIDTH, GROUND + 1], (pen) => paintSky(pen, land)),
      0,
      0,
    );
    if (clouds) {
      along(1, distant * CLOUDS.speed, CLOUDS.gap, 150, (x, variant, luck) =>
        stamp(
          piece(pieces, 1, variant, [-70, -44, 140, 44], (pen, own) => paintCloud(pen, land, own)),
          x + 90 * luck,
          150 + 190 * luck,
        ),
      );
    }
    land.layers.forEach(({ speed, gap, width, height, paint }, index) =>
      along(2 + index, distant * speed, gap, width, (x, variant, luck) =>
        stamp(
          piece(pieces, 2 + index, variant, [-width / 2, -height, width, height], (pen, own) =>
            paint(pen, own, variant),
          ),
          x + 0.5 * gap * luck,
          GROUND + 1,
        ),
      ),
    );
    along(4, flown, STRETCH, 0, (x, variant) =>
      stamp(
        piece(solids, 4, variant, [0, 0, STRETCH + 1, HEIGHT - GROUND + 1], (pen, own) =>
          paintGround(pen, land, STRETCH, own),
        ),
        x,
        GROUND,
      ),
    );
  }

  empty(): void {
    this.pieces.empty();
    this.solids.empty();
  }
}
