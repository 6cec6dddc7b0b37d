/** Each player's own replay of a table's log. It trusts nothing that another player has claimed. */
import { chainTo, stirred } from '../../../../kit/hash-chain';
import { LONGEST_LOG, readEntry, type Entry, type OnlineTable } from '../../../../kit/table';
import { openMatch, type Match, type Move } from '../match';
import type { Options, Setup } from '../options';
import { play } from '../rules';
import { choiceText, diceOf, readChoice, wordOf } from './terms';

export interface Fault {
  /** The place in the log, counted from 1. */
  move: number;
  /** The seat that wrote it, where that can be told. */
  by: number | undefined;
  why: string;
}

export interface Audit {
  setup: Setup;
  /** Those that follow from the rules, and then the forfeit of whoever wrote one that does not. */
  moves: Move[];
  match: Match;
  fault?: Fault;
  /** Nothing more can be played. */
  ended: boolean;
}

const authorOf = (entry: Entry): number => (entry.kind === 'move' ? entry.seat : entry.by);

/** The mix after each entry. A player's last link hashes back to all their earlier ones, so the log need not hold them. */
function mixesOf({ players, links }: OnlineTable, opening: string, entries: Entry[]): string[] {
  const chains = players.map((uid, seat) =>
    chainTo(links[uid], entries.filter((entry) => entry.kind === 'move' && entry.seat === seat).length),
  );
  let mix = opening;
  return entries.map(({ kind, seat }) => (kind === 'move' ? (mix = stirred(mix, chains[seat].shift()!)) : mix));
}

function moveOf(entry: Entry, mix: string): Move | undefined {
  if (entry.kind === 'drop' && entry.by !== entry.seat) return { kind: 'drop', seat: entry.seat, late: true };
  if (entry.kind !== 'move') return { kind: entry.kind, seat: entry.seat };
  const choice = readChoice(entry.choice);
  return choice && { kind: 'roll', seat: entry.seat, dice: diceOf(mix), ...choice };
}

function isOver({ winner, moves }: Match): boolean {
  return winner !== undefined || moves >= LONGEST_LOG;
}

/** What is wrong with the table's own account of where the game stands. */
function falseClaim({ stage, turn, log }: OnlineTable, match: Match): string | undefined {
  if (isOver(match)) return stage === 'over' && log.length === match.moves ? undefined : 'It hid the end of the match.';
  if (stage === 'over') return 'It claimed that the match was over.';
  return turn === match.turn ? undefined : 'It gave the turn to the wrong player.';
}

/** Breaking the rules must not be a way out of losing. */
function forfeited(setup: Setup, moves: Move[], match: Match, fault: Fault): Audit {
  const forfeit: Move = { kind: 'drop', seat: fault.by ?? -1 };
  const played = play(match, forfeit);
  if (played.refusal !== undefined) return { setup, moves, match, fault, ended: true };
  return { setup, moves: [...moves, forfeit], match: played.match, fault, ended: true };
}

/** For a table that has started. */
export function audit(table: OnlineTable, options: Options): Audit {
  const { players, log } = table;
  const opening = table.opening!;
  const setup: Setup = { options, seats: players.length, seed: wordOf(opening, 0), first: 0 };
  const moves: Move[] = [];
  let match = openMatch(setup);
  const stop = (move: number, by: number | undefined, why: string): Audit =>
    forfeited(setup, moves, match, { move, by, why });

  const entries = log.flatMap((text) => readEntry(text) ?? []).filter(({ seat }) => seat < players.length);
  const mixes = mixesOf(table, opening, entries);
  if (entries.length < log.length || (mixes.at(-1) ?? opening) !== table.mix) {
    return stop(log.length, undefined, 'The log does not fit the dice, so it has been altered.');
  }
  for (const [index, entry] of entries.entries()) {
    if (isOver(match)) break;
    const move = moveOf(entry, mixes[index]);
    if (!move) return stop(index + 1, authorOf(entry), 'There is no such choice.');
    const played = play(match, move);
    if (played.refusal !== undefined) return stop(index + 1, authorOf(entry), played.refusal);
    moves.push(move);
    match = played.match;
  }
  const claim = falseClaim(table, match);
  const last = entries[match.moves - 1] as Entry | undefined;
  return claim ? stop(match.moves, last && authorOf(last), claim) : { setup, moves, match, ended: isOver(match) };
}

/** What the player at seat `by` writes for a move, and whether it ends the match. Throws if the rules forbid it. */
export function entryFor(match: Match, move: Move, by: number): [entry: Entry, ends: boolean] {
  const played = play(match, move);
  if (played.refusal !== undefined) throw new Error(played.refusal);
  const { seat } = move;
  const entry: Entry =
    move.kind === 'roll' ? { kind: 'move', seat, choice: choiceText(move) } : { kind: move.kind, seat, by };
  return [entry, isOver(played.match)];
}
