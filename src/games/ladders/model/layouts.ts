/** The snakes and ladders of each round. */
import { between } from '../../../kit/chance';
import { openStream, type Stream } from '../../../kit/random';
import { CLASSIC_LAYOUTS, COLUMNS, canBeFinished, cellOf, type Jump, type Layout } from './board';
import type { Setup, Size } from './options';

const RECIPES: Record<Size, { ladders: number; snakes: number; mostRows: number }> = {
  30: { ladders: 2, snakes: 4, mostRows: 2 },
  100: { ladders: 6, snakes: 7, mostRows: 4 },
};

/** Neither end is the last square, so nobody is ever carried home or away from it. */
function drawJump(luck: Stream, size: Size, up: boolean, taken: Set<number>): Jump {
  for (;;) {
    const from = between(luck, 2, size - 1);
    const to = from + (up ? 1 : -1) * between(luck, 3, RECIPES[size].mostRows * COLUMNS[size]);
    if (to < 1 || to >= size || taken.has(from) || taken.has(to)) continue;
    if (cellOf(size, from).row !== cellOf(size, to).row) return { from, to };
  }
}

/** Ladders come first, and each keeps its place in the list from round to round. */
export function layoutOf({ options: { mode, size }, seed }: Setup, game: number, round: number): Layout {
  if (mode === 'classic') return CLASSIC_LAYOUTS[size];
  const luck = openStream(seed, 'layout', game, round);
  const { ladders, snakes } = RECIPES[size];
  for (;;) {
    const taken = new Set<number>();
    const layout = Array.from({ length: ladders + snakes }, (_, index) => {
      const jump = drawJump(luck, size, index < ladders, taken);
      taken.add(jump.from).add(jump.to);
      return jump;
    });
    if (canBeFinished(size, layout)) return layout;
  }
}
