/** The scrolling layers. Which piece stands where follows from the run's seed, so each run has its own skyline. */
import type { Sprite } from '../../../kit/art/easel';
import { scatter, type Pen } from '../../../kit/art/pen';
import { SpriteBox } from '../../../kit/art/sprite-box';
import { GROUND, HEIGHT, WIDTH } from '../model/sky';
import { LANDS, paintCloud, paintGround, paintSky, type Land, type Layer } from './paint/lands';

const VARIANTS = 6;

export type Stamp = (sprite: Sprite, x: number, y: number) => void;

export interface Passage {
  stage: number;
  seed: number;
  /** How far the ground has scrolled. */
  flown: number;
  /** How many layers, from the back, stand still as part of the sky, which costs nothing more to draw. */
  still: number;
}

interface Band extends Pick<Layer, 'speed' | 'gap' | 'paint'> {
  bounds: [x: number, y: number, width: number, height: number];
  /** Where a piece stands, from its slot's place and a number from -0.5 to 0.5. */
  place: (x: number, luck: number) => [number, number];
  opaque?: boolean;
}

/** From back to front. */
function bandsOf(land: Land): Band[] {
  const stretch = 250;
  return [
    {
      speed: 0.07,
      gap: 290,
      bounds: [-70, -44, 140, 44],
      paint: (pen, luck) => paintCloud(pen, land, luck),
      place: (x, luck) => [x + 90 * luck, 150 + 190 * luck],
    },
    ...land.layers.map(({ width, height, ...layer }): Band => ({
      ...layer,
      bounds: [-width / 2, -height, width, height],
      place: (x, luck) => [x + 0.5 * layer.gap * luck, GROUND + 1],
    })),
    {
      speed: 1,
      gap: stretch,
      bounds: [0, 0, stretch + 1, HEIGHT - GROUND + 1],
      paint: (pen, luck) => paintGround(pen, land, stretch, luck),
      place: (x) => [x, GROUND],
      opaque: true,
    },
  ];
}

const BANDS = LANDS.map(bandsOf);

export class Scenery {
  private readonly pieces = new SpriteBox();
  /** Opaque bitmaps are copied, where others must be blended. */
  private readonly solids = new SpriteBox(true);
  private readonly sky = new SpriteBox(true);
  private stage = -1;

  setScale(scale: number): void {
    for (const box of [this.pieces, this.solids, this.sky]) box.setScale(scale);
  }

  draw(stamp: Stamp, passage: Passage): void {
    const { stage, seed, still } = passage;
    if (stage !== this.stage) this.empty();
    this.stage = stage;
    const key = still === 0 ? '' : `${seed} ${still}`;
    stamp(this.sky.find(key) ?? this.bakeSky(key, passage), 0, 0);
    for (let band = still; band < BANDS[stage].length; band++) this.drawBand(stamp, band, passage);
  }

  empty(): void {
    for (const box of [this.pieces, this.solids, this.sky]) box.empty();
  }

  private bakeSky(key: string, passage: Passage): Sprite {
    this.sky.empty();
    return this.sky.bake(key, { x: 0, y: 0, width: WIDTH, height: GROUND + 1 }, (pen: Pen) => {
      paintSky(pen, LANDS[passage.stage]);
      const scale = pen.getTransform().a;
      pen.resetTransform();
      const stamp: Stamp = (sprite, x, y) =>
        pen.drawImage(sprite.image, Math.round(x * scale) + sprite.x, Math.round(y * scale) + sprite.y);
      for (let band = 0; band < passage.still; band++) this.drawBand(stamp, band, passage);
    });
  }

  private drawBand(stamp: Stamp, index: number, { stage, seed, flown }: Passage): void {
    const { speed, gap, bounds, paint, place, opaque } = BANDS[stage][index];
    const [[x, y, width, height], box, scrolled] = [bounds, opaque ? this.solids : this.pieces, flown * speed];
    const reach = width / 2 + gap / 4;
    for (let slot = Math.floor((scrolled - reach) / gap); slot * gap < scrolled + WIDTH + reach; slot++) {
      const variant = Math.floor(VARIANTS * scatter(slot, seed, index));
      const key = (index + 1) * VARIANTS + variant;
      const sprite =
        box.find(key) ??
        box.bake(key, { x, y, width, height }, (pen) => paint(pen, (salt) => scatter(key, salt), variant));
      stamp(sprite, ...place(slot * gap - scrolled, scatter(slot, seed, index + 10) - 0.5));
    }
  }
}
