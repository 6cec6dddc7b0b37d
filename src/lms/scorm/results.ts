/** A learner's results by level, and their text in `suspend_data`. Every figure only grows, so any two copies merge. */
import { hexDigest } from '../../cloud/classes/documents';

export interface Best {
  won: boolean;
  stars: number;
  /** Dollars. */
  score: number;
}

export interface LevelResult {
  /** An attempt at homework is used from its start, and any other when it ends. */
  used: number;
  finished: number;
  /** The best run that counts. */
  best: Best | undefined;
  /** The stars that the LMS's score goes by. They differ from the run's where the opening plan is graded. */
  earned: number;
  /** `undefined` until the homework's estimates have been given. */
  rightEstimates: number | undefined;
}

/** By `markOf` the level. */
export type Results = ReadonlyMap<string, LevelResult>;

export const UNPLAYED: LevelResult = { used: 0, finished: 0, best: undefined, earned: 0, rightEstimates: undefined };

/** Names the format. With any change to a level's entry, raise its number, keep a reader for this one, and add a sample. */
const HEADER = 'shopfloor1;';
const ENTRY = /^([\da-f]{8}),(\d{1,4}),(\d{1,4}),([0-3]),(\d{1,4})?,(?:([wl])([0-3])_(-?\d{1,14}))?$/;
const MOST_COUNTED = 9999;
const MOST_CENTS = 10 ** 14 - 1;

/** Short and plain, whatever the level's id is. The same level in an assignment has another. */
export function markOf(level: string, assignment: string = ''): string {
  return hexDigest(`${assignment}/${level}`).slice(0, 8);
}

function better(one: Best | undefined, other: Best | undefined): Best | undefined {
  if (!one || !other) return one ?? other;
  return (one.stars - other.stars || Number(one.won) - Number(other.won) || one.score - other.score) >= 0 ? one : other;
}

export function merged(one: LevelResult, other: LevelResult): LevelResult {
  const estimates = [one.rightEstimates, other.rightEstimates].filter((right) => right !== undefined);
  return {
    used: Math.max(one.used, other.used),
    finished: Math.max(one.finished, other.finished),
    best: better(one.best, other.best),
    earned: Math.max(one.earned, other.earned),
    rightEstimates: estimates.length > 0 ? Math.max(...estimates) : undefined,
  };
}

function bestText({ won, stars, score }: Best): string {
  const cents = Math.max(-MOST_CENTS, Math.min(Math.round(score * 100), MOST_CENTS));
  return `${won ? 'w' : 'l'}${stars}_${cents}`;
}

/** It has no quote, backslash or angle bracket for an LMS to mangle. */
export function resultsText(results: Results): string {
  const count = (value: number | undefined): string => (value === undefined ? '' : `${Math.min(value, MOST_COUNTED)}`);
  const entries = [...results].map(
    ([mark, { used, finished, earned, rightEstimates, best }]) =>
      `${[mark, count(used), count(finished), earned, count(rightEstimates), best ? bestText(best) : ''].join()};`,
  );
  return HEADER + entries.join('');
}

/** Gives every entry that is whole, and nothing for data of another kind. */
export function readResults(text: unknown): Results {
  const results = new Map<string, LevelResult>();
  if (typeof text !== 'string' || !text.startsWith(HEADER)) return results;
  // What follows the last semicolon has been cut off.
  for (const entry of text.slice(HEADER.length).split(';').slice(0, -1)) {
    const fields: (string | undefined)[] = ENTRY.exec(entry) ?? [];
    const [, mark, used, finished, earned, right, ending, stars, cents] = fields;
    if (mark === undefined) continue;
    results.set(mark, {
      used: Number(used),
      finished: Number(finished),
      best: ending ? { won: ending === 'w', stars: Number(stars), score: Number(cents) / 100 } : undefined,
      earned: Number(earned),
      rightEstimates: right === undefined ? undefined : Number(right),
    });
  }
  return results;
}
