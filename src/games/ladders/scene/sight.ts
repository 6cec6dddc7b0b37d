/** What the picture of the board is drawn from. */
import type { Layout } from '../model/board';
import type { Prospect } from '../model/choices';
import type { Match } from '../model/match';

export type Motion =
  | { kind: 'hop' | 'jump'; seat: number; from: number; to: number }
  | { kind: 'shift'; to: Layout }
  | { kind: 'cheer'; seat: number };

export interface Sight {
  /** As it stood before the motion. */
  match: Match;
  motion: Motion | undefined;
  /** How far the motion has got, from 0 to 1. */
  share: number;
  /** The moves on offer, and the steps of the one that the player is pointing at. */
  prospects: readonly Prospect[];
  pointed: number | undefined;
  /** Expected turns by square, while they are shown. */
  turns: readonly number[] | undefined;
}

export function stillSight(match: Match): Sight {
  return { match, motion: undefined, share: 0, prospects: [], pointed: undefined, turns: undefined };
}
