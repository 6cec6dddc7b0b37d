import { times } from '../../../../kit/art/solids';
import type { Point } from '../../../../kit/iso';
import type { Station } from '../../model/plant';
import { areaOf, frameOf } from './frame';

/** Tiles. */
export const RACK_DEPTH = 0.84;
export const SHELF_PITCH = 0.74;
const MARGIN = 0.15;
const LEAST_AISLE = 0.7;
const WIDEST_SLOT = 1.1;
const NARROWEST_SLOT = 0.55;
/** Beyond this, or beyond what fits, one drawn slot stands for several. */
const MOST_SLOTS = 360;

/** A storage's racks: bays of `levels` slots, front row first. */
export interface Racking {
  station: Station;
  facing: number;
  levels: number;
  slotWidth: number;
  slots: number;
  bays: Point[];
}

export function layOutRacks(station: Station, rentable: number): Racking {
  const area = areaOf(station.spec);
  const frame = frameOf(area, area.width >= area.height);
  const [length, depth] = [frame.length - 2 * MARGIN, frame.depth - 2 * MARGIN];
  const mostRows = Math.max(1, Math.floor((depth + LEAST_AISLE) / (RACK_DEPTH + LEAST_AISLE)));
  const mostColumns = Math.max(1, Math.floor(length / NARROWEST_SLOT));
  const slots = Math.min(rentable, MOST_SLOTS, mostRows * mostColumns * 4);

  const options = times(mostRows, (index) => [3, 4].map((levels) => ({ rows: index + 1, levels }))).flat();
  const columnsOf = ({ rows, levels }: (typeof options)[number]): number => Math.ceil(slots / levels / rows);
  const chosen =
    options.find((option) => length / columnsOf(option) >= 0.6) ??
    options.find((option) => columnsOf(option) <= mostColumns) ??
    options[0];
  const { rows, levels } = chosen;
  const columns = columnsOf(chosen);
  const slotWidth = Math.min(WIDEST_SLOT, length / columns);
  const rowPitch = rows > 1 ? Math.min(3, (depth - RACK_DEPTH) / (rows - 1)) : 0;

  const bays = times(Math.ceil(slots / levels), (index) => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    return frame.point(
      frame.length / 2 + (column - (columns - 1) / 2) * slotWidth,
      frame.depth / 2 + ((rows - 1) / 2 - row) * rowPitch,
    );
  });
  return { station, facing: frame.facing, levels, slotWidth, slots, bays };
}
