/** What a handed-in record says of itself, read without trust and whatever its version. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as z from 'zod/mini';
import type { Answer, GivenEstimate } from '../../model/records';
import type { Outcome } from './check';

export interface Claim {
  format: number;
  id: string;
  levelHash: string;
  rules: number[];
  seed: number;
  plan: unknown;
  commands: unknown[];
  outcome: Outcome;
  answers: Answer[];
  estimates: GivenEstimate[];
  /** Of the built-in levels, in the release that handed it in. */
  edition: number;
}

/** Characters kept of a written answer. The game takes far fewer. */
const LONGEST_ANSWER = 10_000;
/** A pause at time zero or at an alarm is the same for everyone, so one shared moment proves nothing. */
const TELLING_MOMENTS = 2;

const outline = z.object({
  format: z.catch(z.number(), 0),
  id: z.catch(z.string(), ''),
  levelHash: z.catch(z.string(), ''),
  rules: z.catch(z.array(z.number()), []),
  seed: z.catch(z.number(), 0),
  plan: z.optional(z.unknown()),
  commands: z.catch(z.array(z.unknown()), []),
  report: z.catch(z.object({ result: z.unknown(), score: z.number(), stars: z.catch(z.literal([0, 1, 2, 3]), 0) }), {
    result: null,
    score: 0,
    stars: 0,
  }),
  answers: z.catch(z.array(z.object({ question: z.string(), text: z.string() })), []),
  estimates: z.catch(z.array(z.object({ question: z.string(), value: z.nullable(z.number()) })), []),
});

export function claimOf(data: unknown, edition: number = 0): Claim {
  const { report, plan, answers, ...rest } = outline.safeParse(data).data ?? outline.parse({});
  return {
    ...rest,
    plan,
    outcome: { won: report.result === 'completed', score: report.score, stars: report.stars },
    answers: answers.map(({ question, text }) => ({ question, text: text.slice(0, LONGEST_ANSWER) })),
    edition,
  };
}

function withSortedKeys(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The same for the same data, in whatever order its fields were set. */
export function digestOf(...data: unknown[]): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(data, withSortedKeys)))).slice(0, 32);
}

const timed = z.object({ at: z.number().check(z.gt(0)) });

export function timingOf({ commands }: Claim): string | undefined {
  const moments = new Set(commands.flatMap((command) => timed.safeParse(command).data?.at ?? []));
  return moments.size >= TELLING_MOMENTS ? digestOf(commands) : undefined;
}
