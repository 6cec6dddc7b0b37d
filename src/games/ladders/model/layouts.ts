/** The snakes and ladders of each round. */
import { oneOf } from '../../../kit/chance';
import { openStream, type Stream } from '../../../kit/random';
import { CLASSIC_LAYOUTS, canBeFinished, cellOf, isLadder, type Jump, type Layout } from './board';
import type { Setup, Size } from './options';

/** How many of each, and the most rows that one may span. Short ladders keep the small board from being over at once. */
const RECIPES: Record<Size, { ladders: number; snakes: number; ladderRows: number; snakeRows: number }> = {
  30: { ladders: 2, snakes: 4, ladderRows: 2, snakeRows: 3 },
  100: { ladders: 5, snakes: 7, ladderRows: 4, snakeRows: 4 },
};

/** Draws for one jump, after which the board is begun again. */
const PATIENCE = 40;

interface Site extends Jump {
  /** The squares that a straight line between its ends passes over, and the corners that it passes through. */
  covers: number[];
}

type Cell = ReturnType<typeof cellOf>;

/** Whether the line from `start` to `end` comes within `reach` squares of a point. */
function passes(start: Cell, end: Cell, { column, row }: Cell, reach: number): boolean {
  const [across, up] = [end.column - start.column, end.row - start.row];
  const [x, y] = [column - start.column, row - start.row];
  const [along, aside, squaredLength] = [x * across + y * up, x * up - y * across, across * across + up * up];
  return along >= 0 && along <= squaredLength && aside * aside <= reach * reach * squaredLength;
}

function sitesOn(size: Size): Site[] {
  const squares = Array.from({ length: size }, (_, index) => ({ square: index + 1, ...cellOf(size, index + 1) }));
  const corners = squares.map(({ square, column, row }) => ({ square: -square, column: column + 0.5, row: row + 0.5 }));
  // Neither end is the last square, so nobody is ever carried home or away from it.
  const ends = squares.slice(0, -1);
  return ends.flatMap((start) =>
    ends.flatMap((end) => {
      const [across, rows] = [Math.abs(end.column - start.column), Math.abs(end.row - start.row)];
      const mostRows = RECIPES[size][end.row > start.row ? 'ladderRows' : 'snakeRows'];
      if (rows === 0 || rows > mostRows || across > 2 || across + rows < 2) return [];
      if (Math.abs(end.square - start.square) < 4) return [];
      const under = [
        ...squares.filter((cell) => passes(start, end, cell, 0.5)),
        ...corners.filter((corner) => passes(start, end, corner, 0.25)),
      ];
      return [{ from: start.square, to: end.square, covers: under.map(({ square }) => square) }];
    }),
  );
}

const sites: Partial<Record<Size, Record<'ladders' | 'snakes', Site[]>>> = {};

function sitesFor(size: Size): Record<'ladders' | 'snakes', Site[]> {
  if (sites[size]) return sites[size];
  const all = sitesOn(size);
  return (sites[size] = { ladders: all.filter(isLadder), snakes: all.filter((site) => !isLadder(site)) });
}

/** No two share a square, so none lands on another, and each can be made out. Fewer are returned if room runs out. */
function scatter(luck: Stream, choices: Site[], count: number, taken: Set<number>): Jump[] {
  const placed: Jump[] = [];
  for (let draws = 0; placed.length < count && draws < count * PATIENCE; draws++) {
    const { from, to, covers } = oneOf(luck, choices);
    if (covers.some((square) => taken.has(square))) continue;
    for (const square of covers) taken.add(square);
    placed.push({ from, to });
  }
  return placed.sort((a, b) => a.from - b.from);
}

/** Ladders come first, and each keeps its place in the list from round to round. */
export function layoutOf({ options: { mode, size }, seed }: Setup, game: number, round: number): Layout {
  if (mode === 'classic') return CLASSIC_LAYOUTS[size];
  const luck = openStream(seed, 'layout', game, round);
  const [recipe, choices] = [RECIPES[size], sitesFor(size)];
  for (;;) {
    const taken = new Set<number>();
    const ladders = scatter(luck, choices.ladders, recipe.ladders, taken);
    const layout = [...ladders, ...scatter(luck, choices.snakes, recipe.snakes, taken)];
    if (layout.length === recipe.ladders + recipe.snakes && canBeFinished(size, layout)) return layout;
  }
}
