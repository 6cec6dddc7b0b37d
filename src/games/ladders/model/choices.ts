/** What a player can make of a roll. */
import { restFrom, stepTo } from './board';
import { NO_CHOICE, stepsOf, type Choice, type Dice, type Match } from './match';
import { leaderHome } from './rules';

export interface Prospect extends Choice {
  steps: number;
  /** Where the hops end. */
  lands: number;
  /** After this round's snake or ladder. */
  rests: number;
  /** After next round's, should one move onto the counter. */
  carriedTo: number;
  /** On getting home: the steps left over, and whether it beats all who are there already. */
  home?: { spare: number; leads: boolean } | undefined;
}

const PLAIN: Choice[] = [NO_CHOICE, { pick: 1, nudge: 0 }];
const WITH_TOKENS: Choice[] = [
  ...PLAIN,
  ...PLAIN.flatMap(({ pick }) => ([-1, 1] as const).map((nudge) => ({ pick, nudge }))),
];

function homecoming(match: Match, steps: number, nudge: number): Prospect['home'] {
  const { setup, counters, turn } = match;
  const { size } = setup.options;
  const { square, tokens } = counters[turn];
  const home = { ...counters[turn], square: size, tokens: tokens - Math.abs(nudge), spare: square + steps - size };
  const leader = leaderHome({ ...match, counters: counters.map((each, seat) => (seat === turn ? home : each)) });
  return { spare: home.spare, leads: leader?.seat === turn };
}

/** One for each number of steps that the seat in turn can take, with no token spent where a die already shows it. */
export function choicesOf(match: Match, dice: Dice): Prospect[] {
  const { counters, turn, layout, coming } = match;
  const { options } = match.setup;
  const { square, tokens } = counters[turn];
  const allowed = options.mode !== 'tactics' ? [NO_CHOICE] : tokens > 0 ? WITH_TOKENS : PLAIN;
  const prospects: Prospect[] = [];
  for (const { pick, nudge } of allowed) {
    const steps = stepsOf(dice, { pick, nudge });
    if (steps < 1 || prospects.some((other) => other.steps === steps)) continue;
    const lands = stepTo(options, square, steps);
    const rests = restFrom(layout, lands);
    const home = lands === options.size ? homecoming(match, steps, nudge) : undefined;
    prospects.push({ pick, nudge, steps, lands, rests, carriedTo: restFrom(coming, rests), home });
  }
  return prospects.sort((a, b) => a.steps - b.steps);
}
