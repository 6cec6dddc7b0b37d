/** What is stored: a flight under way, and one that has ended. */
import * as z from 'zod/mini';
import { unreadable } from '../../../kit/unreadable';
import { DIFFICULTIES, FOE_KINDS, MODES, PHASES, type Run } from './run';
import { STAGES } from './stages';
import { RULES_VERSION } from './step';

export const SAVE_FORMAT = 1;
export const RESULT_FORMAT = 1;

const count = z.int().check(z.gte(0));
const stage = count.check(z.lt(STAGES.length));
const body = { x: z.number(), y: z.number(), dx: z.number(), dy: z.number() };
const bodies = z.array(z.object(body));
const kind = z.enum(FOE_KINDS);
const tally = {
  mode: z.enum(MODES),
  difficulty: z.enum(DIFFICULTIES),
  from: stage,
  stage,
  seed: z.number(),
  steps: count,
  score: count,
  kills: count,
};

const runSchema = z.object({
  ...tally,
  luck: z.array(z.int()).check(z.length(4)),
  phase: z.enum(PHASES),
  clock: count,
  flown: z.number(),
  lives: count,
  rounds: count,
  bombsLeft: count,
  helicopter: z.object({ ...body, safe: count, gunReload: count, bombReload: count }),
  foes: z.array(z.object({ ...body, kind, age: count, lane: z.number(), reload: count })),
  bullets: z.array(z.object({ ...body, fall: z.number() })),
  shots: bodies,
  bombs: bodies,
  crates: bodies,
  blasts: z.array(z.object({ ...body, large: z.boolean(), age: count })),
  mothership: z.optional(
    z.object({
      ...body,
      health: count,
      state: z.enum(['arriving', 'attacking', 'open', 'reeling', 'falling']),
      age: count,
    }),
  ),
  deck: z.array(z.string()),
  due: z.array(z.object({ kind, at: count, lane: z.number() })),
  nextWave: count,
  nextCrate: count,
  dying: z.optional(count),
});

export interface Save {
  format: typeof SAVE_FORMAT;
  id: string;
  run: Run;
}

const saveSchema = z.object({ format: z.literal(SAVE_FORMAT), id: z.string(), run: runSchema });

export function readSave(data: unknown): Save {
  const save = saveSchema.safeParse(data).data;
  if (!save) throw unreadable(data, 'save', SAVE_FORMAT);
  return save;
}

const resultSchema = z.object({ format: z.literal(RESULT_FORMAT), rules: count, ...tally });

export type Result = z.infer<typeof resultSchema>;

export function readResult(data: unknown): Result {
  const result = resultSchema.safeParse(data).data;
  if (!result) throw unreadable(data, 'record', RESULT_FORMAT);
  return result;
}

/** Only a campaign that is won from its first stage earns stars, by its difficulty. */
export function outcomeOf(run: Run): { won: boolean; score: number; stars: number; data: Result } {
  const won = run.phase === 'won';
  const stars = won && run.from === 0 ? DIFFICULTIES.indexOf(run.difficulty) + 1 : 0;
  return { won, score: run.score, stars, data: readResult({ ...run, format: RESULT_FORMAT, rules: RULES_VERSION }) };
}
