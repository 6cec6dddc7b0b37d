/** With the whole floor in view, stations' pills would hide it. They fly outside the building, each on a staff. */
import type { Easel, Sprite } from '../../../../kit/art/easel';
import { fillDisc } from '../../../../kit/art/paint-solids';
import { RISE, clamp, type Point, type Rect } from '../../../../kit/iso';
import { PALETTE, faded } from '../../../../kit/palette';
import type { Station } from '../../model/plant';
import { PLINTH, WALL_HEIGHT } from '../art/building';
import type { Camera } from '../camera';

/** CSS pixels to half a tile. In front of a floor drawn larger, the ground belongs to the orders and the buttons. */
const SMALL = 20;
/** The staffs of more stations than this would be a tangle. */
const MOST_FLAGS = 10;
/** CSS pixels of ground needed in front of the building and behind it. */
const LEAST_GROUND = 30;

/** Tiles by which a staff's foot stands inside its station. */
const INSET = 0.4;
/** The share of the way along a station's back. At the very end, the next station's machines would hide the spot. */
const ALONG = 0.75;

/** Canvas pixels from the middle of an area to its nearest corner. Its right corner is at (2y, x / 2). */
function frontCorner({ turns, unit }: Camera, width: number, height: number): Point {
  return { x: ((turns % 2 ? -1 : 1) * (width - height) * unit) / 2, y: ((width + height) * unit) / 4 };
}

export function fliesFlags(camera: Camera, stations: number): boolean {
  const { step, unit, density, height, floor } = camera;
  if (step > 0 || stations > MOST_FLAGS) return false;
  const building = 2 * frontCorner(camera, floor.width, floor.height).y + WALL_HEIGHT * RISE * unit;
  return height - building >= 2 * LEAST_GROUND * density;
}

/**
 * Puts a station's pill clear of the building, and `foot` in the station. Gives 1 for in front and -1 for behind,
 * or 0 for a pill that is better left where it is.
 */
export function hoist(
  pill: Rect,
  foot: Point,
  { at, size }: Pick<Station['spec'], 'at' | 'size'>,
  camera: Camera,
): number {
  const { floor, unit } = camera;
  const middleX = camera.canvasX(floor.width / 2, floor.height / 2);
  const middleY = camera.canvasY(floor.width / 2, floor.height / 2, 0);
  const corner = frontCorner(camera, floor.width, floor.height);
  /** The building's front edge (1) or back edge (-1), where it comes furthest out between two columns. */
  const edge = (side: number, left: number, right: number): number => {
    const apex = middleX + side * corner.x;
    return middleY + side * (corner.y - Math.abs(clamp(apex, left, right) - apex) / 2);
  };
  const x = camera.canvasX(at[0] + size[0] / 2, at[1] + size[1] / 2);
  const y = camera.canvasY(at[0] + size[0] / 2, at[1] + size[1] / 2, 0);
  const side = edge(1, x, x) - y <= y - edge(-1, x, x) + WALL_HEIGHT * RISE * unit ? 1 : -1;
  if (side > 0 && unit >= SMALL * camera.density) return 0;
  const outward = x < middleX + side * corner.x ? -1 : 1;

  // From the front corner, or from far along the back, a staff seldom crosses a machine.
  const near = frontCorner(camera, size[0] - 2 * INSET, size[1] - 2 * INSET);
  foot.x = Math.round(x + (side > 0 ? near.x : ALONG * 2 * outward * near.y - (1 - ALONG) * near.x));
  foot.y = Math.round(y + (side > 0 ? near.y : (ALONG * outward * near.x) / 2 - (1 - ALONG) * near.y));
  const left = outward < 0 ? foot.x + pill.height / 2 - pill.width : foot.x - pill.height / 2;
  pill.x = Math.round(clamp(left, 0, camera.width - pill.width));
  const clearance = side > 0 ? (PLINTH + 0.2) * RISE * unit : -(WALL_HEIGHT + 0.2) * RISE * unit - pill.height;
  pill.y = Math.round(edge(side, pill.x, pill.x + pill.width) + clearance);
  return side;
}

/** The anchor is its foot, and it runs up for a negative `length`. */
export function bakeStaff(easel: Easel, length: number, density: number): Sprite {
  const [thickness, radius] = [Math.round(density), 2.5 * density];
  const bounds = {
    x: -2 * radius,
    y: Math.min(0, length) - 2 * radius,
    width: 4 * radius,
    height: Math.abs(length) + 4 * radius,
  };
  return easel.bake(bounds, (pen) => {
    pen.fillStyle = faded(PALETTE.ink, 0.6);
    pen.fillRect(0, 0, thickness, length);
    fillDisc(pen, thickness / 2, 0, radius + density, PALETTE.white);
    fillDisc(pen, thickness / 2, 0, radius, PALETTE.ink);
  });
}
