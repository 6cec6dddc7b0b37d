/** All that never moves: the grass, the hedge, the wood beyond it and the features. */
import { SHADOW, disc, line, placed, scatter, slab, type Pen } from '../../../../kit/art/pen';
import { grown, overlaps, type Rect } from '../../../../kit/iso';
import { PALETTE, mix, shade } from '../../../../kit/palette';
import { extentOf } from '../../model/bounds';
import type { Level } from '../../model/level';
import { paintFeature } from './features';

const { grass, green, leaf, white, yellow } = PALETTE;
export const TURF = mix(green, grass, 0.42);
/** Metres. */
const SWATHE = 4;
const TREES_APART = 3.5;
const BUSHES_APART = 0.8;
/** Pixels to a metre below which tufts would only be specks. */
const TUFT_SCALE = 11;

function eachCell({ x, y, width, height }: Rect, side: number, visit: (column: number, row: number) => void): void {
  for (let row = Math.floor(y / side); row * side < y + height; row++) {
    for (let column = Math.floor(x / side); column * side < x + width; column++) visit(column, row);
  }
}

function paintTuft(pen: Pen, column: number, row: number): void {
  const [x, y, kind] = [column + scatter(column, row), row + scatter(column, row, 1), scatter(column, row, 2)];
  if (kind < 0.3)
    line(pen, [x - 0.1, y - 0.14, x - 0.02, y, x, y - 0.2, x + 0.03, y, x + 0.13, y - 0.13], shade(TURF, -0.13), 0.04);
  if (kind < 0.95) return;
  disc(pen, x, y, 0.085, white);
  disc(pen, x, y, 0.035, yellow);
}

function paintCrown(pen: Pen, x: number, y: number, radius: number, colour: string): void {
  disc(pen, x, y, radius, shade(colour, -0.2));
  disc(pen, x - 0.1 * radius, y - 0.1 * radius, 0.82 * radius, colour);
  disc(pen, x - 0.28 * radius, y - 0.3 * radius, 0.42 * radius, shade(colour, 0.16));
}

/** Covers an area given in metres. */
export function paintLand(pen: Pen, { pasture: { width, height }, features }: Level, area: Rect, scale: number): void {
  const field = { x: 0, y: 0, width, height };
  const around = grown(area, 1);
  slab(pen, [around.x, around.y, around.width, around.height], mix(leaf, TURF, 0.45));
  slab(pen, [-0.5, -0.5, width + 1, height + 1], TURF);
  for (let x = 0; x < width; x += 2 * SWATHE) slab(pen, [x, 0, Math.min(SWATHE, width - x), height], shade(TURF, 0.08));
  if (scale >= TUFT_SCALE) eachCell(around, 1, (column, row) => paintTuft(pen, column, row));

  slab(pen, [0, 0, width, 0.3], SHADOW);
  slab(pen, [0, 0.3, 0.25, height - 0.3], SHADOW);
  const bush = (x: number, y: number): void => {
    const chance = scatter(x * 10, y * 10);
    if (overlaps(around, { x, y, width: 0.1, height: 0.1 }))
      paintCrown(pen, x, y, 0.55 + 0.1 * chance, shade(leaf, -0.2 * chance));
  };
  for (let x = -0.55; x < width + 0.6; x += BUSHES_APART) for (const y of [-0.55, height + 0.55]) bush(x, y);
  for (let y = 0; y < height + 0.6; y += BUSHES_APART) for (const x of [-0.55, width + 0.55]) bush(x, y);
  eachCell(grown(area, 2 * TREES_APART), TREES_APART, (column, row) => {
    const [x, y] = [TREES_APART * (column + scatter(column, row, 3)), TREES_APART * (row + scatter(column, row, 4))];
    const radius = 0.9 + scatter(column, row, 5);
    if (scatter(column, row, 6) > 0.6 || overlaps(grown(field, radius + 0.9), { x, y, width: 0.1, height: 0.1 }))
      return;
    disc(pen, x + 0.3, y + 0.4, radius, SHADOW);
    paintCrown(pen, x, y, radius, mix(leaf, green, 0.6 * scatter(column, row, 7)));
  });

  for (const feature of features) {
    const [across, down] = extentOf(feature);
    if (overlaps(around, { ...feature, width: across, height: down }))
      placed(pen, feature.x, feature.y, 0, () => paintFeature(pen, feature));
  }
}
