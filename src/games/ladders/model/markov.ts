/** The board as a Markov chain: the turns that one player can expect to need, if it stands still. */
import { FACES, restFrom, stepTo, type Course, type Layout } from './board';

/** Turns. The sweeps stop when none moves a figure by more. */
const TOLERANCE = 1e-10;

/** Of six outcomes, lowest first, the chance that each is the lower of two dice. */
const LOWER_OF_TWO = [11, 9, 7, 5, 3, 1].map((ways) => ways / 36);

/** The mean of what each face leads to. With two dice, the player takes whichever leads to less. */
export function meanOverDice(outcomes: number[], dice: 1 | 2): number {
  if (dice === 1) return outcomes.reduce((sum, outcome) => sum + outcome, 0) / outcomes.length;
  return [...outcomes].sort((a, b) => a - b).reduce((sum, outcome, rank) => sum + outcome * LOWER_OF_TWO[rank], 0);
}

/** Where each face leads from a square. */
export function successors(course: Course, layout: Layout, square: number): number[] {
  return FACES.map((face) => restFrom(layout, stepTo(course, square, face)));
}

/**
 * By square, from 0: one turn, plus the mean of the figures for where that turn may end. Solved by Gauss–Seidel sweeps.
 * A snake's head or a ladder's foot has the figure of its other end.
 */
export function expectedTurns(course: Course, layout: Layout, dice: 1 | 2): number[] {
  const turns = Array.from({ length: course.size + 1 }, () => 0);
  const leads = turns.map((_, square) => successors(course, layout, square));
  for (let change = Infinity; change > TOLERANCE;) {
    change = 0;
    for (let square = course.size - 1; square >= 0; square--) {
      if (restFrom(layout, square) !== square) continue;
      const mean = meanOverDice(
        leads[square].map((next) => turns[next]),
        dice,
      );
      change = Math.max(change, Math.abs(1 + mean - turns[square]));
      turns[square] = 1 + mean;
    }
  }
  return turns.map((_, square) => turns[restFrom(layout, square)]);
}
