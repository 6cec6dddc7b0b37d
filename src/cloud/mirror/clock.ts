export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Returns what cancels it. A virtual clock can await the task, which never rejects. */
  after(ms: number, task: () => Promise<void>): () => void;
}

/** It never steps, even if the PC's time is corrected during play. */
export const PAGE_CLOCK: Clock = {
  now: () => performance.timeOrigin + performance.now(),
  after(ms, task) {
    const timer = setTimeout(() => void task(), ms);
    return () => clearTimeout(timer);
  },
};

/** One timer, which can only be brought forward. */
export class Alarm {
  private due = Infinity;
  private cancel?: () => void;

  constructor(
    private readonly clock: Clock,
    private readonly ring: () => Promise<void>,
  ) {}

  within(ms: number): void {
    const due = this.clock.now() + ms;
    if (due >= this.due) return;
    this.clear();
    this.due = due;
    this.cancel = this.clock.after(ms, () => {
      this.clear();
      return this.ring();
    });
  }

  clear(): void {
    this.cancel?.();
    this.cancel = undefined;
    this.due = Infinity;
  }
}
