/** Whether skill counts in Snakes and Ladders, and whether moving first does. */
import type { BotLevel } from '../src/games/ladders/model/bots';
import { MODES, SIZES, type Options } from '../src/games/ladders/model/options';
import { tournament } from '../tests/games/ladders/players';

const GAMES = 10_000;

/** The best bot's share of two-player games of Tactics, with seats alternated. */
export function bestAgainst(rival: BotLevel): number {
  return tournament(GAMES, ['best', rival]).bySeat[0];
}

export interface Fairness extends Pick<Options, 'mode' | 'size'> {
  /** For two, three and four of the best bot, the share of games won by whoever moved first. */
  firstSeat: number[];
  /** In a game for two. */
  rounds: number;
}

export function measureFairness(): Fairness[] {
  return SIZES.flatMap((size) =>
    MODES.map((mode) => {
      const tables = [2, 3, 4].map((seats) => tournament(GAMES, Array<BotLevel>(seats).fill('best'), { mode, size }));
      return { mode, size, firstSeat: tables.map(({ byPlace }) => byPlace[0]), rounds: tables[0].rounds };
    }),
  );
}
