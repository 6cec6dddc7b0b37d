/** Runs before the page. It takes over frames, timers and clocks, which keep real time until `hurry` is called. */
export function installClock(): void {
  interface Timer {
    due: number;
    every: number | undefined;
    run: () => void;
  }
  const realFrame = requestAnimationFrame.bind(window);
  const [frames, timers] = [new Map<number, FrameRequestCallback>(), new Map<number, Timer>()];
  const epoch = Date.now() - performance.now();
  let [now, serial, hurrying] = [performance.now(), 0, false];

  const set =
    (repeats: boolean) =>
    (callback: (...given: unknown[]) => void, ms = 0, ...given: unknown[]) => {
      timers.set(++serial, { due: now + ms, every: repeats ? ms : undefined, run: () => callback(...given) });
      return serial;
    };
  Object.assign(window, {
    setTimeout: set(false),
    setInterval: set(true),
    clearTimeout: (id: number) => timers.delete(id),
    clearInterval: (id: number) => timers.delete(id),
    requestAnimationFrame: (callback: FrameRequestCallback) => (frames.set(++serial, callback), serial),
    cancelAnimationFrame: (id: number) => frames.delete(id),
  });
  performance.now = () => now;
  Date.now = () => Math.round(epoch + now);

  function frame(ms: number): void {
    now += ms;
    for (const [id, timer] of [...timers]) {
      if (timer.due > now || !timers.has(id)) continue;
      if (timer.every === undefined) timers.delete(id);
      else timer.due = now + timer.every;
      timer.run();
    }
    for (const [id, callback] of [...frames]) if (frames.delete(id)) callback(now);
  }

  function keepRealTime(): void {
    realFrame(keepRealTime);
    if (!hurrying) frame(1000 / 60);
  }
  keepRealTime();

  async function hurry(ms: number, frameMs: number): Promise<void> {
    const { port1, port2 } = new MessageChannel();
    hurrying = true;
    for (const end = now + ms; now < end;) {
      frame(frameMs);
      // A turn for the panels and the database.
      await new Promise((resolve) => {
        port1.onmessage = resolve;
        port2.postMessage(null);
      });
    }
    port1.close();
    hurrying = false;
  }
  Object.assign(window, { hurry });
}
