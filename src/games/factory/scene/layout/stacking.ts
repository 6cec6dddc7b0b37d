/** How units stack in a space, and how many stand for a stock too large to draw. */
import type { Vec3 } from '../../../../kit/art/solids';

const SMALLEST_SCALE = 0.4;
const SCALE_STEP = 0.05;
/** No stack is planned for more units than this. */
export const MOST_UNITS = 160;
/** In a stack that cannot hold its stock, this share still counts unit by unit. */
const TRUE_SHARE = 0.75;

export interface Stack {
  /** Of each unit. */
  scale: number;
  /** Tiles between units. */
  pitch: Vec3;
  columns: number;
  rows: number;
  /** The units that fit. */
  room: number;
}

function stackAt(scale: number, unit: Vec3, space: Vec3): Stack {
  const pitch: Vec3 = [unit[0] * scale, unit[1] * scale, unit[2] * scale];
  const [columns, rows, layers] = pitch.map((size, axis) => Math.floor(space[axis] / size + 1e-9));
  return { scale, pitch, columns, rows, room: columns * rows * layers };
}

/** Keeps the units as large as lets `units` of them fit, but shrinks them to no less than `smallest`. */
export function planStack(unit: Vec3, space: Vec3, units: number, smallest: number = SMALLEST_SCALE): Stack {
  const wanted = Math.max(1, Math.min(units, MOST_UNITS));
  const largest = Math.min(1, ...unit.map((size, axis) => space[axis] / size));
  let stack = stackAt(largest, unit, space);
  for (
    let scale = largest;
    stack.room < wanted && scale > (smallest - SCALE_STEP / 2) * largest;
    scale -= SCALE_STEP * largest
  ) {
    stack = stackAt(scale, unit, space);
  }
  return stack;
}

/** Where a unit lies, about the middle of the stack's base. Layers fill from the bottom. */
export function placeInStack({ pitch, columns, rows }: Stack, index: number): { x: number; y: number; z: number } {
  return {
    x: ((index % columns) - (columns - 1) / 2) * pitch[0],
    y: ((Math.floor(index / columns) % rows) - (rows - 1) / 2) * pitch[1],
    z: Math.floor(index / (columns * rows)) * pitch[2],
  };
}

/** The units to draw. Each is drawn while they fit; beyond that the last of the room fills ever more slowly. */
export function unitsDrawn(units: number, capacity: number, room: number): number {
  const exact = Math.floor(room * TRUE_SHARE);
  if (capacity <= room || units <= exact) return Math.min(units, room);
  const share = Math.log(1 + units - exact) / Math.log(1 + capacity - exact);
  return Math.min(units, room, exact + Math.ceil((room - exact) * share));
}
