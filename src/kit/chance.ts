import { nextUniform, type Stream } from './random';

/** From `least` to `most`, both included. */
export function between(luck: Stream, least: number, most: number): number {
  return least + Math.floor(nextUniform(luck) * (most - least + 1));
}

export function oneOf<T>(luck: Stream, items: readonly T[]): T {
  return items[between(luck, 0, items.length - 1)];
}

export function shuffled<T>(luck: Stream, items: readonly T[]): T[] {
  const left = [...items];
  return items.map(() => left.splice(between(luck, 0, left.length - 1), 1)[0]);
}
