/** Where the machines and pallets stand in a station that is not a storage. */
import { times } from '../../../../kit/art/solids';
import { clamp, type Point } from '../../../../kit/iso';
import type { Tile } from '../../model/format/level-schema';
import type { Bin, MachineType, Station } from '../../model/plant';
import { SHAPES } from '../art/parts';
import { PALLET_SIDE } from '../art/storage';
import { areaOf, fitGrid, frameOf, middleOf, type Frame, type Grid } from './frame';
import { MOST_UNITS, planStack } from './stacking';

/** Tiles along and out. A machine's cell includes its operator's aisle. */
const MACHINE_CELL: Tile = [1.8, 2.15];
const PALLET_CELL: Tile = [1.3, 1.3];
const MARGIN = 0.1;
const MACHINE_OUT = 0.65;
const OPERATOR_OUT = 1.58;
/** Off centre, so that an operator does not hide the work. */
const OPERATOR_ASIDE = 0.4;
/** Tiles. */
export const PILE_HEIGHT = 1.35;
const MOST_PALLETS_A_BIN = 9;
/** A station with no machines would look bare with fewer to a bin. */
const DOCK_PALLETS = 4;
const SHARES = times(15, (index) => 0.15 + 0.05 * index);

export interface MachineSpot extends Point {
  type: MachineType;
  facing: number;
  scale: number;
  /** From beside the station's door to where the operator stands. */
  approach: Point[];
}

export interface PileSpot {
  bin: Bin;
  facing: number;
  scale: number;
  pallets: Point[];
}

export interface WorkArea {
  machines: MachineSpot[];
  piles: PileSpot[];
}

/** Part of a frame, filled by a grid. */
interface Patch extends Grid {
  along: number;
  out: number;
  length: number;
  depth: number;
}

interface Split {
  frame: Frame;
  machines: Patch;
  pallets: Patch;
}

function patchOf(count: number, cell: Tile, along: number, out: number, length: number, depth: number): Patch {
  return { along, out, length, depth, ...fitGrid(count, cell, length, depth) };
}

/** Machines at the back with pallets in front of them, or beside them. */
function splitsOf(frame: Frame, machines: number, pallets: number): Split[] {
  const [length, depth] = [frame.length - 2 * MARGIN, frame.depth - 2 * MARGIN];
  const shares = machines === 0 ? [0] : SHARES;
  return shares.flatMap((share) => [
    {
      frame,
      machines: patchOf(machines, MACHINE_CELL, MARGIN, MARGIN, length, depth * share),
      pallets: patchOf(pallets, PALLET_CELL, MARGIN, MARGIN + depth * share, length, depth * (1 - share)),
    },
    {
      frame,
      machines: patchOf(machines, MACHINE_CELL, MARGIN, MARGIN, length * share, depth),
      pallets: patchOf(pallets, PALLET_CELL, MARGIN + length * share, MARGIN, length * (1 - share), depth),
    },
  ]);
}

/** Size comes first. Then single rows, which hide nothing, and a front that faces the door. */
function merit({ frame, machines, pallets }: Split, door: Point): number {
  const facesDoor = frame.local(door).out > frame.depth;
  const fits = Math.min(1, machines.scale) ** 2 * Math.min(1, pallets.scale);
  const spare = 0.1 * machines.scale + 0.04 * pallets.scale + 1e-4 * machines.depth;
  const hidden = 0.1 * Math.min(1, machines.rows - 1) + 0.015 * Math.min(1, pallets.rows - 1);
  return fits + spare - hidden + (facesDoor ? 0.02 : 0);
}

function cellOf(patch: Patch, index: number): { along: number; out: number } {
  return {
    along: patch.along + (((index % patch.columns) + 0.5) * patch.length) / patch.columns,
    out: patch.out + (Math.floor(index / patch.columns) * patch.depth) / patch.rows,
  };
}

/** The gap between a patch's columns that is nearest to a point along the front. */
function gapNear(patch: Patch, along: number): number {
  const pitch = patch.length / patch.columns;
  return patch.along + clamp(Math.round((along - patch.along) / pitch), 0, patch.columns) * pitch;
}

function approachTo({ frame, machines, pallets }: Split, door: Point, along: number, out: number): Point[] {
  const from = frame.local(door);
  const stand = frame.point(along, out);
  if (from.out > 0 && from.out < frame.depth) return [frame.point(from.along, out), stand];
  const palletsInFront = pallets.out > machines.out;
  const clearGate = clamp(from.along, machines.along, machines.along + machines.length);
  const frontGate = palletsInFront ? gapNear(pallets, from.along) : clearGate;
  const gate = from.out < 0 || machines.rows > 1 ? gapNear(machines, from.along) : frontGate;
  return [frame.point(gate, from.out), frame.point(gate, out), stand];
}

/** The pallets that would hold a full bin without its units being drawn too small to make out. */
function palletsFor({ part, capacity }: Bin): number {
  const { size, smallest } = SHAPES[part.shape];
  const { room } = planStack(size, [PALLET_SIDE, PALLET_SIDE, PILE_HEIGHT], MOST_UNITS, smallest);
  return Math.ceil(capacity / Math.min(room, MOST_UNITS));
}

export function layOutWorkArea(station: Station, types: MachineType[]): WorkArea {
  const area = areaOf(station.spec);
  const door = middleOf(station.spec.door);
  const units = types.flatMap((type) => times(type.spec.limit, () => type));
  const wanted = station.bins.map((bin) => Math.max(palletsFor(bin), units.length === 0 ? DOCK_PALLETS : 1));
  const palletsIn = (bins: number, most: number): number =>
    wanted.slice(0, bins).reduce((total, count) => total + Math.min(count, most), 0);
  const bestSplit = (most: number): Split =>
    [true, false]
      .flatMap((alongX) => splitsOf(frameOf(area, alongX), units.length, palletsIn(wanted.length, most)))
      .reduce((best, split) => (merit(split, door) > merit(best, door) ? split : best));

  const plainest = bestSplit(1);
  let [split, most] = [plainest, 1];
  for (let more = 2; more <= Math.min(MOST_PALLETS_A_BIN, Math.max(...wanted)); more++) {
    const roomier = bestSplit(more);
    const { scale, rows } = roomier.machines;
    const machinesKeepRoom = scale >= Math.min(1, plainest.machines.scale) && rows <= plainest.machines.rows;
    if (roomier.pallets.scale >= 0.9 && machinesKeepRoom) [split, most] = [roomier, more];
  }

  const { frame, machines, pallets } = split;
  const { facing } = frame;
  return {
    machines: units.map((type, index) => {
      const { along, out } = cellOf(machines, index);
      const { scale } = machines;
      const approach = approachTo(split, door, along - OPERATOR_ASIDE * scale, out + OPERATOR_OUT * scale);
      return { type, facing, scale, approach, ...frame.point(along, out + MACHINE_OUT * scale) };
    }),
    piles: station.bins.map((bin, order) => ({
      bin,
      facing,
      scale: pallets.scale,
      pallets: times(Math.min(wanted[order], most), (index) => {
        // Down each column in turn, so that one part's pallets stay together.
        const cell = palletsIn(order, most) + index;
        const { along, out } = cellOf(
          pallets,
          (cell % pallets.rows) * pallets.columns + Math.floor(cell / pallets.rows),
        );
        return frame.point(along, out + pallets.depth / pallets.rows / 2);
      }),
    })),
  };
}
