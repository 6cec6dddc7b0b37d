/** Everything that moves, from the side and about its middle. Ours face right, and the enemy's left. */
import { disc, fill, line, oval, placed, polygon, slab, stroke, type Pen } from '../../../../kit/art/pen';
import { PALETTE, faded, mix, shade } from '../../../../kit/palette';
import { CORE_AT, HEALTH } from '../../model/mothership';
import type { FoeKind } from '../../model/run';

const { black, glass, go, ink, navy, orange, purple, red, slate, steel, success, white, wood, yellow } = PALETTE;
const ARMOUR = mix(black, purple, 0.22);
export const SPIN_FRAMES = 3;

function rotor(pen: Pen, x: number, y: number, reach: number, spin: number): void {
  oval(pen, x, y, reach, 0.07 * reach + 1, faded(white, 0.35));
  const blade = reach * [1, 0.7, 0.35][spin];
  line(pen, [x - blade, y, x + blade, y], ink, 2);
}

export function paintHelicopter(pen: Pen, spin: number): void {
  line(pen, [-8, 12, -11, 20, -19, 20, 20, 20, 24, 17], ink, 2.5);
  line(pen, [9, 12, 11, 20], ink, 2.5);
  polygon(pen, [-12, -9, -48, -6, -48, -1, -12, 7], shade(yellow, -0.18));
  polygon(pen, [-42, -4, -49, -19, -54, -19, -51, 3], red);
  disc(pen, -50, -9, 9, faded(white, 0.35));
  placed(pen, -50, -9, spin, () => line(pen, [-8, 0, 8, 0], ink, 1.6));
  slab(pen, [-13, -18, 21, 9], slate, 4);
  line(pen, [-1, -17, -1, -22], ink, 3);
  oval(pen, 3, 0, 26, 15, shade(yellow, -0.45));
  oval(pen, 3, -0.5, 24.6, 13.6, yellow);
  pen.save();
  pen.clip();
  slab(pen, [-25, 6, 60, 10], orange);
  slab(pen, [7, -15, 25, 17], navy, 4);
  slab(pen, [8.5, -15, 25, 15.5], glass, 3);
  disc(pen, 14, -4, 4.5, red);
  slab(pen, [14, -5, 5, 3], ink, 1.5);
  pen.restore();
  disc(pen, -7, -2, 5, white);
  polygon(pen, [-10, 0.5, -7, -6, -4, 0.5], navy);
  line(pen, [16, 8, 32, 8], ink, 3.5);
  rotor(pen, -1, -23, 42, spin);
}

function treads(pen: Pen, spin: number): void {
  slab(pen, [-29, 3, 58, 14], ink, 7);
  for (let wheel = -2; wheel <= 2; wheel++) {
    disc(pen, 11 * wheel, 10, 4.4, steel);
    placed(pen, 11 * wheel, 10, -spin, () => line(pen, [-2.5, 0, 2.5, 0], slate, 1.6));
  }
}

export const FOES: Readonly<Record<FoeKind, (pen: Pen, spin: number) => void>> = {
  drone(pen, spin) {
    line(pen, [-15, -11, -13, -4, 13, -4, 15, -11], ink, 3);
    for (const x of [-15, 15]) rotor(pen, x, -12, 11, spin);
    line(pen, [-9, 14, -5, 8, 5, 8, 9, 14], ink, 2);
    oval(pen, 0, 1, 14, 11, ARMOUR);
    oval(pen, 1, -3, 10, 5, shade(ARMOUR, 0.25));
    disc(pen, -7, 2, 5.5, white);
    disc(pen, -8, 2, 3.6, red);
  },
  jet(pen, spin) {
    polygon(pen, [29, -4, 41 + 3 * spin, 0, 29, 4], orange);
    polygon(pen, [14, -4, 27, -18, 33, -18, 30, -2], shade(red, -0.3));
    polygon(pen, [-36, 2, -14, -6, 30, -5, 30, 5, -14, 6], red);
    polygon(pen, [-36, 2, 30, 1, 30, 5, -14, 6], shade(red, -0.35));
    polygon(pen, [-6, 1, 18, 15, 26, 15, 18, 1], ARMOUR);
    oval(pen, -10, -5, 10, 4, ink);
    oval(pen, -12, -6, 5, 1.6, glass);
  },
  gunship(pen, spin) {
    for (const side of [-1, 1])
      polygon(pen, [24, -5, 42, -5 + 21 * side, 48, -5 + 19 * side, 42, -5], shade(red, -0.2));
    line(pen, [-14, 18, -28, 21], ink, 4);
    slab(pen, [-19, 9, 36, 14], ink, 5);
    for (const x of [-12, -3, 6]) slab(pen, [x, 15, 5, 4], yellow, 1);
    oval(pen, 21, 17, 2, [8, 5, 2][spin], ink);
    oval(pen, -1, -5, 43, 18, ink);
    oval(pen, -1, -5.5, 41.5, 16.5, shade(purple, -0.3));
    oval(pen, -4, -11, 31, 7, purple);
    for (const x of [-22, 20]) line(pen, [x, -19, x - 2, -5, x, 8], faded(ink, 0.5), 2);
    polygon(pen, [-9, -11, 7, -11, -1, 4], white);
  },
  tank(pen, spin) {
    line(pen, [-2, -10, -16, -24], ink, 6);
    slab(pen, [-11, -16, 26, 14], shade(ARMOUR, 0.2), 7);
    polygon(pen, [-31, 6, -22, -6, 24, -6, 30, 6], ARMOUR);
    slab(pen, [-20, -3, 42, 3], red);
    treads(pen, spin);
  },
  battery(pen, spin) {
    for (const angle of [-0.75, -0.3, 0.15]) placed(pen, 0, 0, angle, () => line(pen, [0, 0, 0, -25], ink, 4.5));
    disc(pen, 0, 2, 15, shade(red, -0.25));
    disc(pen, -3, -2, 9, red);
    polygon(pen, [-28, 19, -20, 3, 20, 3, 28, 19], slate);
    polygon(pen, [8, 19, 6, 3, 20, 3, 28, 19], shade(slate, -0.3));
    slab(pen, [-15, 8, 16, 4], ink, 2);
    line(pen, [19, 3, 21, -9], ink, 2);
    oval(pen, 21, -11, [6, 4, 1.5][spin], 3, white);
  },
};

export function paintMothership(pen: Pen, health: number, open: boolean): void {
  for (const side of [-1, 1]) {
    polygon(pen, [0, 40 * side, 70, 92 * side, 112, 92 * side, 90, 30 * side], shade(red, -0.35));
    slab(pen, [70, 34 * side - 13, 56, 26], ink, 8);
    oval(pen, 128, 34 * side, 12, 9, orange);
    line(pen, [-60, 46 * side, -106, 46 * side], ink, 8);
  }
  slab(pen, [-108, -72, 214, 144], ink, 62);
  slab(pen, [-105, -69, 208, 138], ARMOUR, 60);
  slab(pen, [-78, -62, 156, 34], shade(ARMOUR, 0.22), 24);
  slab(pen, [-70, -13, 170, 26], shade(ARMOUR, -0.4), 8);
  for (let light = 0; light < HEALTH; light++) disc(pen, -42 + 29 * light, 0, 8, light < health ? red : ink);
  for (let port = 0; port < 6; port++) slab(pen, [-52 + 21 * port, 36, 12, 6], yellow, 2);
  for (const [x, y] of [
    [-30, -48],
    [52, 52],
    [40, -40],
    [-62, 26],
  ].slice(0, HEALTH - health)) {
    line(pen, [x - 14, y - 6, x - 4, y + 4, x + 2, y - 5, x + 15, y + 5], orange, 3);
  }
  disc(pen, CORE_AT, 0, 30, ink);
  if (open) {
    for (const [radius, colour] of [
      [24, success],
      [19, go],
      [10, white],
    ] as const)
      disc(pen, CORE_AT, 0, radius, colour);
  }
  // The shield's two leaves part, so that an opening does not show by colour alone.
  for (const side of [-1, 1]) {
    placed(pen, CORE_AT + (open ? 12 : 0), side * (open ? 28 : 1), open ? 0.5 * side : 0, () => {
      pen.beginPath();
      pen.arc(0, 0, 27, 0, Math.PI, side < 0);
      fill(pen, side < 0 ? steel : shade(steel, -0.25));
    });
  }
}

export function paintCrate(pen: Pen): void {
  line(pen, [-19, -14, -8, 6, 0, -14, 8, 6, 19, -14], ink, 1);
  for (const [across, colour] of [
    [21, success],
    [12, white],
    [4, success],
  ] as const) {
    pen.beginPath();
    pen.ellipse(0, -13, across, 17, 0, Math.PI, 0);
    fill(pen, colour);
  }
  slab(pen, [-13, 4, 26, 22], shade(wood, -0.45), 3);
  slab(pen, [-11, 6, 22, 18], wood, 2);
  for (const x of [-6, 0, 6]) slab(pen, [x - 2, 9, 4, 12], ink, 2);
}

export function paintBomb(pen: Pen): void {
  polygon(pen, [-3, 0, -13, -6, -13, 6], yellow);
  oval(pen, 1, 0, 9, 5.5, ink);
  line(pen, [3, -4, 3, 4], yellow, 2);
}

export function paintShot(pen: Pen): void {
  line(pen, [-9, 0, 7, 0], shade(orange, -0.3), 5.5);
  line(pen, [-8, 0, 7, 0], shade(yellow, 0.6), 3);
}

/** Dark, red and white, so that it stands out from any sky. */
export function paintBullet(pen: Pen): void {
  for (const [radius, colour] of [
    [7.5, ink],
    [6.2, red],
    [3, white],
  ] as const)
    disc(pen, 0, 0, radius, colour);
}

/** A ring that closes on a gun that is about to fire. */
export function paintWindUp(pen: Pen, share: number): void {
  disc(pen, 0, 0, 17 - 10 * share, faded(red, 0.15 + 0.5 * share));
  stroke(pen, faded(white, 0.4 + 0.6 * share), 2);
}

export function paintShield(pen: Pen): void {
  oval(pen, -6, -2, 56, 36, faded(glass, 0.3));
  stroke(pen, white, 2.5);
}

/** Where a bomb would land. */
export function paintSight(pen: Pen): void {
  for (const [colour, width] of [
    [ink, 5],
    [white, 2.5],
  ] as const)
    line(pen, [-9, 9, 0, 1, 9, 9], colour, width);
}

/** It swells and cools from orange to smoke. It is never white, and fades smoothly, so that it does not flash. */
export function paintBlast(pen: Pen, radius: number, share: number): void {
  const grown = Math.sqrt(0.12 + 0.88 * share);
  const puffs = (size: number, colour: string): void => {
    pen.beginPath();
    for (let puff = 0; puff < 7; puff++) {
      const [x, y] = [Math.cos, Math.sin].map((part) => radius * grown * 0.55 * size * part(0.9 * puff + 0.3));
      pen.moveTo(x, y - 0.1 * radius * share);
      pen.arc(
        x,
        y - 0.1 * radius * share,
        radius * size * grown * (0.42 - 0.2 * share + 0.05 * (puff % 2)),
        0,
        2 * Math.PI,
      );
    }
    fill(pen, colour);
  };
  puffs(1, faded(mix(red, slate, Math.min(1, 1.6 * share)), 0.9 * (1 - share * share)));
  if (share < 0.6) puffs(0.7 - 0.6 * share, mix(orange, red, share));
  if (share < 0.5) disc(pen, 0, 0, radius * grown * (0.42 - 0.7 * share), yellow);
}
