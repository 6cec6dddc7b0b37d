/** What the players agree before a match. */
import * as z from 'zod/mini';

export const MODES = ['tactics', 'shifting', 'classic'] as const;
export const SIZES = [30, 100] as const;
export const WINS_NEEDED = [1, 2, 3] as const;
export const FEWEST_SEATS = 2;
export const MOST_SEATS = 4;

export type Mode = (typeof MODES)[number];
export type Size = (typeof SIZES)[number];

export interface Options {
  mode: Mode;
  /** The number of the last square. */
  size: Size;
  /** A roll that would pass the last square leaves the counter where it is. */
  exact: boolean;
  /** Games that a player must win to take the match. */
  wins: (typeof WINS_NEEDED)[number];
}

export const DEFAULT_OPTIONS: Options = { mode: 'tactics', size: 30, exact: false, wins: 1 };

/** A match is a function of this and its moves. */
export interface Setup {
  options: Options;
  seats: number;
  /** Decides the boards, and never the dice. */
  seed: number;
  /** The seat that moves first, counted from 0. */
  first: number;
}

export const optionsSchema: z.ZodMiniType<Options> = z.object({
  mode: z.enum(MODES),
  size: z.literal(SIZES),
  exact: z.boolean(),
  wins: z.literal(WINS_NEEDED),
});
