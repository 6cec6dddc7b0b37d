/** Which of the time that a page is open counts as play. */

/** Someone may watch a running factory for this long without touching anything. */
export const IDLE_AFTER_MS = 180_000;
/** How often `take` is to be called. */
export const BEAT_MS = 5000;
/** A longer gap between beats is a machine that slept, or a clock that was set. */
const LONGEST_BEAT_MS = 30_000;

/** Times are milliseconds since 1970. It starts as if there had just been an input. */
export class ActiveTime {
  private lastInput: number;
  private earned = 0;

  constructor(
    private countedTo: number,
    private visible: boolean,
  ) {
    this.lastInput = countedTo;
  }

  input(now: number): void {
    this.countTo(now);
    this.lastInput = now;
  }

  /** Coming back to the tab is an input too. */
  setVisible(now: number, visible: boolean): void {
    this.input(now);
    this.visible = visible;
  }

  /** Active milliseconds since the last call. */
  take(now: number): number {
    this.countTo(now);
    const { earned } = this;
    this.earned = 0;
    return earned;
  }

  private countTo(now: number): void {
    const gap = now - this.countedTo;
    if (gap < 0 || gap > LONGEST_BEAT_MS) this.lastInput = -Infinity;
    if (this.visible) this.earned += Math.max(0, Math.min(now, this.lastInput + IDLE_AFTER_MS) - this.countedTo);
    this.countedTo = now;
  }
}
