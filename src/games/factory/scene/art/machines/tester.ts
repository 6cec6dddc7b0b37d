import { about, banded, box, painted, pair, patch, rod, spot, times } from '../../../../../kit/art/solids';
import { PALETTE, shade } from '../../../../../kit/palette';
import { controls, stroke, vented, type Build } from './fittings';

const { black, go, ink, navy, slate, white, yellow } = PALETTE;

/** A scanner's beam runs up and down the work, and a screen traces the readings. */
export const tester: Build = (phase, _stock, piece) => {
  const beam = 1.4 - 0.56 * stroke(phase);
  const trace = times(9, (index) => {
    const reading = phase === undefined ? 0 : 0.13 * Math.sin(index + 2 * Math.PI * phase);
    return patch(
      about(0.03, 0.45 + 0.06 * (index - 4)),
      about(0.035, 1.28 + reading),
      phase === undefined ? slate : go,
    );
  });
  return [
    painted(
      vented(box(about(0.46), about(0.76), [0, 0.62], white), 0.2),
      '+x',
      patch(about(0.76), [0, 0.1], navy),
      ...controls(0.45, 0.42),
    ),
    painted(
      box(about(0.52), about(0.8), [0.62, 0.7], navy),
      '+z',
      spot([0.1, -0.32], 0.3, phase === undefined ? slate : shade(go, 0.4)),
      patch([0.15, 0.38], about(0.24, 0.45), white),
    ),
    ...pair((side) => box(about(0.07, -0.1), about(0.05, -0.32 + 0.38 * side), [0.7, 1.43], yellow)),
    banded(box(about(0.1, -0.1), about(0.45, -0.32), [1.43, 1.55], yellow), [1.47, 1.51], black),
    box(about(0.04, -0.2), about(0.06, 0.45), [0.7, 1], slate),
    painted(
      box(about(0.05, -0.2), about(0.33, 0.46), [1, 1.56], black),
      'x',
      patch(about(0.28, 0.45), [1.06, 1.5], ink),
      ...trace,
    ),
    ...(phase === undefined
      ? []
      : [...piece([0.1, -0.32, 0.7], 0.56, 0.68), rod([0.3, -0.66, beam], [0.3, 0.02, beam], 0.018, go)]),
  ];
};
