/** A level as each student gets it, built once for the whole class. */
import { buildPlant } from '../../model/build-plant';
import type { Level } from '../../model/format/level-schema';
import type { Plant } from '../../model/plant';
import { levelHash } from '../../model/records';
import { variantCount, variantOf } from '../../model/variants';
import { estimatesOf, type Estimate } from '../course/estimates';

export interface Version {
  plant: Plant;
  hash: string;
  estimates: Estimate[];
}

const built = new WeakMap<Level, Map<number | undefined, Version>>();

/** With no `variant`, the level as it is in free play. */
export function versionOf(level: Level, variant: number | undefined): Version {
  const versions = built.get(level) ?? new Map<number | undefined, Version>();
  built.set(level, versions);
  const known = versions.get(variant);
  if (known) return known;
  const played = variant === undefined ? level : variantOf(level, variant);
  const plant = buildPlant(played);
  const version = { plant, hash: levelHash(played), estimates: estimatesOf(plant) };
  versions.set(variant, version);
  return version;
}

/** Enough to tell levels apart, and short enough to keep for every release. */
export function shortHash(hash: string): string {
  return hash.slice(0, 12);
}

/** The short hash of each variant, or of the level if it has none. */
export function hashesOf(level: Level): string[] {
  const count = variantCount(level);
  if (count === 0) return [shortHash(levelHash(level))];
  return Array.from({ length: count }, (_, index) => shortHash(versionOf(level, index + 1).hash));
}
