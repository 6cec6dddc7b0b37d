import type { Outcome } from '../../games/factory/headless';

/** For sorting. Stars first, then a win, since a run that is lost early may have cost less. */
export function bestFirst(one: Outcome, other: Outcome): number {
  return other.stars - one.stars || Number(other.won) - Number(one.won) || other.score - one.score;
}
