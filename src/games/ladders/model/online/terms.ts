/** The game's own part of a table's text: its options, and the choice in a move. */
import * as z from 'zod/mini';
import type { Choice, Dice } from '../match';
import { optionsSchema, type Options } from '../options';
import { RULES_VERSION } from '../records';

const termsSchema = z.object({ rules: z.literal(RULES_VERSION), options: optionsSchema });

const PICKS = ['a', 'b'];
const NUDGES = ['-', '', '+'];

export function termsText(options: Options): string {
  return JSON.stringify({ rules: RULES_VERSION, options });
}

/** `undefined` for a table of another version of the rules, whose moves this one would misjudge. */
export function readTerms(text: string): Options | undefined {
  try {
    return termsSchema.parse(JSON.parse(text)).options;
  } catch {
    return undefined;
  }
}

/** "a" is the first die, and "b+" the second with a token added. */
export function choiceText({ pick, nudge }: Choice): string {
  return PICKS[pick] + NUDGES[nudge + 1];
}

export function readChoice(text: string): Choice | undefined {
  const [pick, nudge] = [PICKS.indexOf(text.charAt(0)), NUDGES.indexOf(text.slice(1))];
  return pick < 0 || nudge < 0 ? undefined : ({ pick, nudge: nudge - 1 } as Choice);
}

/** One of the mix's eight 32-bit words. */
export function wordOf(mix: string, index: number): number {
  return parseInt(mix.slice(8 * index, 8 * index + 8), 16);
}

/** No face is likelier than another by more than one in 700 million. */
export function diceOf(mix: string): Dice {
  return [(wordOf(mix, 0) % 6) + 1, (wordOf(mix, 1) % 6) + 1];
}
