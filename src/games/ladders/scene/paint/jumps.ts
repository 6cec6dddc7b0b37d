import type { Pen } from '../../../../kit/art/pen';
import { isLadder, type Jump, type Layout } from '../../model/board';
import { blend, eased, spineAt, type Span } from '../curves';
import type { Grid } from '../grid';
import { paintLadder, paintLadderGhost } from './ladder';
import { paintSnake, paintSnakeGhost } from './snake';

/** Times that a snake's bends pass down its body as it moves to its new place. */
const WRIGGLES = 2;

/** How much of a snake lies in the corners where the numbers are. */
function underNumbers(grid: Grid, span: Span): number {
  const [{ board, unit }, { width }] = [grid, grid.cell(1)];
  const spine = Array.from({ length: 40 }, (_, index) => spineAt(span, unit, index / 40));
  return spine.filter(({ x, y }) => (x - board.x) % width < 0.4 * unit && (y - board.y) % unit < 0.34 * unit).length;
}

export function spanOf(grid: Grid, { from, to }: Jump): Required<Span> {
  const ends = [grid.spot(from), grid.spot(to)] as const;
  return [...ends, underNumbers(grid, [...ends, 1]) <= underNumbers(grid, [...ends, -1]) ? 1 : -1];
}

export function paintJumps(pen: Pen, grid: Grid, layout: Layout): void {
  for (const [index, jump] of layout.entries()) {
    if (isLadder(jump)) paintLadder(pen, spanOf(grid, jump), grid.unit, true);
    else paintSnake(pen, spanOf(grid, jump), grid.unit, index);
  }
}

export function paintGhosts(pen: Pen, grid: Grid, coming: Layout): void {
  for (const jump of coming) (isLadder(jump) ? paintLadderGhost : paintSnakeGhost)(pen, spanOf(grid, jump), grid.unit);
}

/** Each on its way from its place in one layout to its place in the next. */
export function paintShifting(pen: Pen, grid: Grid, from: Layout, to: Layout, share: number): void {
  const gone = eased(share);
  for (const [index, jump] of from.entries()) {
    const [old, fresh] = [spanOf(grid, jump), spanOf(grid, to[index])];
    const span: Span = [
      blend(old[0], fresh[0], gone),
      blend(old[1], fresh[1], gone),
      old[2] + (fresh[2] - old[2]) * gone,
    ];
    if (isLadder(jump)) paintLadder(pen, span, grid.unit, false);
    else paintSnake(pen, span, grid.unit, index, WRIGGLES * gone);
  }
}
