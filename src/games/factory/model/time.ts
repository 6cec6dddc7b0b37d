import { LIMITS } from './format/limits';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;

/** Minutes as the whole milliseconds that the engine keeps. */
export function toMs(minutes: number): number {
  return minutes === 0 ? 0 : Math.round(Math.min(minutes, LIMITS.minutes) * MINUTE);
}
