import { model, type Model } from '../../../../kit/art/art';
import { about, banded, box, cylinder, painted, pair, patch, prism, times } from '../../../../kit/art/solids';
import { PALETTE } from '../../../../kit/palette';

const { black, card, glass, ink, navy, plaster, red, steel, white, yellow } = PALETTE;

const shutter = (middle: number): ReturnType<typeof patch>[] => [
  patch(about(0.85, middle), [0, 1.9], ink),
  ...times(3, (slat) => patch(about(0.8, middle), [1.15 + 0.25 * slat, 1.35 + 0.25 * slat], steel)),
];

export const WAREHOUSE: Model = model(
  [
    painted(
      painted(
        banded(box(about(2.2), about(2.4), [0, 2.5], plaster), [2.05, 2.25], yellow),
        '+x',
        ...shutter(-1.1),
        ...shutter(1.1),
      ),
      '+y',
      ...shutter(0),
    ),
    prism(
      'x',
      [
        [-2.6, 2.5],
        [2.6, 2.5],
        [0, 3.5],
      ],
      about(2.35),
      navy,
    ),
  ],
  { scale: 1.25 },
);

export const LORRY: Model = model(
  [
    ...[-1.3, 0.2, 1.5].flatMap((x) => pair((side) => cylinder('y', [x, 0.3], 0.3, about(0.1, 0.6 * side), black))),
    banded(box([-1.9, 0.8], about(0.7), [0.6, 2], white), [0.9, 1.15], red),
    painted(
      painted(box([0.9, 2], about(0.65), [0.6, 1.65], red), '+x', patch(about(0.52), [1.1, 1.52], glass)),
      'y',
      patch([1.25, 1.85], [1.1, 1.52], glass),
    ),
  ],
  { scale: 1.25 },
);

export const CRATE: Model = model([
  painted(box(about(0.42), about(0.42), [0, 0.7], card), '+z', patch(about(0.42), about(0.08), white)),
]);
