/** Times units from entering the plant to leaving it, first in, first out. It sees only events, and never the stock. */

/** Past this many lots in process, neighbours merge at their mean time of entry. */
export const MOST_LOTS = 512;
/** Units: less than this is floating-point error. */
const CRUMB = 1e-9;

export interface FlowClock {
  /** Oldest first. */
  lots: { at: number; units: number }[];
  /** Units that have left, and the sum of their milliseconds inside. */
  left: number;
  leftMs: number;
}

export function enter(clock: FlowClock, units: number, at: number): void {
  if (units <= 0 || clock.lots.push({ at, units }) <= MOST_LOTS) return;
  const { lots } = clock;
  clock.lots = lots.flatMap((lot, index) => {
    const next = lots.at(index + 1) ?? { at, units: 0 };
    const both = lot.units + next.units;
    return index % 2 === 0 ? { at: (lot.at * lot.units + next.at * next.units) / both, units: both } : [];
  });
}

export function leave(clock: FlowClock, units: number, at: number): void {
  const { lots } = clock;
  for (let owed = units; owed > CRUMB && lots.length > 0;) {
    const taken = Math.min(owed, lots[0].units);
    clock.left += taken;
    clock.leftMs += taken * (at - lots[0].at);
    owed -= taken;
    lots[0].units -= taken;
    if (lots[0].units <= CRUMB) lots.shift();
  }
}
