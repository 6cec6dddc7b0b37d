import { LEVEL_EDITION, RULES_VERSION, digestOf } from '../../../games/factory/headless';
import type { Course } from '../course';

/** Raise it when marking changes its mind about an attempt with no change of rules or levels. */
const MARKING_VERSION = 2;

/**
 * Changes with whatever a check depends on, besides the work itself. The due time, the limit and the points are applied
 * afterwards, so editing those replays nothing. On a hosted site, the script's address changes with its code.
 */
export function termsStamp({ assignment: { seed, grading, earlier, levels }, texts }: Course): string {
  const release = [RULES_VERSION, LEVEL_EDITION, MARKING_VERSION, import.meta.url];
  return digestOf(release, seed, grading.basis, earlier, levels, texts);
}
