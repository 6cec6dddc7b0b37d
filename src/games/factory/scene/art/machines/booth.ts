import {
  about,
  ball,
  banded,
  box,
  cylinder,
  painted,
  pair,
  patch,
  rod,
  spot,
  times,
  type Vec3,
} from '../../../../../kit/art/solids';
import { PALETTE, shade } from '../../../../../kit/palette';
import { controls, hazardStripe, stroke, type Build } from './fittings';

const { black, blue, glass, ink, navy, red, slate, steel, white, yellow } = PALETTE;

/** Open above and in front, so that the spray gun and its work can be seen. */
export const booth: Build = (phase, stock, piece) => {
  const paint = phase === undefined ? steel : stock;
  const height = 0.8 + 0.4 * stroke(phase);
  const nozzle: Vec3 = [0.2, 0.42, height];
  const filters = times(6, (index) =>
    patch(about(0.19, 0.44 * ((index % 3) - 1)), about(0.17, index < 3 ? 0.78 : 1.18), index % 2 ? glass : steel),
  );
  const mist = times(9, (index) => {
    const flight = ((phase ?? 0) + index * 0.38) % 1;
    return ball(
      [
        0.24 + 0.16 * flight * Math.cos(index * 2.4),
        0.34 - 0.3 * flight,
        height + 0.22 * flight * Math.sin(index * 2.4),
      ],
      0.02 + 0.03 * flight,
      shade(stock, 0.35),
    );
  });
  return [
    painted(
      painted(
        box(about(0.54), about(0.78), [0, 0.42], blue),
        '+x',
        ...hazardStripe(0.7, 0.08),
        ...controls(0.45, 0.28),
      ),
      '+z',
      patch([-0.36, 0.48], about(0.7), slate),
      spot([0.1, -0.15], 0.36, shade(paint, 0.3)),
    ),
    painted(box([-0.54, -0.42], about(0.78), [0.42, 1.5], white), 'x', ...filters),
    painted(box([-0.42, 0.1], [-0.78, -0.72], [0.42, 1.5], white), 'y', patch([-0.34, 0.02], [0.7, 1.35], glass)),
    banded(box([-0.54, -0.14], about(0.78), [1.5, 1.75], blue), [1.5, 1.56], navy),
    painted(cylinder('z', [-0.33, 0.1], 0.19, [1.75, 2], steel), '+z', spot([-0.33, 0.1], 0.14, ink)),
    cylinder('z', [0.1, -0.15], 0.27, [0.42, 0.52], steel),
    rod([0.2, 0.68, 0.46], [0.2, 0.68, 1.35], 0.035, black),
    rod([0.2, 0.62, height], nozzle, 0.05, yellow),
    cylinder('z', [0.2, 0.52], 0.07, [height + 0.05, height + 0.22], paint),
    ...pair((side) =>
      painted(
        cylinder('z', [-0.24, 0.52 + 0.12 * side], 0.1, [0.42, 0.62], steel),
        '+z',
        spot([-0.24, 0.52 + 0.12 * side], 0.08, side > 0 ? red : yellow),
      ),
    ),
    ...(phase === undefined ? [] : [...piece([0.1, -0.15, 0.52], 0.7, 0.8), ...mist]),
  ];
};
