/** The shape of an assignment. Each message completes "PLACE: …". */
import * as z from 'zod/mini';
import { figure } from '../../kit/format';
import { ASSIGNMENT_FORMAT, type Assignment } from './assignment';

export const ASSIGNMENT_LIMITS = {
  /** Characters. */
  title: 120,
  instructions: 4000,
  levels: 24,
  attempts: 100,
  /** For any one thing that is graded. */
  points: 1000,
  /** The whole file, with any levels of the teacher's own. */
  fileBytes: 2 * 1024 * 1024,
  revisions: 50,
  /** Characters, for the levels that revisions have replaced. */
  formerLevels: 300_000,
} as const;

const LARGEST_SEED = 0xff_ff_ff_ff;
/** The end of the year 9999. */
const LATEST_MS = 253_402_300_799_999;

export function textUpTo(most: number): z.ZodMiniString {
  return z.string().check(z.maxLength(most, `is over the limit of ${figure(most)} characters. Shorten it.`));
}

export const filledIn = z.refine<string>((text) => text.trim() !== '', 'is empty. Fill it in.');

function numberThat(test: (value: number) => boolean, message: string): z.ZodMiniNumber {
  return z.number().check(z.refine(test, message));
}

function whole(least: number, most: number): z.ZodMiniNumber {
  const message = `must be a whole number from ${least} to ${figure(most)}.`;
  return numberThat((value) => Number.isInteger(value) && value >= least && value <= most, message);
}

export const moment = numberThat((ms) => ms >= 0 && ms <= LATEST_MS, 'is not a date. Give milliseconds since 1970.');

const points = numberThat(
  (value) => value >= 0 && value <= ASSIGNMENT_LIMITS.points,
  `must be from 0 to ${figure(ASSIGNMENT_LIMITS.points)} points.`,
);
const basis = z.enum(['run', 'plan']);
const seed = whole(0, LARGEST_SEED);

const levels = z.array(z.object({ id: z.string().check(filledIn), title: z.string(), text: z.optional(z.string()) }));

const earlierTerms = z.object({
  basis,
  seed,
  levels: z
    .array(z.object({ id: z.string(), hashes: z.array(z.string()), text: z.optional(z.string()) }))
    .check(z.maxLength(ASSIGNMENT_LIMITS.levels)),
});

export const assignmentSchema: z.ZodMiniType<Assignment> = z.object({
  format: z.literal(ASSIGNMENT_FORMAT),
  kind: z.literal('shopfloor-assignment'),
  id: z.string().check(z.regex(/^[\da-f]{12}$/, 'must be twelve hexadecimal digits.')),
  revisedAt: moment,
  title: textUpTo(ASSIGNMENT_LIMITS.title).check(filledIn),
  instructions: textUpTo(ASSIGNMENT_LIMITS.instructions),
  levels: levels.check(
    z.minLength(1, 'is empty. Choose at least one.'),
    z.maxLength(ASSIGNMENT_LIMITS.levels, `is over the limit of ${ASSIGNMENT_LIMITS.levels}. Choose fewer.`),
    z.refine((all) => new Set(all.map(({ id }) => id)).size === all.length, 'has two with one id. Keep one of them.'),
  ),
  due: moment,
  countLate: z.boolean(),
  attemptLimit: z.nullable(whole(1, ASSIGNMENT_LIMITS.attempts)),
  labOpen: z.boolean(),
  breakRoomOpen: z.boolean(),
  seed,
  grading: z.object({
    basis,
    stars: z
      .tuple([points, points, points])
      .check(z.refine(([one, two, three]) => one <= two && two <= three, 'must not give fewer points for more stars.')),
    estimate: points,
    answer: points,
  }),
  earlier: z.optional(z.array(earlierTerms).check(z.maxLength(ASSIGNMENT_LIMITS.revisions))),
});
