/** Trolleys and forklifts. The anchor is under the load, and the worker is behind it, towards -x. */
import { model, type Model } from '../../../../kit/art/art';
import {
  about,
  banded,
  box,
  cylinder,
  painted,
  pair,
  patch,
  rod,
  spot,
  times,
  type Solid,
} from '../../../../kit/art/solids';
import { PALETTE, shade } from '../../../../kit/palette';
import type { EquipmentLook } from '../../model/format/looks';

export interface Vehicle {
  /** What the load stands on. */
  bed: Model;
  /** The handle or mast, which stands on the bed's rear edge. */
  upright: Model;
  /** Tiles from the anchor back to the worker. */
  workerBehind: number;
  /** For one that is ridden: what is under the driver, what is over them, and how high their feet are. */
  cab?: { body: Model; guard: Model; floor: number };
}

export const BED_LENGTH = 0.94;
export const BED_WIDTH = 0.74;

const { black, red, slate, steel, timber, yellow } = PALETTE;

function wheels(xs: number[], y: number, radius: number): Solid[] {
  return xs.flatMap((x) =>
    pair((side) =>
      painted(
        cylinder('y', [x, radius], radius, about(radius / 2.4, y * side), black),
        'y',
        spot([x, radius], radius / 2.2, steel),
      ),
    ),
  );
}

const trolley: Vehicle = {
  bed: model([
    ...wheels([-0.33, 0.33], 0.31, 0.09),
    painted(box(about(0.5), about(0.38), [0.16, 0.24], red), '+z', patch(about(0.43), about(0.31), shade(red, -0.22))),
  ]),
  upright: model(
    [
      ...pair((side) => rod([0, 0.28 * side, 0], [-0.05, 0.28 * side, 0.6], 0.028, slate)),
      rod([-0.05, -0.28, 0.6], [-0.05, 0.28, 0.6], 0.036, black),
    ],
    { shadow: false },
  ),
  workerBehind: 0.92,
};

const forklift: Vehicle = {
  bed: model([
    ...pair((side) => box([-0.5, 0.48], about(0.05, 0.22 * side), [0.12, 0.17], black)),
    ...times(4, (index) => box(about(0.1, 0.25 * (index - 1.5)), about(0.38), [0.17, 0.23], timber)),
  ]),
  upright: model(
    [
      ...pair((side) => box(about(0.04), about(0.04, 0.25 * side), [0, 1.35], black)),
      ...[0.3, 1.27].map((z) => box(about(0.03), about(0.21), [z, z + 0.08], slate)),
    ],
    { shadow: false },
  ),
  workerBehind: 1.05,
  cab: {
    floor: 0.34,
    body: model([
      ...wheels([-0.36, 0.3], 0.37, 0.18),
      banded(box([-0.6, 0.48], about(0.32), [0.12, 0.5], yellow), [0.12, 0.2], black),
    ]),
    guard: model(
      [
        ...[-0.42, 0.4].flatMap((x) =>
          pair((side) => rod([x, 0.3 * side, 0.52], [x * 0.85, 0.3 * side, 1.66], 0.025, black)),
        ),
        ...pair((side) => rod([-0.36, 0.3 * side, 1.68], [0.34, 0.3 * side, 1.68], 0.035, yellow)),
        ...[-0.36, 0, 0.34].map((x) => rod([x, -0.3, 1.68], [x, 0.3, 1.68], 0.03, yellow)),
      ],
      { shadow: false },
    ),
  },
};

export const VEHICLES: Record<EquipmentLook, Vehicle> = { trolley, forklift };
