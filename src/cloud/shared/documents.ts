/** `classes/<class>/shared/<uid>`: all that one person has shared with a class. It needs none of Firebase's code. */
import * as z from 'zod/mini';
import { hexDigest } from '../classes/documents';

export const SHARED_FORMAT = 1;

/** The rules hold the same figures. A teacher's twenty stay under a document's 1 MiB. */
export const SHARED_LIMITS = { ofMember: 5, ofTeacher: 20, packCharacters: 40_000, title: 200 } as const;

/** A server's time, exactly. */
const moment = z.object({ seconds: z.number(), nanoseconds: z.number() });

export const sharedSchema = z.object({
  format: z.literal(SHARED_FORMAT),
  /** The member's name in the class, or the teacher's. */
  author: z.string(),
  byTeacher: z.boolean(),
  /** By `entryId`. */
  levels: z.record(z.string(), z.object({ title: z.string(), pack: z.string(), sharedAt: moment })),
  changedAt: moment,
});

export type SharedDocument = z.output<typeof sharedSchema>;
export type ExactTime = z.output<typeof moment>;

/** By title, so that sharing it again replaces it, and a resend makes no second copy. */
export function entryId(game: string, title: string): string {
  return `${game}_${hexDigest(title).slice(0, 16)}`;
}
