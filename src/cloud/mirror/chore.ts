/** One job of a round, which waits longer after each failure without holding up the others. */
import { explain } from '../errors';
import type { Occasion } from '../session';
import type { Clock } from './clock';

const FIRST_WAIT_MS = 5000;
const LONGEST_WAIT_MS = 300_000;

/** The least pressing first. */
const OCCASIONS: Occasion[] = ['timer', 'change', 'leaving', 'asked', 'start'];

export interface Call {
  occasion: Occasion;
  /** Even a chore that is waiting after a failure is tried. */
  urgent?: boolean;
  /** Saves and answers go too, whatever their pace. */
  everything?: boolean;
  fetch?: boolean;
}

export function joined(a: Call | undefined, b: Call): Call {
  if (!a) return b;
  return {
    occasion: OCCASIONS[Math.max(OCCASIONS.indexOf(a.occasion), OCCASIONS.indexOf(b.occasion))],
    urgent: a.urgent || b.urgent,
    everything: a.everything || b.everything,
    fetch: a.fetch || b.fetch,
  };
}

export class Chore {
  problem: string | undefined;
  /** When to try again after a failure. */
  retryAt = Infinity;
  private failures = 0;
  /** What has been asked, and is not yet done. */
  private owed: Call | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly work: (call: Call) => Promise<void>,
  ) {}

  /** Never rejects. */
  async run(call: Call): Promise<void> {
    this.owed = joined(this.owed, call);
    if (this.failures > 0 && !call.urgent && this.clock.now() < this.retryAt) return;
    try {
      await this.work(this.owed);
      [this.problem, this.owed, this.failures, this.retryAt] = [undefined, undefined, 0, Infinity];
    } catch (error) {
      this.problem = explain(error);
      const wait = Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** this.failures++);
      // Spread out, so that a whole room does not come back in the same instant.
      this.retryAt = this.clock.now() + Math.round(wait * (0.75 + Math.random() / 4));
    }
  }
}
