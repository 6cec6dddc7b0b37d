/** The squares, and where a roll ends on them. */
import type { Options, Size } from './options';

/** A ladder if it leads up, and a snake if it leads down. */
export interface Jump {
  from: number;
  to: number;
}

export type Layout = readonly Jump[];
export type Course = Pick<Options, 'size' | 'exact'>;

export const FACES = [1, 2, 3, 4, 5, 6] as const;
export const COLUMNS: Record<Size, number> = { 30: 6, 100: 10 };

function jumps(...pairs: [number, number][]): Layout {
  return pairs.map(([from, to]) => ({ from, to }));
}

/** The large one is Chutes and Ladders, as analysed by Althoen and others (1993). */
export const CLASSIC_LAYOUTS: Record<Size, Layout> = {
  30: jumps([3, 15], [7, 19], [14, 25], [13, 2], [17, 5], [27, 16], [29, 20]),
  100: [
    ...jumps([1, 38], [4, 14], [9, 31], [21, 42], [28, 84], [36, 44], [51, 67], [71, 91], [80, 100]),
    ...jumps([16, 6], [47, 26], [49, 11], [56, 53], [62, 19], [64, 60], [87, 24], [93, 73], [95, 75], [98, 78]),
  ],
};

export function isLadder({ from, to }: Jump): boolean {
  return to > from;
}

/** Counted from the bottom left. The numbers run back and forth. */
export function cellOf(size: Size, square: number): { column: number; row: number } {
  const columns = COLUMNS[size];
  const row = Math.floor((square - 1) / columns);
  const along = (square - 1) % columns;
  return { column: row % 2 === 0 ? along : columns - 1 - along, row };
}

/** Where a counter that stops on `square` comes to rest. */
export function restFrom(layout: Layout, square: number): number {
  for (const jump of layout) if (jump.from === square) return jump.to;
  return square;
}

/** Where the hops end, before any snake or ladder. */
export function stepTo({ size, exact }: Course, square: number, steps: number): number {
  if (square + steps <= size) return square + steps;
  return exact ? square : size;
}

/** Whether plain rolls lead to the last square from every square on which a counter can rest. */
export function canBeFinished(size: Size, layout: Layout): boolean {
  const leadsHome = Array.from({ length: size + 1 }, (_, square) => square === size);
  for (let grew = true; grew;) {
    grew = false;
    for (let square = size - 1; square >= 0; square--) {
      if (leadsHome[square]) continue;
      leadsHome[square] = FACES.some((face) => square + face <= size && leadsHome[restFrom(layout, square + face)]);
      grew ||= leadsHome[square];
    }
  }
  return leadsHome.every((leads, square) => leads || restFrom(layout, square) !== square);
}
