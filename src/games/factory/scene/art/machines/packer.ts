import { about, banded, box, cylinder, painted, patch, spot, times } from '../../../../../kit/art/solids';
import { PALETTE, shade } from '../../../../../kit/palette';
import { controls, legs, type Build } from './fittings';

const { black, card, ink, slate, steel, white, yellow } = PALETTE;

export const packer: Build = (phase, stock) => {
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
