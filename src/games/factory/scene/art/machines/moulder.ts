import { about, banded, box, cone, cylinder, painted, pair, spot, times } from '../../../../../kit/art/solids';
import { PALETTE } from '../../../../../kit/palette';
import { controls, hazardStripe, stroke, vented, type Build } from './fittings';

const { blue, navy, orange, slate, steel, white } = PALETTE;

/** Pellets fall from a hopper into a heated barrel, and the two halves of the mould part to show what they have made. */
export const moulder: Build = (phase, stock, piece) => {
  const gap = 0.24 - 0.23 * stroke(phase);
  return [
    painted(
      vented(box(about(0.46), about(0.8), [0, 0.62], navy), 0.2),
      '+x',
      ...hazardStripe(0.72, 0.1),
      ...controls(-0.48, 0.4),
    ),
    banded(box(about(0.3), [-0.8, -0.42], [0.62, 1.2], blue), [1.1, 1.2], navy),
    cylinder('z', [0, -0.6], 0.07, [1.2, 1.36], steel),
    cone([0, -0.6], [0.07, 0.27], [1.36, 1.66], steel),
    painted(
      cylinder('z', [0, -0.6], 0.27, [1.66, 1.9], steel),
      '+z',
      spot([0, -0.6], 0.22, phase === undefined ? slate : stock),
    ),
    ...times(3, (index) =>
      cylinder(
        'y',
        [0, 0.95],
        0.13,
        about(0.04, 0.08 * index - 0.38),
        index === 1 ? slate : phase === undefined ? steel : orange,
      ),
    ),
    box(about(0.3), [-0.18, -0.08], [0.62, 1.3], blue),
    box(about(0.3), [0.7, 0.8], [0.62, 0.86], blue),
    box([-0.42, -0.3], [-0.18, 0.8], [0.62, 1.4], white),
    ...pair((side) => box([-0.3, 0.1], about(0.06, 0.31 + (gap + 0.06) * side), [0.66, 1.22], slate)),
    ...(phase !== undefined && gap > 0.1 ? piece([0.08 + 0.5 * (gap - 0.1), 0.31, 0.62], 0.36, 0.7) : []),
  ];
};
