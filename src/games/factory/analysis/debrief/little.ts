/**
 * Little's law on one run. Work in process comes from the stock, throughput from the count of units out, and flow time
 * from the clock, so nothing makes the three agree but the law itself.
 */
import { HOUR } from '../../model/time';
import type { RunRecord } from './record';
import { inProcess, output } from './series';
import { sum } from './shares';

/** Units are of the material's yardstick. */
export interface Little {
  /** The average over the run. */
  wip: number;
  /** Units an hour. */
  throughput: number;
  /** Mean hours inside, of the units that left. */
  flowTime: number;
  /** Units still inside at the end, which have no flow time yet. */
  unitsInside: number;
  /** What those added to the average work in process. */
  wipOfUnfinished: number;
  /** What is left of `wip` after `throughput * flowTime` and `wipOfUnfinished`. */
  unexplained: number;
}

/** `undefined` until a unit has left. */
export function littleOf(record: RunRecord): Little | undefined {
  const { clock, tally, material } = record;
  const { now } = record.factory.state;
  if (clock.left === 0 || now === 0) return undefined;
  const total = (channel: number): number => tally.totals[channel];
  const wip = inProcess(record, total) / now;
  const throughput = (output(record, total) * HOUR) / now;
  const flowTime = clock.leftMs / clock.left / HOUR;
  const unitsInside = sum(clock.lots.map(({ units }) => units)) / material.scale;
  const wipOfUnfinished = sum(clock.lots.map(({ units, at }) => units * (now - at))) / material.scale / now;
  const unexplained = wip - throughput * flowTime - wipOfUnfinished;
  return { wip, throughput, flowTime, unitsInside, wipOfUnfinished, unexplained };
}
