/** The state of a match, and the moves that change it. */
import type { Layout } from './board';
import { layoutOf } from './layouts';
import type { Setup } from './options';

export const TOKENS = 2;

/** Each from 1 to 6. Outside Tactics the second is ignored. */
export type Dice = readonly [number, number];

export interface Choice {
  /** Which die counts. Always 0 outside Tactics. */
  pick: 0 | 1;
  /** What a token adds to it. Always 0 outside Tactics. */
  nudge: -1 | 0 | 1;
}

export const NO_CHOICE: Choice = { pick: 0, nudge: 0 };

export interface Roll extends Choice {
  kind: 'roll';
  seat: number;
  dice: Dice;
}

/** A skip passes the turn of the seat that has it. A drop takes any seat out of the match, at any time: it is `late` if time ran out. */
export type Move = Roll | { kind: 'skip' | 'drop'; seat: number; late?: true };

export interface Counter {
  square: number;
  tokens: number;
  /** Steps that were left over on reaching the last square. */
  spare: number;
  /** Games won in this match. */
  wins: number;
  dropped: boolean;
}

export interface Match {
  setup: Setup;
  /** Moves played so far. */
  moves: number;
  /** Counted from 0, as is the round. */
  game: number;
  round: number;
  /** The seat with which each round of this game begins. */
  opener: number;
  turn: number;
  /** By seat. */
  counters: readonly Counter[];
  layout: Layout;
  /** The next round's. */
  coming: Layout;
  /** Of the whole match, which is then over. */
  winner: number | undefined;
}

/** What a game begins with. */
export function openGame(
  setup: Setup,
  game: number,
  opener: number,
  players: readonly Pick<Counter, 'wins' | 'dropped'>[],
): Omit<Match, 'moves'> {
  const tokens = setup.options.mode === 'tactics' ? TOKENS : 0;
  return {
    setup,
    game,
    round: 0,
    opener,
    turn: opener,
    counters: players.map(({ wins, dropped }) => ({ square: 0, tokens, spare: 0, wins, dropped })),
    layout: layoutOf(setup, game, 0),
    coming: layoutOf(setup, game, 1),
    winner: undefined,
  };
}

export function openMatch(setup: Setup): Match {
  const players = Array.from({ length: setup.seats }, () => ({ wins: 0, dropped: false }));
  return { ...openGame(setup, 0, setup.first, players), moves: 0 };
}

export function stepsOf(dice: Dice, { pick, nudge }: Choice): number {
  return dice[pick] + nudge;
}

/** The seats still in the match, in the order in which they play each round. */
export function playingOrder({ counters, opener }: Match): number[] {
  return counters.map((_, place) => (opener + place) % counters.length).filter((seat) => !counters[seat].dropped);
}
