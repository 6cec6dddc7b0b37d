/** The hashes of the built-in levels as each release had them. tests/games/factory/marking/record.ts adds an edition. */
import RELEASED from './released-levels.json' with { type: 'json' };

/** For each level that the edition added or changed: the short hash of each variant, or of the level if it has none. */
export type Edition = Record<string, string[] | undefined>;

export const EDITIONS: Edition[] = RELEASED;

/** This release's, counting from 1. */
export const LEVEL_EDITION: number = EDITIONS.length;
