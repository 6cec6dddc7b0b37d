/** What a level teaches. None of it changes a run's result. */
import * as z from 'zod/mini';
import { id, listOf, share, whole } from './fields';
import { LIMITS } from './limits';

/** The most entries in any one of a lesson's lists of text. */
const MOST_ENTRIES = 50;
const texts = (what: string): z.ZodMiniArray<z.ZodMiniString<string>> => listOf(z.string(), MOST_ENTRIES, what);

const guideStep = z.strictObject({
  control: id,
  title: z.optional(z.string()),
  text: z.string(),
  /** The range that the guide keeps a number to, so that the step cannot be got fatally wrong. */
  least: z.optional(whole(0)),
  most: z.optional(whole(0)),
});

const formula = z.enum([
  'machine-rate',
  'workload',
  'eoq',
  'best-lot',
  'lead-time-demand',
  'safety-stock',
  'reorder-point',
  'setup-cost',
  'economic-batch',
  'availability',
  'service-interval',
  'critical-wip',
  'cards',
]);

/** The kind of control in whose calculation each figure comes up. */
export const FORMULAS = {
  'machine-rate': 'machines',
  workload: 'machines',
  eoq: 'quantity',
  'best-lot': 'quantity',
  'lead-time-demand': 'reorderPoint',
  'safety-stock': 'reorderPoint',
  'reorder-point': 'reorderPoint',
  'setup-cost': 'batch',
  'economic-batch': 'batch',
  availability: 'maintenance',
  'service-interval': 'maintenance',
  'critical-wip': 'cap',
  cards: 'cap',
} as const satisfies Record<Formula, string>;

const estimate = z.strictObject({
  question: z.string().check(z.refine((text) => text.trim() !== '', 'is empty. Ask for a number.')),
  unit: z.optional(z.string()),
  /** The right answer is this formula of the machine or activity with the id `of`, or else `answer`. */
  formula: z.optional(formula),
  of: z.optional(id),
  answer: z.optional(z.number()),
  tolerance: z.optional(share),
});

const SERVICE_RANGE = 'is out of range. Write a share from 0.5 to 0.999, such as 0.95.';

export const lessonSchema = z.strictObject({
  topic: z.optional(z.string()),
  objective: z.string(),
  /** Ids from `controlIds`. The rest stay as the default plan has them. Left out, all are open. */
  controls: z.optional(z.array(id)),
  /** The levers that the lesson is about, the main one first. */
  focus: z.optional(z.array(id)),
  /** The share of lead times that the textbook's safety stock lasts through. */
  serviceLevel: z.optional(z.number().check(z.gte(0.5, SERVICE_RANGE), z.lte(0.999, SERVICE_RANGE))),
  /** Setup one control at a time. */
  guide: z.optional(listOf(guideStep, MOST_ENTRIES, 'steps')),
  /** The speed at which a run opens. */
  speed: z.optional(z.literal([1, 2, 4, 8, 16, 32, 64])),
  hints: z.optional(texts('hints')),
  /** Numbers asked for before the run. */
  estimates: z.optional(listOf(estimate, LIMITS.estimates, 'estimates')),
  questions: z.optional(texts('questions')),
  notes: z.optional(
    z.strictObject({
      concept: z.string(),
      mistakes: z.optional(texts('mistakes')),
      discuss: z.optional(texts('questions')),
    }),
  ),
});

export type Formula = z.output<typeof formula>;
export type EstimateSpec = z.output<typeof estimate>;
export type Lesson = z.output<typeof lessonSchema>;
