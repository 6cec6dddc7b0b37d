import type { ChartAxis, ChartMarker } from '../../../../kit/widgets/chart-spec';
import type { Command } from '../../model/commands';
import { HOUR, MINUTE } from '../../model/time';
import { dayOf, timeOf } from '../words';

const DAY = 24 * HOUR;
const STEPS = [
  ...[1, 2, 5, 10, 15, 30].map((minutes) => minutes * MINUTE),
  ...[1, 2, 3, 6, 12].map((hours) => hours * HOUR),
  ...Array.from({ length: 24 }, (_, doublings) => DAY * 2 ** doublings),
];
/** Past this many, labels would hide the chart. */
const MOST_NUMBERED = 8;

/** The clock alone while the run fits in its first day, and the day alone once it lasts weeks. */
export function clockLabel(ms: number, end: number): string {
  if (end < 18 * HOUR) return timeOf(ms);
  return end < 14 * DAY ? `${dayOf(ms).replace('Day ', 'D')} ${timeOf(ms)}` : dayOf(ms);
}

export function timeAxis(end: number): ChartAxis {
  return { name: 'Time', min: 0, max: Math.max(end, 10 * MINUTE), steps: STEPS, format: (ms) => clockLabel(ms, end) };
}

/** One for each moment at which the player decided something, numbered as in the list of decisions. */
export function decisionMarkers(commands: Command[]): ChartMarker[] {
  const moments = [...new Set(commands.map(({ at }) => at))];
  const numbered = moments.length <= MOST_NUMBERED;
  return moments.map((x, index) => ({ x, label: numbered ? String(index + 1) : '', colour: 'purple', dashed: true }));
}
