import { about, box, cylinder, painted, pair } from '../../../../../kit/art/solids';
import { PALETTE, shade } from '../../../../../kit/palette';
import { controls, hazardStripe, stroke, vented, type Build } from './fittings';

const { slate, steel, teal, white } = PALETTE;

export const press: Build = (phase, stock) => {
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
