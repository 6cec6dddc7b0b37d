/** One unit of each part, lying as it does in a stack. */
import {
  about,
  banded,
  box,
  cylinder,
  oblong,
  painted,
  pair,
  patch,
  prism,
  rod,
  spot,
  type Solid,
} from '../../../../kit/art/solids';
import { PALETTE, shade } from '../../../../kit/palette';
import type { PartShape } from '../../model/format/looks';
import { circuit, lamp, robot } from './goods/electrics';
import { gear, pan } from './goods/metalware';
import { bottle, bulb, drum, pouch, sack } from './goods/containers';
import { birdhouse, chair, plank, table } from './goods/woodwork';

export interface Shape {
  /** Tiles that one unit takes in a stack, along x, y and z. */
  size: readonly [number, number, number];
  /** The least scale at which it can still be told for what it is, if it needs more than most. */
  smallest?: number;
  solids: (colour: string) => Solid[];
}

const { black, steel, white, yellow } = PALETTE;

function carton(colour: string): Solid[] {
  const tape = shade(colour, 0.55);
  const sealed = painted(
    box(about(0.17), about(0.17), [0, 0.27], colour),
    '+z',
    patch(about(0.17), about(0.035), tape),
  );
  const labelled = painted(sealed, 'y', patch([0.01, 0.12], [0.05, 0.12], white));
  return [painted(labelled, 'x', patch(about(0.035), [0.15, 0.27], tape))];
}

function sheet(colour: string): Solid[] {
  const grain = [-0.26, -0.04, 0.2].map((y, index) =>
    patch(about(0.3, 0.12 * (index - 1)), about(0.012, y), shade(colour, -0.12)),
  );
  const board = banded(box(about(0.52), about(0.42), [0, 0.06], colour), [0, 0.02], shade(colour, -0.3));
  return [painted(board, '+z', ...grain)];
}

function deck(colour: string): Solid[] {
  const end = [
    [0.3, -0.14],
    [0.4, -0.11],
    [0.45, -0.04],
    [0.45, 0.04],
    [0.4, 0.11],
    [0.3, 0.14],
  ] as const;
  const outline = [...end, ...end.map(([x, y]) => [-x, -y] as const)];
  const bolts = pair((side) => spot([0.27 * side, 0], 0.035, black));
  return [
    painted(
      prism('z', outline, [0.015, 0.065], PALETTE.wood),
      '+z',
      { outline, colour },
      patch(about(0.2), about(0.025), white),
      ...bolts,
    ),
  ];
}

function disc(colour: string, radius: number, height: number, rings: [radius: number, colour: string][]): Solid[] {
  const spots = rings.map(([size, paint]) => spot([0, 0], size, paint));
  return [painted(cylinder('z', [0, 0], radius, [height * 0.2, height], colour), '+z', ...spots)];
}

function dumbbell(colour: string): Solid[] {
  const weights = pair((side) => cylinder('x', [0, 0.12], 0.12, about(0.05, 0.17 * side), colour));
  return [
    cylinder('x', [0, 0.12], 0.035, about(0.12), steel),
    ...weights.map((weight) => painted(weight, 'x', spot([0, 0.12], 0.04, steel))),
  ];
}

/** Faced on two sides, so that a stack shows what it is from every direction. */
function enclosure(colour: string, fitted: boolean): Solid[] {
  const openings = (
    [
      [0.13, 0.095],
      [0.32, 0.06],
    ] as const
  ).flatMap(([z, radius]) =>
    fitted
      ? [spot([0, z], radius, steel), spot([0, z], radius * 0.75, black), spot([0, z], radius * 0.3, yellow)]
      : [spot([0, z], radius, shade(colour, -0.65))],
  );
  return [painted(painted(box(about(0.14), about(0.14), [0, 0.42], colour), 'x', ...openings), 'y', ...openings)];
}

function battery(colour: string): Solid[] {
  const terminals = [spot([-0.1, 0], 0.04, PALETTE.red), spot([0.1, 0], 0.04, steel)];
  const casing = banded(box(about(0.17), about(0.11), [0, 0.2], colour), [0.15, 0.2], black);
  const marked = painted(
    casing,
    'y',
    patch(about(0.06), about(0.015, 0.08), white),
    patch(about(0.015), about(0.05, 0.08), white),
  );
  return [painted(marked, '+z', { outline: oblong(about(0.17), about(0.11)), colour: black }, ...terminals)];
}

/** A scooter's footboard and steering column, which is short until the handlebar goes on. */
function frame(colour: string, lift: number, column: number): Solid[] {
  return [
    painted(
      box([-0.26, 0.2], about(0.08), [lift, lift + 0.06], colour),
      '+z',
      patch([-0.2, 0.12], about(0.04), shade(colour, -0.4)),
    ),
    rod([0.22, 0, lift + 0.04], [0.29, 0, lift + 0.16], 0.035, colour),
    rod([0.29, 0, lift + 0.16], [0.26, 0, column], 0.03, colour),
  ];
}

function wheels(): Solid[] {
  return pair((side) =>
    painted(
      cylinder('y', [0.33 * side, 0.095], 0.095, about(0.035), black),
      'y',
      spot([0.33 * side, 0.095], 0.045, steel),
    ),
  );
}

function scooter(colour: string): Solid[] {
  return [...wheels(), ...frame(colour, 0.07, 0.54), rod([0.26, -0.12, 0.56], [0.26, 0.12, 0.56], 0.025, black)];
}

export const SHAPES: Record<PartShape, Shape> = {
  box: { size: [0.37, 0.37, 0.27], solids: carton },
  sheet: { size: [1.06, 0.86, 0.06], solids: sheet },
  deck: { size: [0.94, 0.32, 0.075], solids: deck },
  bar: {
    size: [0.94, 0.15, 0.12],
    solids: (colour) => [
      painted(cylinder('x', [0, 0.06], 0.06, about(0.45), colour), 'x', spot([0, 0.06], 0.045, shade(colour, 0.5))),
    ],
  },
  plate: {
    size: [0.37, 0.37, 0.08],
    solids: (colour) =>
      disc(colour, 0.17, 0.08, [
        [0.12, shade(colour, -0.2)],
        [0.045, steel],
      ]),
  },
  dumbbell: { size: [0.5, 0.27, 0.22], solids: dumbbell },
  cabinet: { size: [0.33, 0.33, 0.42], solids: (colour) => enclosure(colour, false) },
  driver: {
    size: [0.35, 0.35, 0.12],
    solids: (colour) =>
      disc(colour, 0.16, 0.12, [
        [0.135, steel],
        [0.11, black],
        [0.045, yellow],
      ]),
  },
  speaker: { size: [0.33, 0.33, 0.42], solids: (colour) => enclosure(colour, true) },
  wheel: {
    size: [0.38, 0.38, 0.13],
    solids: (colour) =>
      disc(colour, 0.175, 0.13, [
        [0.095, white],
        [0.04, PALETTE.slate],
      ]),
  },
  frame: { size: [0.66, 0.22, 0.17], solids: (colour) => frame(colour, 0, 0.3) },
  battery: { size: [0.38, 0.26, 0.2], solids: battery },
  chassis: { size: [0.88, 0.24, 0.24], solids: (colour) => [...wheels(), ...frame(colour, 0.07, 0.38)] },
  scooter: { size: [0.88, 0.27, 0.3], solids: scooter },
  plank: { size: [0.96, 0.27, 0.08], smallest: 0.7, solids: plank },
  birdhouse: { size: [0.42, 0.42, 0.48], smallest: 0.9, solids: birdhouse },
  disc: {
    size: [0.5, 0.5, 0.05],
    smallest: 0.7,
    solids: (colour) =>
      disc(shade(colour, -0.15), 0.23, 0.05, [
        [0.21, shade(colour, 0.3)],
        [0.14, colour],
        [0.12, shade(colour, 0.3)],
      ]),
  },
  pan: { size: [0.76, 0.48, 0.11], smallest: 0.75, solids: pan },
  sack: { size: [0.64, 0.46, 0.19], smallest: 0.85, solids: sack },
  pouch: { size: [0.29, 0.29, 0.38], smallest: 0.75, solids: pouch },
  bulb: { size: [0.29, 0.29, 0.36], smallest: 0.75, solids: bulb },
  lamp: { size: [0.54, 0.36, 0.56], smallest: 0.9, solids: lamp },
  drum: { size: [0.38, 0.38, 0.45], smallest: 0.7, solids: drum },
  bottle: { size: [0.23, 0.23, 0.44], smallest: 0.95, solids: bottle },
  gear: { size: [0.5, 0.5, 0.1], smallest: 0.9, solids: gear },
  circuit: { size: [0.54, 0.38, 0.09], smallest: 0.7, solids: circuit },
  robot: { size: [0.28, 0.38, 0.6], smallest: 1, solids: robot },
  chair: { size: [0.38, 0.38, 0.56], smallest: 0.9, solids: chair },
  table: { size: [0.84, 0.56, 0.4], smallest: 0.65, solids: table },
};
