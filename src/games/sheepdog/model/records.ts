/** What is stored: a run under way, a finished one, and a level being designed. */
import * as z from 'zod/mini';
import { unreadable } from '../../../kit/unreadable';
import { levelSchema, type Level } from './level';
import { HEADINGS, ORDERS, pennedIn, type Run } from './run';
import { RULES_VERSION } from './step';

export const SAVE_FORMAT = 1;
export const RESULT_FORMAT = 1;
export const DRAFT_FORMAT = 1;

const count = z.int().check(z.gte(0));
const animal = { x: z.number(), y: z.number(), dx: z.number(), dy: z.number() };
const orders = z.array(z.tuple([count, z.enum(ORDERS)]));

const runSchema = z.object({
  seed: z.number(),
  luck: z.array(z.int()).check(z.length(4)),
  steps: count,
  dog: z.object({ ...animal, order: z.enum(ORDERS), rotation: z.number(), leapsLeft: count, stride: count }),
  sheep: z.array(
    z.object({
      ...animal,
      heading: count.check(z.lt(HEADINGS.length)),
      fright: count,
      following: count,
      resolve: count,
      nibbling: z.int(),
      penned: z.optional(z.object({ pen: count, stall: count, at: count })),
    }),
  ),
  open: z.array(z.boolean()),
  orders,
  spentAt: z.optional(count),
});

/** It holds its level, so it opens whatever has become of that. */
export interface Save {
  format: typeof SAVE_FORMAT;
  id: string;
  level: Level;
  run: Run;
}

const saveSchema = z.object({ format: z.literal(SAVE_FORMAT), id: z.string(), level: levelSchema, run: runSchema });

function fits({ level, run }: Save): boolean {
  const inPens = run.sheep.every(({ penned }) => !penned || level.features[penned.pen]?.kind === 'pen');
  return inPens && run.sheep.length === level.sheep.length && run.open.length === level.features.length;
}

export function readSave(data: unknown): Save {
  const save = saveSchema.safeParse(data).data;
  if (!save || !fits(save)) throw unreadable(data, 'save', SAVE_FORMAT);
  return save;
}

const resultSchema = z.object({
  format: z.literal(RESULT_FORMAT),
  rules: count,
  title: z.string(),
  seed: z.number(),
  orders,
  steps: count,
  flock: count,
  penned: count,
  leapsLeft: count,
});

export type Result = z.infer<typeof resultSchema>;

export function resultOf({ title }: Level, run: Run): Result {
  const { seed, steps, sheep, dog } = run;
  const figures = { flock: sheep.length, penned: pennedIn(run), leapsLeft: dog.leapsLeft };
  return { format: RESULT_FORMAT, rules: RULES_VERSION, title, seed, orders: run.orders, steps, ...figures };
}

export function readResult(data: unknown): Result {
  const result = resultSchema.safeParse(data).data;
  if (!result) throw unreadable(data, 'record', RESULT_FORMAT);
  return result;
}

const draftSchema = z.object({ format: z.literal(DRAFT_FORMAT), stamp: z.string(), level: levelSchema });

export type StoredDraft = z.infer<typeof draftSchema>;

export function readStoredDraft(data: unknown): StoredDraft {
  const draft = draftSchema.safeParse(data).data;
  if (!draft) throw unreadable(data, 'level', DRAFT_FORMAT);
  return draft;
}
