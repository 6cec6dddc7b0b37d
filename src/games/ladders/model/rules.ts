/** What a move does. Turns always go round the table in order, even from one game of a match to the next. */
import { FACES, restFrom, stepTo } from './board';
import { layoutOf } from './layouts';
import { openGame, openMatch, playingOrder, stepsOf, type Counter, type Match, type Move, type Roll } from './match';
import type { Setup } from './options';

/** What settled a game. The middle three part those who got home in the same round. */
export type Margin = 'alone' | 'tokens' | 'spare' | 'later' | 'walkover';

export type Happening =
  | { kind: 'hop'; roll: Roll; from: number; to: number }
  | { kind: 'jump'; seat: number; from: number; to: number; carried: boolean }
  | Exclude<Move, Roll>
  | { kind: 'shift' }
  | { kind: 'won'; seat: number; margin: Margin }
  | { kind: 'new-game' };

/** A happening, and the match just after it. */
export type Beat = Happening & { match: Match };

export type Played = { match: Match; beats: Beat[]; refusal?: undefined } | { refusal: string };

/** Why a move cannot be played now, or `undefined` when it can. */
export function moveObstacle({ setup, counters, turn, winner }: Match, move: Move): string | undefined {
  if (winner !== undefined) return 'The match is over.';
  const counter = counters[move.seat] as Counter | undefined;
  if (!counter) return 'There is no such seat.';
  if (counter.dropped) return 'That player has left the match.';
  if (move.kind === 'drop') return undefined;
  if (move.seat !== turn) return 'It is not that player’s turn.';
  if (move.kind !== 'roll') return undefined;
  const { dice, pick, nudge } = move;
  if (![dice[0], dice[1]].every((die) => FACES.some((face) => face === die))) return 'A die shows 1 to 6.';
  if (setup.options.mode !== 'tactics') return pick === 0 && nudge === 0 ? undefined : 'Only Tactics has a choice.';
  if (pick !== 0 && pick !== 1) return 'There are only two dice.';
  if (![-1, 0, 1].includes(nudge)) return 'A token changes a die by one.';
  if (nudge !== 0 && counter.tokens === 0) return 'That player has no token left.';
  return stepsOf(dice, move) < 1 ? 'A counter must move at least one square.' : undefined;
}

/** A move being played: each happening leaves a new match, and none is ever changed. */
class Telling {
  readonly beats: Beat[] = [];

  constructor(public match: Match) {}

  tell(happening: Happening, change: Partial<Match>): void {
    this.match = { ...this.match, ...change };
    this.beats.push({ ...happening, match: this.match });
  }

  alter(seat: number, change: Partial<Counter>): Pick<Match, 'counters'> {
    return { counters: this.match.counters.map((each, index) => (index === seat ? { ...each, ...change } : each)) };
  }
}

function takeJump(telling: Telling, seat: number, carried: boolean): void {
  const from = telling.match.counters[seat].square;
  const to = restFrom(telling.match.layout, from);
  if (to !== from) telling.tell({ kind: 'jump', seat, from, to, carried }, telling.alter(seat, { square: to }));
}

function hop(telling: Telling, roll: Roll): void {
  const { options } = telling.match.setup;
  const { square: from, tokens } = telling.match.counters[roll.seat];
  const steps = stepsOf(roll.dice, roll);
  const to = stepTo(options, from, steps);
  const moved = {
    square: to,
    tokens: tokens - Math.abs(roll.nudge),
    spare: to === options.size ? from + steps - to : 0,
  };
  telling.tell({ kind: 'hop', roll, from, to }, telling.alter(roll.seat, moved));
  takeJump(telling, roll.seat, false);
}

function shift(telling: Telling): void {
  const { setup, game, round, coming } = telling.match;
  if (setup.options.mode === 'classic') {
    telling.match = { ...telling.match, round: round + 1 };
    return;
  }
  telling.tell({ kind: 'shift' }, { round: round + 1, layout: coming, coming: layoutOf(setup, game, round + 2) });
  for (const seat of playingOrder(telling.match)) takeJump(telling, seat, true);
}

/** Of those who are home: the most tokens left, then the most steps to spare, then the later in the round. */
export function leaderHome(match: Match): { seat: number; margin: Margin } | undefined {
  const { counters, setup } = match;
  const [seat, rival] = playingOrder(match)
    .filter((each) => counters[each].square === setup.options.size)
    .reverse()
    .sort((a, b) => counters[b].tokens - counters[a].tokens || counters[b].spare - counters[a].spare);
  if (seat === undefined) return undefined;
  if (rival === undefined) return { seat, margin: 'alone' };
  if (counters[seat].tokens > counters[rival].tokens) return { seat, margin: 'tokens' };
  return { seat, margin: counters[seat].spare > counters[rival].spare ? 'spare' : 'later' };
}

function win(telling: Telling, seat: number, margin: Margin, next: number): void {
  const { setup, game, counters } = telling.match;
  const wins = counters[seat].wins + 1;
  const winner = wins >= setup.options.wins || margin === 'walkover' ? seat : undefined;
  telling.tell({ kind: 'won', seat, margin }, { ...telling.alter(seat, { wins }), winner });
  if (winner === undefined) telling.tell({ kind: 'new-game' }, openGame(setup, game + 1, next, telling.match.counters));
}

function passTurn(telling: Telling): void {
  const { setup, opener, turn } = telling.match;
  const place = (seat: number): number => (seat - opener + setup.seats) % setup.seats;
  const order = playingOrder(telling.match);
  const later = order.find((seat) => place(seat) > place(turn));
  const next = later ?? order[0];
  // A game of Tactics is so short that moving first would decide it, were the round not finished.
  const leader = later === undefined || setup.options.mode !== 'tactics' ? leaderHome(telling.match) : undefined;
  if (leader) return win(telling, leader.seat, leader.margin, next);
  if (later === undefined) shift(telling);
  telling.match = { ...telling.match, turn: next };
}

export function play(match: Match, move: Move): Played {
  const refusal = moveObstacle(match, move);
  if (refusal !== undefined) return { refusal };
  const telling = new Telling({ ...match, moves: match.moves + 1 });
  if (move.kind === 'roll') hop(telling, move);
  else telling.tell(move, telling.alter(move.seat, { dropped: move.kind === 'drop' }));
  const left = playingOrder(telling.match);
  if (left.length === 1) win(telling, left[0], 'walkover', left[0]);
  else if (move.seat === match.turn) passTurn(telling);
  return { match: telling.match, beats: telling.beats };
}

/** Stops at the first move that does not follow, which is then `moves[match.moves]`. */
export function replay(setup: Setup, moves: readonly Move[]): { match: Match; beats: Beat[]; refusal?: string } {
  let match = openMatch(setup);
  const beats: Beat[] = [];
  for (const move of moves) {
    const played = play(match, move);
    if (played.refusal !== undefined) return { match, beats, refusal: played.refusal };
    match = played.match;
    beats.push(...played.beats);
  }
  return { match, beats };
}
