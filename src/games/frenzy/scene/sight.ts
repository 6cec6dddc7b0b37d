import type { Shift } from '../model/shift';

/** Real milliseconds after an answer: the figure flies to its place, and then the bots work. */
export const FLIGHT_MS = 380;
export const REVEAL_MS = FLIGHT_MS + 620;

/** What the scene reads for each frame. */
export interface Sight {
  readonly shift: Shift;
  /** Goes up whenever more has changed than the trains. */
  readonly revision: number;
  /** Real milliseconds since the answer took effect, up to `REVEAL_MS`. */
  readonly shownMs: number;
  /** Paused, with the figure out of view so that a pause buys no time. */
  readonly held: boolean;
}
