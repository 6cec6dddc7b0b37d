import { about, box, painted, patch, rod, times } from '../../../../../kit/art/solids';
import { PALETTE, shade } from '../../../../../kit/palette';
import { legs, stroke, type Build } from './fittings';

const { blue, ink, purple, red, slate, steel, teal, white, wood, yellow } = PALETTE;

export const bench: Build = (phase, _stock, piece) => {
  const tools = [yellow, white, red, steel, yellow].flatMap((colour, index) => [
    patch(about(0.025, 0.27 * (index - 2)), [1.05 + 0.07 * (index % 2), 1.42], colour),
    patch(about(index % 2 ? 0.05 : 0.085, 0.27 * (index - 2)), [1.36, 1.44], index % 2 ? colour : steel),
  ]);
  const driver = 1.02 + 0.18 * stroke(phase);
  const job = [
    ...piece([0.15, -0.05, 0.76], 0.75, 0.55),
    rod([0.18, 0.42, driver], [0.18, 0.5, driver + 0.2], 0.06, yellow),
    rod([0.18, 0.36, driver - 0.14], [0.18, 0.39, driver - 0.06], 0.02, ink),
  ];
  return [
    ...legs(0.42, 0.7, 0.66, slate),
    painted(
      box([-0.35, 0.45], [0.15, 0.64], [0.16, 0.66], red),
      '+x',
      ...times(3, (index) => patch([0.26, 0.53], about(0.015, 0.27 + 0.15 * index), white)),
    ),
    painted(box(about(0.52), about(0.8), [0.66, 0.76], wood), '+z', patch([-0.1, 0.44], about(0.42), shade(teal, 0.2))),
    painted(box([-0.52, -0.45], about(0.78), [0.76, 1.56], purple), 'x', ...tools),
    ...[blue, yellow].map((colour, index) =>
      box([-0.4, -0.18], about(0.11, -0.62 + 0.26 * index), [0.76, 0.88], colour),
    ),
    ...(phase === undefined ? [] : job),
  ];
};
