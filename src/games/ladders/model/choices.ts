/** What a player can make of a roll. */
import { restFrom, stepTo } from './board';
import { NO_CHOICE, stepsOf, type Choice, type Dice, type Match } from './match';

export interface Prospect extends Choice {
  steps: number;
  /** Where the hops end. */
  lands: number;
  /** After this round's snake or ladder. */
  rests: number;
  /** After next round's, should one move onto the counter. */
  carriedTo: number;
}

const PLAIN: Choice[] = [NO_CHOICE, { pick: 1, nudge: 0 }];
const WITH_TOKENS: Choice[] = [
  ...PLAIN,
  ...PLAIN.flatMap(({ pick }) => ([-1, 1] as const).map((nudge) => ({ pick, nudge }))),
];

/** One for each number of steps that the seat in turn can take, with no token spent where a die already shows it. */
export function choicesOf({ setup: { options }, counters, turn, layout, coming }: Match, dice: Dice): Prospect[] {
  const { square, tokens } = counters[turn];
  const allowed = options.mode !== 'tactics' ? [NO_CHOICE] : tokens > 0 ? WITH_TOKENS : PLAIN;
  const prospects: Prospect[] = [];
  for (const { pick, nudge } of allowed) {
    const steps = stepsOf(dice, { pick, nudge });
    if (steps < 1 || prospects.some((other) => other.steps === steps)) continue;
    const lands = stepTo(options, square, steps);
    const rests = restFrom(layout, lands);
    prospects.push({ pick, nudge, steps, lands, rests, carriedTo: restFrom(coming, rests) });
  }
  return prospects.sort((a, b) => a.steps - b.steps);
}
