import { memo, model, type Model } from '../../../../kit/art/art';
import { about, box, cylinder, painted, pair, patch, prism, spot, times, type Solid } from '../../../../kit/art/solids';
import { PALETTE, shade } from '../../../../kit/palette';

/** Tiles. The anchor is halfway along. */
export const TRUCK_LENGTH = 4;

const { black, glass, ink, red, slate, steel, white, yellow } = PALETTE;
const SUPPLIER_LIVERIES = [PALETTE.blue, PALETTE.teal, PALETTE.purple, PALETTE.orange, PALETTE.green];

function cargoBox(livery: string): Solid {
  const body = box([-2, 0.85], about(0.72), [0.55, 2.05], white);
  const ribs = times(5, (index) => patch(about(0.015, -1.55 + 0.49 * index), about(0.72), shade(white, -0.1)));
  const sides = painted(
    body,
    'y',
    patch([-2, 0.85], [0.78, 1.04], livery),
    patch([-2, 0.85], [1.1, 1.16], livery),
    spot([-0.55, 1.58], 0.26, livery),
    patch(about(0.12, -0.55), about(0.11, 1.58), white),
  );
  const doors = pair((side) => [
    patch(about(0.31, 0.34 * side), [0.72, 1.95], shade(white, -0.12)),
    patch(about(0.1, 0.55 * side), [0.58, 0.68], red),
  ]);
  return painted(painted(sides, '-x', ...doors.flat()), '+z', ...ribs);
}

function cab(livery: string): Solid[] {
  const nose = box([0.92, 2], about(0.68), [0.36, 1.02], livery);
  const lights = pair((side) => patch(about(0.1, 0.5 * side), [0.58, 0.74], shade(yellow, 0.5)));
  const top = prism(
    'y',
    [
      [0.92, 1.02],
      [2, 1.02],
      [1.84, 1.62],
      [0.92, 1.62],
    ],
    about(0.68),
    livery,
  );
  const sideWindow = {
    outline: [
      [1.2, 1.06],
      [1.88, 1.06],
      [1.76, 1.52],
      [1.2, 1.52],
    ] as const,
    colour: glass,
  };
  const glazed = painted(top, 'y', { ...sideWindow, outline: [...sideWindow.outline] });
  glazed.decals.push({
    points: [
      [1.99, -0.6, 1.07],
      [1.99, 0.6, 1.07],
      [1.865, 0.6, 1.53],
      [1.865, -0.6, 1.53],
    ],
    normal: top.faces[1].normal,
    colour: glass,
  });
  return [
    painted(nose, '+x', patch(about(0.3), [0.56, 0.88], ink), ...lights),
    glazed,
    box([2, 2.08], about(0.7), [0.3, 0.48], steel),
  ];
}

const truckIn = memo((livery: string): Model => {
  const wheels = [-1.45, -0.75, 1.4].flatMap((x) =>
    pair((side) =>
      painted(cylinder('y', [x, 0.29], 0.29, about(0.09, 0.66 * side), black), 'y', spot([x, 0.29], 0.14, steel)),
    ),
  );
  return model([box([-1.9, 0.92], about(0.5), [0.28, 0.55], slate), ...wheels, cargoBox(livery), ...cab(livery)]);
});

export function supplierTruck(supplier: number): Model {
  return truckIn(SUPPLIER_LIVERIES[supplier % SUPPLIER_LIVERIES.length]);
}

export function customerTruck(): Model {
  return truckIn(red);
}
