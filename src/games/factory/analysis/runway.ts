import { cashLastsUntil } from '../model/ledger';
import { horizonOf } from '../model/run';
import type { Factory } from '../model/state';
import { HOUR } from '../model/time';

/** Long enough to sell something or stop buying, and about one quick supplier's lead time. */
export const CASH_WARNING_MS = 4 * HOUR;

/** Milliseconds until running costs use up the cash, when that is soon and comes before the horizon. */
export function shortRunway(factory: Factory): number | undefined {
  const { ledger, now, result } = factory.state;
  const until = cashLastsUntil(ledger);
  return result === null && until - now <= CASH_WARNING_MS && until < horizonOf(factory) ? until - now : undefined;
}
