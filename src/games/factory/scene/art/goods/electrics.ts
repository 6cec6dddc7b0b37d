import {
  about,
  ball,
  box,
  cone,
  cylinder,
  painted,
  pair,
  patch,
  rod,
  spot,
  times,
  type Solid,
} from '../../../../../kit/art/solids';
import { PALETTE, shade } from '../../../../../kit/palette';

const { black, ink, red, slate, steel, white, yellow } = PALETTE;

export function lamp(colour: string): Solid[] {
  return [
    cylinder('z', [-0.08, 0], 0.14, [0, 0.05], colour),
    rod([-0.08, 0, 0.07], [-0.21, 0, 0.34], 0.022, black),
    rod([-0.21, 0, 0.34], [0.06, 0, 0.54], 0.022, black),
    ball([0.11, 0, 0.33], 0.075, shade(yellow, 0.5)),
    cone([0.11, 0], [0.155, 0.05], [0.38, 0.56], colour),
  ];
}

export function circuit(colour: string): Solid[] {
  const tracks = times(3, (index) => patch([-0.05, 0.2], about(0.012, 0.08 * (index - 1)), shade(yellow, 0.3)));
  return [
    painted(
      box(about(0.25), about(0.17), [0.01, 0.04], shade(colour, -0.15)),
      '+z',
      ...tracks,
      patch([0.2, 0.25], about(0.12), yellow),
    ),
    box([-0.19, -0.02], [-0.04, 0.12], [0.04, 0.075], ink),
    ...[steel, red].map((part, index) => cylinder('z', [0.11 * index - 0.17, -0.11], 0.035, [0.04, 0.1], part)),
  ];
}

/** Faced front and back, so that a stack shows what it is from every direction. */
export function robot(colour: string): Solid[] {
  const face = [patch(about(0.085), [0.38, 0.47], ink), ...pair((side) => spot([0.043 * side, 0.425], 0.028, white))];
  const chest = [patch(about(0.06), [0.19, 0.28], white), spot([0, 0.235], 0.028, red)];
  return [
    ...pair((side) => [
      box([-0.05, 0.07], about(0.04, 0.06 * side), [0, 0.13], slate),
      rod([0, 0.15 * side, 0.29], [0.05, 0.17 * side, 0.17], 0.032, slate),
    ]).flat(),
    painted(box(about(0.08), about(0.115), [0.13, 0.32], colour), 'x', ...chest),
    painted(box(about(0.08), about(0.1), [0.345, 0.5], colour), 'x', ...face),
    rod([0, 0, 0.51], [0, 0, 0.56], 0.01, black),
    ball([0, 0, 0.59], 0.03, red),
  ];
}
