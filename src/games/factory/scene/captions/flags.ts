/** On a floor drawn small, stations' pills would hide it. They fly outside the building instead, each on a staff. */
import type { Easel, Sprite } from '../../../../kit/art/easel';
import { fillDisc } from '../../../../kit/art/paint-solids';
import { RISE, clamp, type Point, type Rect } from '../../../../kit/iso';
import { PALETTE, faded } from '../../../../kit/palette';
import { PLINTH, WALL_HEIGHT } from '../art/building';
import type { Camera } from '../camera';

/** CSS pixels to half a tile, below which a pill is as wide as a station is. */
const SMALL = 18;
/** The staffs of more stations than this would be a tangle. */
const MOST_FLAGS = 10;
/** CSS pixels of ground needed in front of the building and behind it. */
const LEAST_GROUND = 48;

/** Canvas pixels from the middle of a fitted floor to its nearest corner, across and down. */
function frontCorner({ floor, turns, unit }: Camera): Point {
  const skew = (turns % 2 ? -1 : 1) * (floor.width - floor.height);
  return { x: (skew * unit) / 2, y: ((floor.width + floor.height) * unit) / 4 };
}

export function fliesFlags(camera: Camera, stations: number): boolean {
  const { step, unit, density, height } = camera;
  if (step > 0 || unit >= SMALL * density || stations > MOST_FLAGS) return false;
  return height / 2 - frontCorner(camera).y - (WALL_HEIGHT * RISE * unit) / 2 >= LEAST_GROUND * density;
}

/** Puts a pill clear of the building, over or under the foot of its staff. Gives 1 for under and -1 for over. */
export function hoist(pill: Rect, foot: Point, camera: Camera): number {
  const { floor, unit } = camera;
  const [x, y] = [floor.width / 2, floor.height / 2];
  const [middleX, middleY] = [camera.canvasX(x, y), camera.canvasY(x, y, 0)];
  const corner = frontCorner(camera);
  /** The building's front edge (1) or back edge (-1), where it comes furthest out between two columns. */
  const edge = (side: number, left: number, right: number): number => {
    const apex = middleX + side * corner.x;
    return middleY + side * (corner.y - Math.abs(clamp(apex, left, right) - apex) / 2);
  };
  const side = edge(1, foot.x, foot.x) - foot.y <= foot.y - edge(-1, foot.x, foot.x) ? 1 : -1;
  const inset = pill.height / 2;
  const left = foot.x < middleX + side * corner.x ? foot.x + inset - pill.width : foot.x - inset;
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
