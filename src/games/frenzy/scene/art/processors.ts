/** The six machines, in the order of their work. Each is built at rest and at work. */
import { glyph, memo, model, type Glyph, type Model } from '../../../../kit/art/art';
import {
  about,
  ball,
  banded,
  box,
  cone,
  cylinder,
  dome,
  painted,
  pair,
  patch,
  rod,
  spot,
  type Solid,
} from '../../../../kit/art/solids';
import { PALETTE, shade } from '../../../../kit/palette';
import { write } from '../paint/pen';

const { black, blue, card, glass, go, green, ink, orange, purple, red, steel, teal, white, wood, yellow } = PALETTE;

export const PROCESSOR_COLOURS = [blue, orange, teal, red, purple, green];

type Build = (colour: string, working: boolean) => Solid[];

const plinth = (colour: string): Solid => banded(box(about(0.7), about(0.7), [0, 0.32], black), [0.1, 0.22], colour);

const hopper: Build = (colour, working) => [
  cylinder('z', [0, 0], 0.24, [0.32, 0.6], steel),
  cone([0, 0], [0.26, 0.68], [0.6, 1.15], colour),
  cylinder('z', [0, 0], 0.68, [1.15, 1.32], shade(colour, 0.15)),
  cone([0, 0], [0.56, 0.06], [1.32, working ? 1.42 : 1.66], wood),
];

const furnace: Build = (colour, working) => {
  const fire = [patch(about(0.36), [0.45, 0.92], ink), patch(about(0.28), [0.5, 0.8], working ? yellow : red)];
  return [
    painted(painted(box(about(0.58), about(0.58), [0.32, 1.1], colour), '+y', ...fire), '+x', ...fire),
    cylinder('z', [-0.15, -0.15], 0.2, [1.1, 1.6], steel),
    cylinder('z', [-0.15, -0.15], 0.26, [1.6, 1.7], black),
  ];
};

const press: Build = (colour, working) => [
  ...pair((side) => box(about(0.12, 0.52 * side), about(0.22), [0.32, 1.2], steel)),
  box(about(0.34), about(0.36), [0.32, 0.48], wood),
  box(about(0.34), about(0.34), [working ? 0.48 : 0.9, 1.2], yellow),
  painted(box(about(0.68), about(0.38), [1.2, 1.58], colour), '+y', spot([0.4, 1.39], 0.09, working ? go : white)),
];

const lathe: Build = (colour, working) => [
  painted(box([-0.66, -0.08], about(0.5), [0.32, 1.35], colour), '+y', patch([-0.54, -0.2], [0.85, 1.2], glass)),
  cylinder('x', [0, 0.88], 0.34, [-0.08, 0.08], black),
  cylinder('x', [0, 0.88], working ? 0.12 : 0.19, [0.08, 0.46], working ? yellow : steel),
  box([0.46, 0.68], about(0.24), [0.32, 1.05], colour),
];

const paintTank: Build = (colour, working) => [
  cylinder('z', [-0.08, -0.08], 0.52, [0.32, 1], colour),
  cylinder('z', [-0.08, -0.08], 0.55, [1, 1.1], white),
  dome([-0.08, -0.08, 1.1], 0.48, colour),
  rod([0.56, 0.4, 0.36], [0.56, 0.4, 1.05], 0.06, steel),
  ball([0.56, 0.4, 1.24], working ? 0.2 : 0.13, working ? yellow : steel),
];

const packer: Build = (colour, working) => [
  box([-0.62, -0.28], about(0.55), [0.32, 1.25], colour),
  painted(box([-0.15, 0.55], about(0.38), [0.32, 0.88], card), '+z', patch([-0.15, 0.55], about(0.07), white)),
  cylinder('z', [0.2, 0], 0.12, [working ? 0.88 : 1.12, 1.25], steel),
  box([-0.62, 0.45], about(0.24), [1.25, 1.5], colour),
];

const BUILDS = [hopper, furnace, press, lathe, paintTank, packer];

/** At rest, then at work. */
export const PROCESSOR_MODELS: Model[][] = BUILDS.map((build, index) =>
  [false, true].map((working) =>
    model([plinth(PROCESSOR_COLOURS[index]), ...build(PROCESSOR_COLOURS[index], working)], { scale: 1.12 }),
  ),
);

/** A processor's number on its colour, as it and the trains bound for it wear it. Past the last, a tick. */
export const badges = memo((radius: number): Glyph[] =>
  [...PROCESSOR_COLOURS, white].map((colour, index) =>
    glyph({ x: -radius, y: -radius, width: 2 * radius, height: 2 * radius }, (pen) => {
      pen.scale(radius / 10, radius / 10);
      for (const [size, fill] of [
        [10, ink],
        [8.8, shade(colour, 0.42)],
      ] as const) {
        pen.fillStyle = fill;
        pen.beginPath();
        pen.arc(0, 0, size, 0, 2 * Math.PI);
        pen.fill();
      }
      if (index < PROCESSOR_COLOURS.length) write(pen, String(index + 1), { x: 0, y: 0 }, 14, ink);
      else {
        Object.assign(pen, { lineWidth: 2.4, strokeStyle: ink });
        pen.stroke(new Path2D('M-4.5 0l3 3.5l6-7'));
      }
    }),
  ),
);
