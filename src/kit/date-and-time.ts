const WHEN = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

/** "15 Jan 2027, 17:00", on this PC's clock, from milliseconds since 1970. */
export function dateAndTime(time: number): string {
  return WHEN.format(time);
}
