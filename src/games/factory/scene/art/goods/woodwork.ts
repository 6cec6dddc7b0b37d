import {
  about,
  banded,
  box,
  painted,
  pair,
  patch,
  prism,
  spot,
  type Decal,
  type Solid,
} from '../../../../../kit/art/solids';
import { PALETTE, shade } from '../../../../../kit/palette';
import { legs } from '../machines/fittings';

const { ink, red, slate, white } = PALETTE;

export function plank(colour: string): Solid[] {
  const grain = shade(colour, -0.18);
  const board = banded(box(about(0.46), about(0.11), [0, 0.08], colour), [0, 0.02], shade(colour, -0.35));
  return [
    painted(
      board,
      '+z',
      patch([-0.4, 0.1], about(0.01, 0.05), grain),
      patch([-0.15, 0.4], about(0.01, -0.04), grain),
      spot([0.25, 0.04], 0.028, grain),
    ),
  ];
}

/** Holed on every side, so that it shows what it is from every direction. */
export function birdhouse(colour: string): Solid[] {
  const hole = (z: number): Decal[] => [spot([0, z], 0.075, white), spot([0, z], 0.055, ink)];
  const walls = prism(
    'x',
    [
      [-0.14, 0.03],
      [0.14, 0.03],
      [0.14, 0.29],
      [0, 0.43],
      [-0.14, 0.29],
    ],
    about(0.14),
    colour,
  );
  const tiles = colour === red ? slate : red;
  const roof = [
    prism(
      'x',
      [
        [0, 0.43],
        [0.19, 0.24],
        [0.19, 0.29],
        [0, 0.48],
      ],
      about(0.17),
      tiles,
    ),
    prism(
      'x',
      [
        [0, 0.48],
        [-0.19, 0.29],
        [-0.19, 0.24],
        [0, 0.43],
      ],
      about(0.17),
      tiles,
    ),
  ];
  return [
    box(about(0.19), about(0.17), [0, 0.03], PALETTE.timber),
    painted(painted(walls, 'x', ...hole(0.22)), 'y', ...hole(0.12)),
    // The eaves hang below the gable, but are to be painted after it.
    ...roof.map((slope): Solid => ({ ...slope, min: [slope.min[0], slope.min[1], 0.43] })),
  ];
}

export function chair(colour: string): Solid[] {
  const frame = shade(colour, -0.2);
  return [
    ...legs(0.13, 0.13, 0.24, frame, 0.025),
    box(about(0.17), about(0.17), [0.24, 0.29], colour),
    ...pair((side) => box([-0.17, -0.12], about(0.025, 0.135 * side), [0.29, 0.44], frame)),
    box([-0.17, -0.12], about(0.17), [0.44, 0.6], colour),
  ];
}

export function table(colour: string): Solid[] {
  const joints = pair((side) => patch(about(0.39), about(0.007, 0.085 * side), shade(colour, -0.18)));
  return [
    ...legs(0.33, 0.19, 0.34, shade(colour, -0.2), 0.03),
    painted(box(about(0.39), about(0.25), [0.34, 0.4], colour), '+z', ...joints),
  ];
}
