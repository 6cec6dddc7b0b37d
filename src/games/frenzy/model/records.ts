/** What is stored of a shift. Raise a format with any change of its shape, and add a migration and a sample. */
import * as z from 'zod/mini';
import { unreadable } from '../../../kit/unreadable';
import { isClean } from './room';
import { cashOf, perfectShift, targetsFrom, workInProcess } from './score';
import type { Shift, Terms } from './shift';
import type { TrialRecord } from './trial';

export const SAVE_FORMAT = 1;
export const RESULT_FORMAT = 1;

export interface Save {
  format: typeof SAVE_FORMAT;
  /** Becomes the result's, so that finishing it twice keeps one. */
  id: string;
  shift: Shift;
}

/** It holds every figure of the summary, so that it reads the same after the rules have changed. */
export interface Result extends Terms, Pick<Shift, 'seed' | 'trials' | 'factoryMs' | 'shipped'> {
  format: typeof RESULT_FORMAT;
  log: TrialRecord[];
  /** The rooms were all cleaned. */
  clean: boolean;
  /** Dollars. */
  workInProcess: number;
  cash: number;
  targets: number[];
  /** As `shipped`, for a perfect player in the same rooms. */
  perfectShipped: number[];
}

const numbers = z.array(z.number());
const log = z.array(
  z.object({
    room: z.number(),
    size: z.number(),
    clutter: z.number(),
    present: z.boolean(),
    answer: z.enum(['yes', 'no', 'none']),
    responseMs: z.number(),
  }),
);
const common = {
  seed: z.number(),
  rooms: z.number(),
  timed: z.boolean(),
  trials: z.number(),
  factoryMs: z.number(),
  shipped: numbers,
  log,
};
const room = z.object({
  vertices: z.array(z.object({ x: z.number(), y: z.number() })),
  tracks: z.array(
    z.object({
      from: z.number(),
      to: z.number(),
      onRoute: z.boolean(),
      built: z.boolean(),
      lit: z.boolean(),
      exposed: z.boolean(),
    }),
  ),
});
const train = z.object({
  room: z.number(),
  needs: z.number(),
  queued: z.boolean(),
  from: z.number(),
  to: z.number(),
  leftAt: z.number(),
  arrivesAt: z.number(),
  luck: numbers,
});

const saveSchema: z.ZodMiniType<Save> = z.object({
  format: z.literal(SAVE_FORMAT),
  id: z.string(),
  shift: z.object({
    ...common,
    phase: z.enum(['looking', 'shown', 'choosing', 'overtime', 'over']),
    railway: z.object({ rooms: z.array(room), trains: z.array(train), now: z.number(), gatesFreeAt: numbers }),
    room: z.number(),
    visitTrials: z.number(),
    figure: z.object({ tracks: numbers, missing: z.nullable(z.number()) }),
    lookedMs: z.number(),
    works: z.object({ torn: numbers, lit: numbers, added: numbers }),
    deck: z.array(z.boolean()),
    luck: numbers,
  }),
});

const resultSchema: z.ZodMiniType<Result> = z.object({
  ...common,
  format: z.literal(RESULT_FORMAT),
  clean: z.boolean(),
  workInProcess: z.number(),
  cash: z.number(),
  targets: numbers,
  perfectShipped: numbers,
});

function read<Stored>(schema: z.ZodMiniType<Stored>, data: unknown, what: string, format: number): Stored {
  const reading = schema.safeParse(data);
  if (reading.success) return reading.data;
  throw unreadable(data, what, format);
}

/** Throws, with a message for the player, when the save cannot be used. */
export function readSave(data: unknown): Save {
  return read(saveSchema, data, 'save', SAVE_FORMAT);
}

export function readResult(data: unknown): Result {
  return read(resultSchema, data, 'result', RESULT_FORMAT);
}

export function resultOf(shift: Shift): Result {
  const { seed, rooms, timed, trials, factoryMs, shipped, log: answered, railway } = shift;
  const perfect = perfectShift(shift);
  return {
    format: RESULT_FORMAT,
    seed,
    rooms,
    timed,
    trials,
    factoryMs,
    shipped,
    log: answered,
    clean: railway.rooms.every(isClean),
    workInProcess: workInProcess(shift),
    cash: cashOf(shift),
    targets: targetsFrom(perfect),
    perfectShipped: perfect.shipped,
  };
}
