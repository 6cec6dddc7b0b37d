/** Bots playing whole matches, for the tests and the benchmark. */
import { botChoice, type BotLevel } from '../../../src/games/ladders/model/bots';
import { openMatch, type Dice, type Match, type Move, type Roll } from '../../../src/games/ladders/model/match';
import { DEFAULT_OPTIONS, type Options, type Setup } from '../../../src/games/ladders/model/options';
import { play } from '../../../src/games/ladders/model/rules';
import { between } from '../../../src/kit/chance';
import { openStream } from '../../../src/kit/random';

export function aSetup(options: Partial<Options> = {}, rest: Partial<Setup> = {}): Setup {
  return { options: { ...DEFAULT_OPTIONS, ...options }, seats: 2, seed: 1, first: 0, ...rest };
}

export function aRoll(seat: number, die: number, rest: Partial<Roll> = {}): Roll {
  return { kind: 'roll', seat, dice: [die, die], pick: 0, nudge: 0, ...rest };
}

export function after(start: Match, ...moves: Move[]): Match {
  return moves.reduce((match, move) => {
    const played = play(match, move);
    if (played.refusal !== undefined) throw new Error(played.refusal);
    return played.match;
  }, start);
}

export function playOut(setup: Setup, levels: readonly BotLevel[]) {
  const luck = openStream(setup.seed, 'bots');
  const moves: Roll[] = [];
  let match = openMatch(setup);
  while (match.winner === undefined) {
    const dice: Dice = [between(luck, 1, 6), between(luck, 1, 6)];
    const move: Roll = { kind: 'roll', seat: match.turn, dice, ...botChoice(levels[match.turn], match, dice, luck) };
    moves.push(move);
    match = after(match, move);
  }
  return { match, moves, winner: match.winner };
}

/** Each seat moves first in turn. The shares of wins are by seat, and by place in the round. */
export function tournament(games: number, levels: readonly BotLevel[], options: Partial<Options> = {}) {
  const seats = levels.length;
  const [bySeat, byPlace] = [levels.map(() => 0), levels.map(() => 0)];
  let rounds = 0;
  for (let seed = 0; seed < games; seed++) {
    const first = seed % seats;
    const { match, winner } = playOut(aSetup(options, { seats, seed, first }), levels);
    bySeat[winner] += 1 / games;
    byPlace[(winner - first + seats) % seats] += 1 / games;
    rounds += (match.round + 1) / games;
  }
  return { bySeat, byPlace, rounds };
}
