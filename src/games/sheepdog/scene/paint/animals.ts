/** The animals from above, in metres, each facing east from its middle. */
import { SHADOW, disc, line, oval, placed, polygon, type Pen } from '../../../../kit/art/pen';
import { PALETTE, mix, shade } from '../../../../kit/palette';
import { LIMB_LENGTHS, TRUNK } from '../../model/bounds';
import type { DogPlan, LimbName } from '../../model/level';

const { black, ink, red, white, plaster, steel } = PALETTE;
const WOOL_SHADE = mix(plaster, steel, 0.55);
const COAT = shade(black, -0.25);
export const DEGREE = Math.PI / 180;

/** The light comes from the top left, whichever way an animal faces. */
export function paintShadow(pen: Pen, angle: number, along: number, across: number, lift: number = 0): void {
  placed(pen, 0.07 + lift, 0.11 + lift, angle, () => oval(pen, 0, 0, along, across, SHADOW));
}

/** `gait` runs from 0 to 1 over a stride. A sheep that eats has its head down, and so further out. */
export function paintSheep(pen: Pen, angle: number, gait: number | 'standing' | 'eating'): void {
  const swing = typeof gait === 'number' ? Math.sin(2 * Math.PI * gait + 0.8) : 0;
  placed(pen, 0, 0, angle, () => {
    for (const [x, side] of [0.17, -0.22].flatMap((at) => [
      [at, 1],
      [at, -1],
    ])) {
      oval(pen, x + 0.15 * swing * side * Math.sign(x), 0.27 * side, 0.11, 0.055, black);
    }
    disc(pen, -0.42, 0.05 * swing, 0.08, WOOL_SHADE);
  });
  for (const [colour, drop, size] of [
    [WOOL_SHADE, 0.02, 0.16],
    [white, -0.02, 0.135],
  ] as const) {
    placed(pen, drop, drop, angle, () => {
      for (let curl = 0; curl < 9; curl++) {
        disc(pen, -0.07 + 0.22 * Math.cos(0.7 * curl), 0.16 * Math.sin(0.7 * curl), size, colour);
      }
      oval(pen, -0.07, 0, 0.24, 0.18, colour);
    });
  }
  placed(pen, 0, 0, angle, () => {
    for (const [x, y] of [
      [-0.2, 0.07],
      [-0.05, -0.1],
      [0.02, 0.1],
    ])
      disc(pen, x, y, 0.035, plaster);
    placed(pen, gait === 'eating' ? 0.3 : 0.25, 0, 0.15 * swing, () => {
      for (const side of [1, -1]) placed(pen, 0.02, 0.15 * side, 0.4 * side, () => oval(pen, 0, 0, 0.05, 0.1, black));
      oval(pen, 0.09, 0, 0.17, 0.115, black);
      disc(pen, -0.04, 0, 0.095, white);
      if (gait !== 'eating') for (const side of [1, -1]) disc(pen, 0.13, 0.062 * side, 0.026, white);
    });
  });
}

/** Degrees from the nose at which each limb lies, before the designer turns it. */
const REST: Readonly<Record<LimbName, number>> = {
  hindLeft: 205,
  hindRight: 155,
  frontLeft: -28,
  frontRight: 28,
  tail: 180,
  head: 0,
};

function paintHead(pen: Pen): void {
  oval(pen, 0.12, 0, 0.18, 0.15, COAT);
  oval(pen, 0.28, 0, 0.13, 0.072, white);
  line(pen, [0.03, 0, 0.25, 0], white, 0.055);
  disc(pen, 0.385, 0, 0.035, ink);
  for (const side of [1, -1]) {
    polygon(pen, [0.12, 0.11 * side, -0.05, 0.25 * side, -0.03, 0.07 * side], black);
    disc(pen, 0.2, 0.08 * side, 0.024, PALETTE.wood);
  }
}

function paintLimb(pen: Pen, { limbs }: DogPlan, name: LimbName, stretch: number): void {
  const { x, y, rotation, size } = limbs[name];
  const wag = name === 'tail' ? 22 * stretch : 0;
  placed(pen, x, y, (REST[name] + rotation + wag) * DEGREE, () => {
    pen.scale(size, size);
    if (name === 'head') return paintHead(pen);
    if (name === 'tail') {
      oval(pen, 0.16, 0, 0.2, 0.07, COAT);
      return oval(pen, 0.29, 0, 0.07, 0.048, white);
    }
    const reach = (LIMB_LENGTHS[name] - 0.06) * (0.62 + 0.38 * stretch);
    line(pen, [0, 0, reach, 0], COAT, 0.11);
    disc(pen, reach, 0, 0.06, white);
  });
}

/** `leap` runs from 0 to 1, with the dog at full stretch half way. A dog at rest has none. */
export function paintDog(pen: Pen, dog: DogPlan, angle: number, leap?: number): void {
  const stretch = leap === undefined ? 0 : -Math.cos(2 * Math.PI * leap);
  const lift = leap === undefined ? 0 : 0.08 * Math.sin(Math.PI * leap);
  pen.save();
  pen.scale(dog.size, dog.size);
  paintShadow(pen, angle, 0.58, 0.24, lift);
  placed(pen, 0, -lift, angle, () => {
    for (const name of ['hindLeft', 'hindRight', 'frontLeft', 'frontRight', 'tail'] as const)
      paintLimb(pen, dog, name, stretch);
    oval(pen, 0, 0, TRUNK, 0.21 - 0.015 * stretch, COAT);
    oval(pen, -0.1, -0.04, 0.24, 0.08, shade(black, 0.08));
    oval(pen, 0.25, 0, 0.14, 0.19, white);
    oval(pen, 0.33, 0, 0.08, 0.165, red);
    paintLimb(pen, dog, 'head', stretch);
  });
  pen.restore();
}

/** The sign over a frightened sheep. */
export function paintAlarm(pen: Pen): void {
  for (const [colour, width] of [
    [ink, 0.17],
    [PALETTE.yellow, 0.1],
  ] as const) {
    line(pen, [0, -0.24, 0, -0.02], colour, width);
    disc(pen, 0, 0.17, width / 2 + 0.01, colour);
  }
}
