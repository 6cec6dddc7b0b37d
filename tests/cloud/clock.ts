import type { Clock } from '../../src/cloud/mirror/clock';

/** A clock that moves only when told, and waits for each task that falls due. Any number of mirrors can share it. */
export function aClock(time = Date.now()) {
  const timers = new Set<{ due: number; task: () => Promise<void> }>();
  const clock: Clock = {
    now: () => time,
    after(ms, task) {
      const timer = { due: time + ms, task };
      timers.add(timer);
      return () => void timers.delete(timer);
    },
  };
  async function advance(ms: number) {
    const end = time + ms;
    for (;;) {
      const next = Math.min(...[...timers].map(({ due }) => due));
      if (next > end) break;
      time = Math.max(time, next);
      const due = [...timers].filter(({ due }) => due === next);
      for (const timer of due) timers.delete(timer);
      await Promise.all(due.map(({ task }) => task()));
    }
    time = end;
  }
  return { ...clock, advance };
}
