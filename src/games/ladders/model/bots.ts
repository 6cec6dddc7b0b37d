/** The bots. They see only what a player sees: the dice, this round's board and the next. */
import { oneOf } from '../../../kit/chance';
import type { Stream } from '../../../kit/random';
import { FACES, restFrom, stepTo, type Course } from './board';
import { choicesOf, type Prospect } from './choices';
import { expectedTurns, meanOverDice } from './markov';
import type { Choice, Dice, Match } from './match';

export const BOT_LEVELS = ['random', 'furthest', 'careful', 'best'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** In turns. */
const TOKEN_WORTH = 0.45;
/** In squares. It is too high, which is this bot's weakness. */
const CAREFUL_TOKEN_WORTH = 9.5;

const bareBoards = new Map<string, number[]>();

/** Nothing is known of the rounds after next, so they are reckoned to have no snakes or ladders. */
function turnsOnBareBoard({ size, exact }: Course): number[] {
  const key = `${size} ${exact}`;
  if (!bareBoards.has(key)) bareBoards.set(key, expectedTurns({ size, exact }, [], 2));
  return bareBoards.get(key)!;
}

/** Expected turns from `square` as next round begins, less the worth of the tokens that will be left. */
function outlook({ setup: { options }, coming }: Match, square: number, tokens: number): number {
  const later = turnsOnBareBoard(options);
  const after = (steps: number): number => later[restFrom(coming, stepTo(options, square, steps))];
  const outcomes = FACES.map((face) =>
    tokens === 0
      ? after(face)
      : Math.min(after(face), Math.min(after(Math.max(1, face - 1)), after(face + 1)) + TOKEN_WORTH),
  );
  return 1 + meanOverDice(outcomes, 2) - tokens * TOKEN_WORTH;
}

/** Getting home comes first, in the order that settles a dead heat. */
function bestMerit(match: Match, { nudge, carriedTo, home }: Prospect): number {
  const tokens = match.counters[match.turn].tokens - Math.abs(nudge);
  return home ? 100 + 10 * tokens + home.spare : -outlook(match, carriedTo, tokens);
}

const MERITS: Record<Exclude<BotLevel, 'random'>, (match: Match, prospect: Prospect) => number> = {
  furthest: (_, { rests, nudge }) => rests - Math.abs(nudge) / 2,
  careful: (_, { carriedTo, nudge }) => carriedTo - CAREFUL_TOKEN_WORTH * Math.abs(nudge),
  best: bestMerit,
};

/** For the seat in turn. Only the random bot draws from `luck`. */
export function botChoice(level: BotLevel, match: Match, dice: Dice, luck: Stream): Choice {
  const prospects = choicesOf(match, dice);
  const merits = prospects.map((prospect) => (level === 'random' ? 0 : MERITS[level](match, prospect)));
  const { pick, nudge } =
    level === 'random' ? oneOf(luck, prospects) : prospects[merits.lastIndexOf(Math.max(...merits))];
  return { pick, nudge };
}
