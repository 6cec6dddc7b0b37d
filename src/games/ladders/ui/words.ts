/** The game in words. What has happened is told in the past tense, which suits any name. */
import { counted } from '../../../kit/format';
import type { Jump } from '../model/board';
import type { BotLevel } from '../model/bots';
import type { Prospect } from '../model/choices';
import { playingOrder, stepsOf, type Match } from '../model/match';
import type { Mode, Options } from '../model/options';
import { leaderHome, type Beat, type Margin } from '../model/rules';

export const MODE_WORDS: Record<Mode, { name: string; rule: string }> = {
  tactics: {
    name: 'Tactics',
    rule: 'Roll two dice and choose one. You have two tokens, each to change a die by one. The snakes and ladders move every round, and you can see where to.',
  },
  shifting: {
    name: 'Shifting',
    rule: 'The snakes and ladders move after every round. One that moves onto your counter carries it.',
  },
  classic: { name: 'Classic', rule: 'One die, and a board that stays put. It is all luck.' },
};

export const SIZE_NAMES: Record<Options['size'], string> = { 30: '5 × 6', 100: '10 × 10' };

export const BOT_WORDS: Record<BotLevel, { name: string; strength: string }> = {
  random: { name: 'Dizzy', strength: 'Easy bot' },
  furthest: { name: 'Dash', strength: 'Fair bot' },
  careful: { name: 'Scout', strength: 'Good bot' },
  best: { name: 'Markov', strength: 'Best bot' },
};

export function matchName(wins: Options['wins']): string {
  return wins === 1 ? 'One game' : `First to ${wins}`;
}

/** "Tactics, 5 × 6, exact roll, first to 2". */
export function optionsName({ mode, size, exact, wins }: Options): string {
  const extras = [...(exact ? ['exact roll'] : []), ...(wins > 1 ? [matchName(wins).toLowerCase()] : [])];
  return [MODE_WORDS[mode].name, SIZE_NAMES[size], ...extras].join(', ');
}

/** "ladder to 15". */
export function jumpWords({ from, to }: Jump): string {
  return `${to > from ? 'ladder' : 'snake'} to ${to}`;
}

export function placeWords({ setup }: Match, square: number): string {
  return square === 0 ? 'at the start' : square === setup.options.size ? 'home' : `on ${square}`;
}

const MARGINS: Record<Margin, string> = {
  alone: '',
  tokens: ', with more tokens left',
  spare: ', with more steps to spare',
  later: ', since a dead heat goes to whoever moved later',
  walkover: ', as everyone else is out',
};

function hopWords({ roll, from, to, match }: Extract<Beat, { kind: 'hop' }>): string {
  const { mode, size } = match.setup.options;
  const { dice, nudge } = roll;
  const took = `${nudge === 0 ? 'took' : 'spent a token to make'} ${stepsOf(dice, roll)}`;
  const rolled = mode === 'tactics' ? `rolled ${dice[0]} and ${dice[1]}, ${took},` : `rolled ${dice[0]}`;
  if (to === from) return `${rolled} but needed exactly ${size - from}`;
  return `${rolled} and ${to === size ? 'got home' : `moved to ${to}`}`;
}

export function beatWords(beat: Beat, names: readonly string[]): string {
  const name = 'seat' in beat ? names[beat.seat] : '';
  switch (beat.kind) {
    case 'hop':
      return `${names[beat.roll.seat]} ${hopWords(beat)}.`;
    case 'jump':
      if (beat.carried)
        return `A ${beat.to > beat.from ? 'ladder' : 'snake'} carried ${name} from ${beat.from} to ${beat.to}!`;
      return `${beat.to > beat.from ? 'Up a ladder' : 'Down a snake'} to ${beat.to}!`;
    case 'skip':
      return `${name} was skipped.`;
    case 'drop':
      return beat.late ? `${name} ran out of time, and was dropped.` : `${name} left the match.`;
    case 'shift':
      return 'The board shifted.';
    case 'won':
      return `${name} won${beat.match.setup.options.wins > 1 ? ` game ${beat.match.game + 1}` : ''}${MARGINS[beat.margin]}.`;
    case 'new-game':
      return `Game ${beat.match.game + 1} began.`;
  }
}

export function choiceWords({ turn }: Match, names: readonly string[], mine: readonly number[]): string {
  return mine.length === 1 ? 'Choose a move.' : `${names[turn]}, choose a move.`;
}

/** Whose turn it is. It says "your" only to a player who has the screen to themselves. */
export function turnWords(match: Match, names: readonly string[], mine: readonly number[]): string {
  if (match.winner !== undefined) return '';
  const whose = mine.length === 1 && mine[0] === match.turn ? 'Your' : `${names[match.turn]}’s`;
  return leaderHome(match) ? `${whose} last chance.` : `${whose} turn.`;
}

/** "to 14, ladder to 25", and what next round's board will then do. */
export function prospectWords(
  match: Match,
  { lands, rests, carriedTo, home }: Prospect,
): { now: string; next?: string | undefined } {
  if (lands === match.counters[match.turn].square) return { now: `too far: stay on ${lands}` };
  if (home)
    return {
      now: home.spare > 0 ? `home, ${home.spare} to spare` : 'home',
      next: home.leads ? undefined : 'but beaten',
    };
  const now = rests === lands ? `to ${lands}` : `to ${lands}, ${jumpWords({ from: lands, to: rests })}`;
  return carriedTo === rests ? { now } : { now, next: `then ${jumpWords({ from: rests, to: carriedTo })}` };
}

/** What a square does now and, in Tactics, next round. */
export function squareWords({ setup, layout, coming }: Match, square: number): string {
  if (square === 0) return 'the start';
  if (square === setup.options.size) return 'home';
  const [now, next] = [layout, coming].map((jumps) => jumps.find(({ from }) => from === square));
  const later = next && setup.options.mode === 'tactics' ? `; next round, ${jumpWords(next)}` : '';
  return `${now ? jumpWords(now) : 'clear'}${later}`;
}

/** Where everyone stands. */
export function reportWords(match: Match, names: readonly string[]): string {
  const lines = playingOrder(match).map((seat) => {
    const { square, tokens } = match.counters[seat];
    const held = match.setup.options.mode === 'tactics' ? `, with ${counted(tokens, 'token')}` : '';
    return `${names[seat]} is ${placeWords(match, square)}${held}.`;
  });
  return lines.join(' ');
}
