/** A monitor whose frames come only when a test asks for them, in a tab that it can hide. */
import type { Page } from '@playwright/test';

interface Monitor {
  /** Shows `ms` worth of frames. */
  run(ms: number, hz: number): Promise<void>;
  hide(): void;
  /** Every clock has moved on by `ms` meanwhile. */
  showAfter(ms: number): void;
}

declare const monitor: Monitor;

function plugIn() {
  const waiting = new Map<number, FrameRequestCallback>();
  const [realNow, realDate] = [performance.now.bind(performance), Date.now];
  let [now, away, requests, hidden] = [0, 0, 0, false];
  window.requestAnimationFrame = (callback) => (waiting.set(++requests, callback), requests);
  window.cancelAnimationFrame = (request) => void waiting.delete(request);
  performance.now = () => realNow() + away;
  Date.now = () => realDate() + away;
  Object.defineProperties(document, {
    hidden: { get: () => hidden },
    visibilityState: { get: () => (hidden ? 'hidden' : 'visible') },
  });
  const setHidden = (value: boolean) => {
    hidden = value;
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  };
  const monitor: Monitor = {
    async run(ms, hz) {
      const from = now;
      // A game counts from the first frame that it sees.
      for (let frame = 0; frame <= (ms * hz) / 1000; frame++) {
        now = from + (frame * 1000) / hz;
        for (const [request, callback] of Array.from(waiting)) if (waiting.delete(request)) callback(now);
        await Promise.resolve();
      }
    },
    hide: () => setHidden(true),
    showAfter(ms) {
      now += ms;
      away += ms;
      setHidden(false);
    },
  };
  Object.assign(window, { monitor });
}

export async function monitorOf(page: Page) {
  await page.addInitScript(plugIn);
  return {
    run: (ms: number, hz = 60) => page.evaluate((given) => monitor.run(given.ms, given.hz), { ms, hz }),
    hide: () => page.evaluate(() => monitor.hide()),
    showAfter: (ms: number) => page.evaluate((given) => monitor.showAfter(given), ms),
  };
}
