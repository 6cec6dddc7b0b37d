import {
  about,
  box,
  circle,
  painted,
  patch,
  prism,
  times,
  type Decal,
  type Solid,
  type Vec2,
} from '../../../../../kit/art/solids';
import { PALETTE, shade } from '../../../../../kit/palette';
import { controls, hazardStripe, spray, vented, type Build } from './fittings';

const { ink, orange, red, slate, steel, white, wood, yellow } = PALETTE;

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

export const saw: Build = (phase) => [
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
        box([-0.3, 0.46], about(0.36, 0.42 - 0.8 * phase), [0.75, 0.8], wood),
        ...spray([0.3, -0.3, 0.85], phase, shade(wood, 0.4)),
      ]),
];
