/** Turns a move into the shots that show it, one after another. */
import type { SoundEffect } from '../../../kit/ports';
import type { Choice, Dice, Match, Move } from '../model/match';
import type { Beat } from '../model/rules';
import type { Motion } from '../scene/sight';
import type { TableState } from './table';
import { beatWords } from './words';

/** Real milliseconds. The dice's tumble in `dice.css` lasts as long. */
const TUMBLE_MS = 600;
const CHOOSING_MS = 400;
const HOP_MS = 170;
const JUMP_MS = 850;
const SHIFT_MS = 900;
const CHEER_MS = 2200;
const STILL_MS = 350;

export interface Thrown {
  /** The number of the move, counted from 0. */
  at: number;
  dice: Dice;
  choice?: Choice;
}

export interface Shot {
  ms: number;
  /** It is there to be read, and so is kept when motion is reduced. */
  lingers?: boolean;
  match: Match;
  thrown: Thrown | undefined;
  /** What has happened so far in this move. */
  words: string;
  motion?: Motion;
  sound?: SoundEffect;
  /** Shown across the board. */
  banner?: string;
  /** The move has been shown in full. */
  closes?: boolean;
}

type Cast = Pick<TableState, 'names' | 'mine'>;

function shotsOfBeat(beat: Beat, { names, mine }: Cast): (Pick<Shot, 'ms'> & Partial<Shot>)[] {
  switch (beat.kind) {
    case 'hop':
      if (beat.to === beat.from) return [{ ms: 2 * STILL_MS, sound: 'refuse' }];
      return Array.from({ length: beat.to - beat.from }, (_, hops) => ({
        ms: HOP_MS,
        sound: 'hop',
        motion: { kind: 'hop', seat: beat.roll.seat, from: beat.from + hops, to: beat.from + hops + 1 },
      }));
    case 'jump':
      return [{ ms: JUMP_MS, sound: beat.to > beat.from ? 'climb' : 'slide', motion: beat }];
    case 'shift':
      return [{ ms: SHIFT_MS, sound: 'shift', motion: { kind: 'shift', to: beat.match.layout } }];
    case 'won': {
      const { seat, match } = beat;
      const sound = mine.length === 0 || mine.includes(seat) ? 'win' : 'lose';
      const goesOn = match.winner === undefined;
      const banner = goesOn ? `${names[seat]} takes game ${match.game + 1}` : undefined;
      return [{ ms: CHEER_MS, lingers: goesOn, match, sound, banner, motion: { kind: 'cheer', seat } }];
    }
    default:
      return [{ ms: STILL_MS, match: beat.match }];
  }
}

/** The throw itself, which a player at this screen has seen before choosing. */
export function tumbleShot(match: Match, dice: Dice, words: string): Shot {
  return { ms: TUMBLE_MS, match, thrown: { at: match.moves, dice }, words, sound: 'dice' };
}

/** What follows the throw. */
export function scriptOf(
  before: Match,
  move: Move,
  { match, beats }: { match: Match; beats: Beat[] },
  cast: Cast,
): Shot[] {
  const thrown = move.kind === 'roll' ? { at: before.moves, dice: move.dice, choice: move } : undefined;
  const shots: Shot[] = [];
  let [shown, words] = [before, ''];
  if (thrown && before.setup.options.mode === 'tactics' && !cast.mine.includes(move.seat))
    shots.push({ ms: CHOOSING_MS, match: before, thrown, words });
  for (const beat of beats) {
    if (beat.kind === 'shift') shots.push({ ms: STILL_MS, match: shown, thrown, words });
    words = `${words} ${beatWords(beat, cast.names)}`.trim();
    for (const shot of shotsOfBeat(beat, cast)) shots.push({ match: shown, thrown, words, ...shot });
    shown = beat.match;
  }
  return [...shots, { ms: 0, match, thrown, words, closes: true }];
}
