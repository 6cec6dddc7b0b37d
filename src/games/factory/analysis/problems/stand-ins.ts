/** Puts a sound value in each field that has an unsound one, so that the rest of a draft can still be checked. */
import { levelSchema, type Level } from '../../model/format/level-schema';
import { isBranch, valueAt } from './places';
import type { Path } from './problem';

export interface Patched {
  level: Level;
  /** Whatever is said of these fields is said of the stand-ins. */
  paths: Path[];
}

/** A field gets the first that it takes of nothing, `figure`, 1 and a text. `undefined` if the data is too far from a level. */
export function withStandIns(data: unknown, figure: number = 1): Patched | undefined {
  let shape = levelSchema.safeParse(data);
  const paths: Path[] = [];
  const copy: unknown = shape.success ? data : structuredClone(data);
  for (const standIn of [undefined, figure, 1, '?']) {
    for (const issue of shape.error?.issues ?? []) {
      const path = issue.path.filter((step) => typeof step !== 'symbol');
      const parent = valueAt(copy, path.slice(0, -1));
      if (path.length === 0 || !isBranch(parent)) return undefined;
      parent[path[path.length - 1]] = standIn;
      paths.push(path);
    }
    if (!shape.success) shape = levelSchema.safeParse(copy);
  }
  return shape.success ? { level: shape.data, paths } : undefined;
}
