/** What machines share. Each stands within 1.2 tiles of x and 1.6 of y, and is worked from +x. */
import {
  about,
  ball,
  box,
  painted,
  pair,
  patch,
  spot,
  times,
  type Decal,
  type Prism,
  type Solid,
  type Vec3,
} from '../../../../../kit/art/solids';
import { PALETTE, shade } from '../../../../../kit/palette';

const { go, ink, red, white, yellow } = PALETTE;

/** One unit of what a machine makes, standing at a point and no more than `width` by `height` tiles. */
export type Piece = (at: Vec3, width: number, height: number) => Solid[];

/** `phase` runs from 0 to 1 through a stroke, and is `undefined` at rest. `stock` is the workpiece's colour, and no use at rest. */
export type Build = (phase: number | undefined, stock: string, piece: Piece) => Solid[];

/** From 0 up to 1 and back, over a phase. */
export function stroke(phase: number | undefined): number {
  return (1 - Math.cos(2 * Math.PI * (phase ?? 0))) / 2;
}

export function hazardStripe(half: number, z: number): Decal[] {
  const dashes = times(5, (index) => patch(about(half / 11, ((index - 2) * half) / 2.6), about(0.05, z), ink));
  return [patch(about(half), about(0.05, z), yellow), ...dashes];
}

export function vented(solid: Prism, z: number): Prism {
  const slats = (axis: number): Decal[] => {
    const [from, to] = [solid.min[axis], solid.max[axis]];
    const across = about(Math.min(0.22, 0.35 * (to - from)), (from + to) / 2);
    return times(3, (index) => patch(across, about(0.02, z + 0.09 * index), shade(solid.colour, -0.4)));
  };
  return painted(painted(solid, 'y', ...slats(0)), '-x', ...slats(1));
}

export function controls(y: number, z: number): Decal[] {
  return [
    patch(about(0.2, y), about(0.1, z), ink),
    patch(about(0.09, y - 0.07), about(0.05, z), go),
    spot([y + 0.11, z], 0.045, red),
  ];
}

export function legs(x: number, y: number, top: number, colour: string, half: number = 0.045): Solid[] {
  return pair((end) => pair((side) => box(about(half, x * end), about(half, y * side), [0, top], colour))).flat();
}

/** Bits thrown from a point: sparks or sawdust. */
export function spray([x, y, z]: Vec3, phase: number, colour: string): Solid[] {
  return times(6, (index) => {
    const flight = (phase * 2 + index * 0.37) % 1;
    const angle = index * 1.1;
    return ball(
      [x + 0.45 * flight * Math.cos(angle), y + 0.45 * flight * Math.sin(angle), z + 1.3 * flight * (1 - 0.8 * flight)],
      0.03,
      colour,
    );
  });
}

/** Steam or fumes rising from a point. */
export function fumes([x, y, z]: Vec3, phase: number): Solid[] {
  return times(3, (index) => {
    const age = (index + phase) / 3;
    return ball([x + 0.06 * Math.sin(7 * age), y, z + 0.06 + 0.5 * age], 0.05 + 0.08 * Math.sin(Math.PI * age), white);
  });
}
