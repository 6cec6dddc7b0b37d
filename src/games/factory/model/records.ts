/** What is stored of a run. Levels are kept apart, by hash, so both records open after the level has changed. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as z from 'zod/mini';
import { unreadable } from '../../../kit/unreadable';
import type { FactoryEvent } from './events';
import type { Level } from './format/level-schema';
import { planSchema } from './format/plan-schema';
import type { Script } from './replay';
import type { Report } from './report';
import type { FactoryState } from './state';

/** Raise these with any change of shape, `FactoryState`'s included, and add a migration and a sample. */
export const SAVE_FORMAT = 2;
export const ATTEMPT_FORMAT = 3;

/** A number worked out before the run. `value` is `null` if it was asked for and left blank. */
export interface GivenEstimate {
  question: string;
  value: number | null;
}

interface RunRecord extends Script {
  id: string;
  levelHash: string;
  /** Each rules version under which some of the run was played, oldest first. */
  rules: number[];
  /** Empty if none were asked for. */
  estimates: GivenEstimate[];
}

/** The question is kept too, so that an answer can be read without its level. */
export interface Answer {
  question: string;
  text: string;
}

export interface Attempt extends RunRecord {
  format: typeof ATTEMPT_FORMAT;
  report: Report;
  answers: Answer[];
}

export interface Save extends RunRecord {
  format: typeof SAVE_FORMAT;
  /** `null` during setup, when `plan` is the draft so far. */
  snapshot: FactoryState | null;
  log: FactoryEvent[];
}

/** Of the level as read, so that a change of encoding, spacing or comments leaves it the same. */
export function levelHash(level: Level): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(level))));
}

const list = z.array(z.unknown());
const runOutline = {
  id: z.string(),
  levelHash: z.string(),
  rules: z.array(z.number()),
  seed: z.number(),
  plan: planSchema,
  commands: z.array(z.object({ kind: z.string(), at: z.number() })),
  estimates: z.array(z.object({ question: z.string(), value: z.nullable(z.number()) })),
};
const saveOutline = z.object({
  ...runOutline,
  format: z.literal(SAVE_FORMAT),
  log: list,
  snapshot: z.nullable(z.object({ now: z.number(), calendar: list, workers: list, assets: list, stocks: list })),
});
const dollars = z.record(z.string(), z.number());
const attemptOutline = z.object({
  ...runOutline,
  format: z.literal(ATTEMPT_FORMAT),
  report: z.object({ minutes: z.number(), score: z.number(), expenses: dollars, income: dollars, orders: z.object() }),
  answers: z.array(z.object({ question: z.string(), text: z.string() })),
});

function isSave(data: unknown): data is Save {
  return saveOutline.safeParse(data).success;
}

function isAttempt(data: unknown): data is Attempt {
  return attemptOutline.safeParse(data).success;
}

/** A record of format `from` in the next one, which adds these fields. Any other record is left as it is. */
function raised(data: unknown, from: number, added: object): unknown {
  const old = z.looseObject({ format: z.literal(from) }).safeParse(data).data;
  return old ? { ...old, ...added, format: from + 1 } : data;
}

/** A save of any format so far, in the newest. Throws, with a message for the player, when it cannot be used. */
export function readSave(data: unknown): Save {
  const migrated = raised(data, 1, { estimates: [] });
  if (isSave(migrated)) return migrated;
  throw unreadable(data, 'save', SAVE_FORMAT);
}

/** An attempt of any format so far, in the newest. Throws as `readSave` does. */
export function readAttempt(data: unknown): Attempt {
  const migrated = raised(raised(data, 1, { answers: [] }), 2, { estimates: [] });
  if (isAttempt(migrated)) return migrated;
  throw unreadable(data, 'attempt', ATTEMPT_FORMAT);
}
