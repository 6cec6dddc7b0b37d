/** A player's record of online matches. It names nobody else, so that it need not change when they delete their data. */
import * as z from 'zod/mini';
import type { OnlineTable } from '../../../../kit/table';
import { optionsSchema } from '../options';
import type { Audit } from './audit';

export const RESULT_FORMAT = 1;

export const resultSchema = z.object({
  format: z.literal(RESULT_FORMAT),
  options: optionsSchema,
  seats: z.int(),
  won: z.boolean(),
});

export type OnlineResult = z.infer<typeof resultSchema>;

/** `undefined` until the match is settled for this player, and for one that has stopped with no winner. */
export function resultFor({ players }: OnlineTable, { setup, match }: Audit, uid: string): OnlineResult | undefined {
  const seat = players.indexOf(uid);
  if (seat < 0 || (match.winner === undefined && !match.counters[seat].dropped)) return undefined;
  return { format: RESULT_FORMAT, options: setup.options, seats: setup.seats, won: match.winner === seat };
}
