/** What is stored of a match on this PC. Raise a format with any change of its shape, and add a migration and a sample. */
import * as z from 'zod/mini';
import { unreadable } from '../../../kit/unreadable';
import { BOT_LEVELS, type BotLevel } from './bots';
import type { Match, Roll } from './match';
import { FEWEST_SEATS, MOST_SEATS, optionsSchema, type Options, type Setup } from './options';
import { replay } from './rules';

export const SAVE_FORMAT = 1;
export const RESULT_FORMAT = 1;
/** Raise it, and the format of a save, when a seed would give other boards or a log another outcome. */
export const RULES_VERSION = 1;

export interface Player {
  name: string;
  /** `null` is a person. */
  bot: BotLevel | null;
}

export interface Save {
  format: typeof SAVE_FORMAT;
  rules: typeof RULES_VERSION;
  /** Becomes the result's, so that finishing it twice keeps one. */
  id: string;
  setup: Setup;
  players: Player[];
  /** Decides the dice of every move, so that a reload cannot roll them again. */
  luck: number;
  moves: Roll[];
}

/** It needs no replay, so it reads the same after the rules have changed. */
export interface Result {
  format: typeof RESULT_FORMAT;
  options: Options;
  players: Player[];
  winner: number;
  /** Games, by seat. */
  wins: number[];
}

const players = z
  .array(z.object({ name: z.string(), bot: z.nullable(z.enum(BOT_LEVELS)) }))
  .check(z.minLength(FEWEST_SEATS), z.maxLength(MOST_SEATS));
const seat = z.int().check(z.nonnegative());

const saveSchema: z.ZodMiniType<Save> = z.object({
  format: z.literal(SAVE_FORMAT),
  rules: z.literal(RULES_VERSION),
  id: z.string(),
  setup: z.object({ options: optionsSchema, seats: z.number(), seed: z.number(), first: seat }),
  players,
  luck: z.number(),
  moves: z.array(
    z.object({
      kind: z.literal('roll'),
      seat,
      dice: z.tuple([z.number(), z.number()]),
      pick: z.literal([0, 1]),
      nudge: z.literal([-1, 0, 1]),
    }),
  ),
});

const resultSchema: z.ZodMiniType<Result> = z.object({
  format: z.literal(RESULT_FORMAT),
  options: optionsSchema,
  players,
  winner: seat,
  wins: z.array(z.number()),
});

function follows({ setup, players: seated, moves }: Save): boolean {
  return setup.seats === seated.length && setup.first < setup.seats && replay(setup, moves).refusal === undefined;
}

/** Throws, with a message for the player, when the save cannot be used. */
export function readSave(data: unknown): Save {
  const save = saveSchema.safeParse(data).data;
  if (save && follows(save)) return save;
  throw unreadable(data, 'save', SAVE_FORMAT);
}

export function readResult(data: unknown): Result {
  const result = resultSchema.safeParse(data).data;
  if (result && result.winner < result.players.length) return result;
  throw unreadable(data, 'result', RESULT_FORMAT);
}

export function resultOf({ setup, counters }: Match, seated: Player[], winner: number): Result {
  return {
    format: RESULT_FORMAT,
    options: setup.options,
    players: seated,
    winner,
    wins: counters.map(({ wins }) => wins),
  };
}

export interface Standing {
  name: string;
  /** Matches. */
  played: number;
  won: number;
}

/** A line for each name, with the most wins first. */
export function standings(results: readonly Result[]): Standing[] {
  const byName = new Map<string, Standing>();
  for (const { players: seated, winner } of results) {
    for (const [index, { name }] of seated.entries()) {
      const { played, won } = byName.get(name) ?? { played: 0, won: 0 };
      byName.set(name, { name, played: played + 1, won: won + Number(index === winner) });
    }
  }
  return [...byName.values()].sort((a, b) => b.won - a.won || a.played - b.played);
}
