/**
 * Seeds on which, in every variant of the built-in levels, the textbook's plan and the best known earn three stars, and a
 * default that is meant to be improved does not. tests/games/factory/marking/vet-seeds.ts writes the table.
 */
import { randomSeed } from '../../kit/random-id';
import type { AssignedLevel, Assignment } from './assignment';
import TABLE from './fair-seeds.json' with { type: 'json' };

export const FAIR_SEEDS: number[] = TABLE.seeds;
export const VETTED_LEVELS: string[] = TABLE.levels;

/**
 * One of those that the teacher's `others` use least, since two assignments with one seed give a student the same variants.
 * It is never the seed of `copied`.
 */
export function fairSeed(others: Pick<Assignment, 'seed'>[], copied?: Pick<Assignment, 'seed'>): number {
  const uses = (seed: number): number => others.filter((other) => other.seed === seed).length;
  const allowed = FAIR_SEEDS.filter((seed) => seed !== copied?.seed);
  const fewest = Math.min(...allowed.map(uses));
  const freshest = allowed.filter((seed) => uses(seed) === fewest);
  return freshest[randomSeed() % freshest.length];
}

/** The levels on which nothing is known of this seed's luck. */
export function unvettedLevels({ seed, levels }: Pick<Assignment, 'seed' | 'levels'>): AssignedLevel[] {
  const vetted = FAIR_SEEDS.includes(seed) ? VETTED_LEVELS : [];
  return levels.filter(({ id, text }) => text !== undefined || !vetted.includes(id));
}
