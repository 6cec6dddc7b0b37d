import {
  about,
  ball,
  box,
  cone,
  cylinder,
  painted,
  patch,
  prism,
  spot,
  loft,
  pair,
  type Vec2,
  type Decal,
  type Solid,
} from '../../../../../kit/art/solids';
import { PALETTE, mix, shade } from '../../../../../kit/palette';

const { bark, black, plaster, white } = PALETTE;

/** A stack of round bands, each given by its top, its radius there and its colour. */
function turned(radius: number, ...bands: [top: number, radius: number, colour: string][]): Solid[] {
  return bands.map(([top, upper, colour], index) => {
    const [bottom, lower] = index > 0 ? bands[index - 1] : [0, radius];
    return cone([0, 0], [lower, upper], [bottom, top], colour);
  });
}

/** A plump jute sack on its side, tied at the neck. Its stripes show the part's colour. */
export function sack(colour: string): Solid[] {
  const jute = mix(plaster, colour, 0.3);
  const outline: Vec2[] = [
    [-0.29, -0.2],
    [-0.05, -0.22],
    [0.12, -0.18],
    [0.21, -0.04],
    [0.21, 0.04],
    [0.12, 0.18],
    [-0.05, 0.22],
    [-0.29, 0.2],
  ];
  const inner = outline.map(([x, y]): Vec2 => [0.8 * x, 0.75 * y]);
  const stripes = pair((side) => patch([-0.23, 0.09], about(0.02, 0.11 * side), shade(colour, -0.25)));
  return [
    loft(inner, outline, [0, 0.08], shade(jute, -0.12)),
    painted(
      loft(outline, inner, [0.08, 0.19], jute),
      '+z',
      ...stripes,
      spot([-0.06, 0], 0.065, bark),
      patch(about(0.06, -0.06), about(0.008), jute),
    ),
    cylinder('x', [0, 0.09], 0.045, [0.21, 0.24], bark),
    prism(
      'z',
      [
        [0.24, -0.03],
        [0.32, -0.1],
        [0.32, 0.1],
        [0.24, 0.03],
      ],
      [0.06, 0.13],
      jute,
    ),
  ];
}

export function pouch(colour: string): Solid[] {
  const label: Decal[] = [
    patch(about(0.07), [0.05, 0.2], white),
    spot([0, 0.125], 0.05, bark),
    patch(about(0.007), [0.08, 0.17], white),
  ];
  return [
    painted(painted(box(about(0.09), about(0.115), [0, 0.24], colour), 'x', ...label), 'y', ...label),
    prism(
      'y',
      [
        [-0.09, 0.24],
        [0.09, 0.24],
        [0.012, 0.35],
        [-0.012, 0.35],
      ],
      about(0.115),
      colour,
    ),
    box(about(0.015), about(0.125), [0.35, 0.39], shade(colour, -0.45)),
  ];
}

export function drum(colour: string): Solid[] {
  const hoop = shade(colour, -0.35);
  const lid = painted(
    cylinder('z', [0, 0], 0.175, [0.42, 0.45], hoop),
    '+z',
    spot([0, 0], 0.15, colour),
    spot([0.07, 0], 0.04, white),
  );
  return [
    ...turned(
      0.17,
      [0.13, 0.17, colour],
      [0.16, 0.17, hoop],
      [0.28, 0.17, colour],
      [0.31, 0.17, hoop],
      [0.42, 0.17, colour],
    ),
    lid,
  ];
}

export function bottle(colour: string): Solid[] {
  return [
    ...turned(0.085, [0.1, 0.085, colour], [0.18, 0.085, white], [0.28, 0.085, colour], [0.37, 0.035, colour]),
    cylinder('z', [0, 0], 0.045, [0.37, 0.44], colour === black ? white : black),
  ];
}

export function bulb(colour: string): Solid[] {
  const glass = shade(colour, 0.35);
  return [
    ...turned(0.035, [0.03, 0.055, black], [0.11, 0.055, PALETTE.slate], [0.19, 0.1, glass]),
    ball([0, 0, 0.27], 0.125, glass),
  ];
}
