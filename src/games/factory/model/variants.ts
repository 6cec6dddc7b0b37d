/** Versions of a level with other figures, so that one answer cannot serve a whole class. */
import { nextUniform, openStream } from '../../../kit/random';
import { describeFault, type Reading } from '../../../kit/reading/fault';
import { readShape } from '../../../kit/reading/shape-faults';
import { inVariant } from './format/fault';
import { levelSchema, type Level } from './format/level-schema';
import { patched } from './format/patch';

export function variantCount({ variants = [] }: Level): number {
  return variants.length;
}

/** Through the schema, which fills in defaults and orders the fields as reading a file does. */
export function shapeOfVariant(level: Level, number: number): Reading<Level> {
  const changes = level.variants?.[number - 1];
  if (!changes) return { ok: false, faults: [{ place: '', message: 'the level has no such variant.' }] };
  const data = patched(level, changes);
  return data.ok ? readShape(levelSchema, data.value) : data;
}

/** A whole level, with no variants of its own. They are numbered from 1. */
export function variantOf(level: Level, number: number): Level {
  const reading = shapeOfVariant(level, number);
  if (!reading.ok) throw new Error(`${level.title}, ${describeFault(inVariant(number, reading.faults)[0])}`);
  return reading.value;
}

/**
 * A student's variant, or `undefined` if the level has none. Two who share one on this level need not on the next.
 * Marking repeats the choice, so it must never change.
 */
export function pickVariant(level: Level, seed: number, studentKey: string): number | undefined {
  const count = variantCount(level);
  if (count === 0) return undefined;
  return 1 + Math.floor(nextUniform(openStream(seed, 'variant', level.id, studentKey)) * count);
}
