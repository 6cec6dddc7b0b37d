/** Machines stand within 1.2 tiles of x and 1.6 of y, and are worked from +x. */
import {
  about,
  ball,
  banded,
  box,
  circle,
  cylinder,
  painted,
  pair,
  patch,
  prism,
  rod,
  spot,
  times,
  type Decal,
  type Prism,
  type Solid,
  type Vec2,
  type Vec3,
} from '../../../../kit/art/solids';
import { PALETTE, shade } from '../../../../kit/palette';
import type { MachineLook } from '../../model/format/looks';

/** `phase` runs from 0 to 1 through a stroke, and is `undefined` at rest. `stock` is the workpiece's colour. */
type Build = (phase: number | undefined, stock: string) => Solid[];

export interface MachineBody {
  solids: Build;
  /** Where its signal lamp stands. */
  lamp: Vec3;
  /** The paint of the floor round it. */
  zone: string;
}

const { black, blue, card, ink, go, orange, purple, red, slate, steel, teal, white, wood, yellow } = PALETTE;

/** From 0 up to 1 and back, over a phase. */
function stroke(phase: number | undefined): number {
  return (1 - Math.cos(2 * Math.PI * (phase ?? 0))) / 2;
}

function hazardStripe(half: number, z: number): Decal[] {
  const dashes = times(5, (index) => patch(about(half / 11, ((index - 2) * half) / 2.6), about(0.05, z), ink));
  return [patch(about(half), about(0.05, z), yellow), ...dashes];
}

function vented(solid: Prism, z: number): Prism {
  const slats = times(3, (index) => patch(about(0.22), about(0.02, z + 0.09 * index), shade(solid.colour, -0.4)));
  return painted(painted(solid, 'y', ...slats), '-x', ...slats);
}

function controls(y: number, z: number): Decal[] {
  return [
    patch(about(0.2, y), about(0.1, z), ink),
    patch(about(0.09, y - 0.07), about(0.05, z), go),
    spot([y + 0.11, z], 0.045, red),
  ];
}

function legs(x: number, y: number, top: number, colour: string): Solid[] {
  return pair((end) => pair((side) => box(about(0.045, x * end), about(0.045, y * side), [0, top], colour))).flat();
}

/** Bits thrown from a point: sparks or sawdust. */
function spray([x, y, z]: Vec3, phase: number, colour: string): Solid[] {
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

const press: Build = (phase, stock) => {
  const ram = 1.14 - 0.34 * stroke(phase);
  return [
    painted(
      vented(box(about(0.55), about(0.68), [0, 0.52], shade(teal, -0.12)), 0.16),
      '+x',
      ...hazardStripe(0.62, 0.13),
    ),
    ...pair((side) => box([-0.45, 0.1], about(0.12, 0.53 * side), [0.52, 1.42], teal)),
    box([-0.3, 0.4], about(0.34), [0.52, 0.64], steel),
    ...(phase === undefined ? [] : [cylinder('z', [0.08, 0], 0.22, [0.64, 0.78], stock)]),
    box([-0.22, 0.34], about(0.3), [ram, ram + 0.15], steel),
    cylinder('z', [0.05, 0], 0.11, [ram + 0.15, 1.42], white),
    painted(vented(box([-0.52, 0.38], about(0.68), [1.42, 1.9], teal), 1.56), '+x', ...controls(0.32, 1.66)),
    cylinder('z', [-0.08, 0.1], 0.22, [1.9, 2.06], slate),
  ];
};

function sawBlade(turn: number): Solid[] {
  const centre: Vec2 = [0.05, 0.84];
  const onBlade = (angle: number, radius: number): Vec2 => [
    centre[0] + radius * Math.cos(angle),
    centre[1] + radius * Math.sin(angle),
  ];
  const teeth = times(28, (index) => onBlade(((index + 2 * turn) * Math.PI) / 14, index % 2 ? 0.4 : 0.5));
  const aboveTable = (outline: Vec2[]): Vec2[] => outline.map(([y, z]) => [y, Math.max(z, 0.78)]);
  const blade = prism('x', circle(centre, 0.07), about(0.012, 0.08), slate);
  const faces: Decal[] = [
    { outline: aboveTable(teeth), colour: slate },
    { outline: aboveTable(circle(centre, 0.38)), colour: white },
    { outline: aboveTable(circle(centre, 0.13)), colour: red },
  ];
  // A toothed disc is not convex, so it is paint on a small hub whose bounds are the whole blade's.
  const hub = painted(blade, 'x', ...faces);
  const bounds = box(about(0.012, 0.08), about(0.5, centre[0]), [0.8, 1.34], slate);
  return [{ ...hub, min: bounds.min, max: bounds.max }];
}

const saw: Build = (phase, stock) => [
  painted(
    vented(box(about(0.42), about(0.56), [0, 0.66], orange), 0.25),
    '+x',
    ...controls(0.26, 0.45),
    ...hazardStripe(0.5, 0.1),
  ),
  painted(box(about(0.56), about(0.8), [0.66, 0.75], steel), '+z', patch(about(0.03, 0.08), about(0.6), ink)),
  box([-0.4, -0.33], about(0.8), [0.75, 0.88], yellow),
  ...sawBlade((phase ?? 0) * 3),
  box([-0.56, -0.44], [-0.74, -0.6], [0.75, 1.45], slate),
  ...(phase === undefined
    ? []
    : [
        box([-0.3, 0.46], about(0.36, 0.42 - 0.8 * phase), [0.75, 0.8], stock),
        ...spray([0.3, -0.3, 0.85], phase, shade(wood, 0.4)),
      ]),
];

const bench: Build = (phase, stock) => {
  const tools = [yellow, white, red, steel, yellow].flatMap((colour, index) => [
    patch(about(0.025, 0.27 * (index - 2)), [1.05 + 0.07 * (index % 2), 1.42], colour),
    patch(about(index % 2 ? 0.05 : 0.085, 0.27 * (index - 2)), [1.36, 1.44], index % 2 ? colour : steel),
  ]);
  const driver = 1.02 + 0.18 * stroke(phase);
  const job = [
    box([0, 0.36], about(0.3), [0.76, 0.92], stock),
    rod([0.18, 0, driver], [0.18, 0, driver + 0.2], 0.06, yellow),
    rod([0.18, 0, driver - 0.12], [0.18, 0, driver - 0.06], 0.02, ink),
  ];
  return [
    ...legs(0.42, 0.7, 0.66, slate),
    painted(
      box([-0.35, 0.45], [0.15, 0.64], [0.16, 0.66], red),
      '+x',
      ...times(3, (index) => patch([0.26, 0.53], about(0.015, 0.27 + 0.15 * index), white)),
    ),
    painted(box(about(0.52), about(0.8), [0.66, 0.76], wood), '+z', patch([-0.1, 0.44], about(0.42), shade(teal, 0.2))),
    painted(box([-0.52, -0.45], about(0.78), [0.76, 1.56], purple), 'x', ...tools),
    ...[blue, yellow].map((colour, index) =>
      box([-0.4, -0.18], about(0.11, -0.62 + 0.26 * index), [0.76, 0.88], colour),
    ),
    ...(phase === undefined ? [] : job),
  ];
};

const welder: Build = (phase, stock) => {
  const tip: Vec3 = [0.2, -0.05 + 0.4 * stroke(phase), phase === undefined ? 1.15 : 0.92];
  const elbow: Vec3 = [-0.15, 0.1, 1.62];
  const wrist: Vec3 = [tip[0], tip[1], tip[2] + 0.3];
  const arc = [
    cylinder('y', [0.2, 0.78], 0.08, [-0.15, 0.5], stock),
    ball(tip, ((phase ?? 0) * 6) % 2 < 1 ? 0.14 : 0.09, '#d9f4ff'),
    ...spray(tip, phase ?? 0, yellow),
  ];
  return [
    painted(vented(box(about(0.52), [-0.35, 0.78], [0, 0.6], blue), 0.22), '+x', ...controls(0.42, 0.38)),
    box(about(0.56), [-0.38, 0.8], [0.6, 0.7], slate),
    cylinder('z', [-0.33, 0.15], 0.17, [0.7, 0.95], orange),
    rod([-0.33, 0.15, 1], elbow, 0.09, orange),
    rod(elbow, wrist, 0.075, orange),
    ball(elbow, 0.12, black),
    rod(wrist, tip, 0.035, black),
    ...[red, PALETTE.success].flatMap((colour, index) => [
      cylinder('z', [0.36 * index - 0.3, -0.6], 0.16, [0, 1], colour),
      ball([0.36 * index - 0.3, -0.6, 1.06], 0.09, steel),
    ]),
    ...(phase === undefined ? [] : arc),
  ];
};

const packer: Build = (phase, stock) => {
  const shift = phase ?? 0;
  const rollers = times(7, (index) =>
    patch(about(0.3), about(0.02, -0.76 + 0.22 * (index + ((shift * 3) % 1))), slate),
  );
  const curtain = times(4, (index) => patch(about(0.06, 0.15 * (index - 1.5)), [0.62, 1.12], ink));
  const hood = banded(box(about(0.5), about(0.3), [0.62, 1.4], yellow), [1.3, 1.4], shade(yellow, -0.25));
  const flow = [
    box(about(0.16), about(0.12, -0.7 + 0.28 * shift), [0.62, 0.8], steel),
    painted(
      box(about(0.2), about(0.14, 0.44 + 0.26 * shift), [0.62, 0.92], stock),
      '+z',
      patch(about(0.04), about(0.14, 0.44 + 0.26 * shift), card),
    ),
  ];
  return [
    ...legs(0.34, 0.7, 0.48, slate),
    box(about(0.44), about(0.28), [0, 0.48], slate),
    painted(banded(box(about(0.4), about(0.8), [0.48, 0.62], black), [0.5, 0.58], steel), '+z', ...rollers),
    painted(painted(hood, 'y', ...curtain), '+x', ...controls(0, 1.05)),
    painted(cylinder('x', [0.06, 1.58], 0.18, about(0.09, 0.15), card), 'x', spot([0.06, 1.58], 0.08, white)),
    ...(phase === undefined ? [] : flow),
  ];
};

export const MACHINE_BODIES: Record<MachineLook, MachineBody> = {
  press: { solids: press, lamp: [-0.2, -0.5, 1.9], zone: teal },
  saw: { solids: saw, lamp: [-0.5, -0.67, 1.45], zone: teal },
  bench: { solids: bench, lamp: [-0.48, -0.68, 1.56], zone: purple },
  welder: { solids: welder, lamp: [-0.42, 0.68, 0.7], zone: blue },
  packer: { solids: packer, lamp: [-0.32, -0.14, 1.4], zone: purple },
};
