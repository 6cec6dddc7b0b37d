/** The class's table, as sorted on the page and as rows for a spreadsheet. */
import { TOTALS, type Enrolled } from '../../../cloud/classes/teacher/roll';
import type { Cell } from '../../../kit/csv';
import { NAME_ORDER } from '../dashboard/results';

/** `by` is `name`, `lastPlayed` or a figure's field. */
export interface Order {
  by: string;
  descending: boolean;
}

export function sortedRoll(roll: Enrolled[], { by, descending }: Order): Enrolled[] {
  const byName = (a: Enrolled, b: Enrolled): number => NAME_ORDER.compare(a.name, b.name);
  const valueOf = (one: Enrolled): number =>
    (by === 'lastPlayed' ? one.lastPlayed : one.figures.get(by)) ?? -Number.MAX_VALUE;
  const order = by === 'name' ? byName : (a: Enrolled, b: Enrolled): number => valueOf(a) - valueOf(b);
  return [...roll].sort((a, b) => (descending ? order(b, a) : order(a, b)) || byName(a, b));
}

/** The headings are the fields' names in the Firebase console. */
export function rollRows(roll: Enrolled[]): Cell[][] {
  const all = new Set(roll.flatMap(({ figures }) => [...figures.keys()]));
  const details = [...all].filter((field) => !TOTALS.includes(field)).sort();
  const rows = roll.map(({ name, email, emailVerified, figures, lastPlayed, verified }): Cell[] => [
    name,
    email,
    emailVerified ? 'yes' : 'no',
    ...TOTALS.map((field) => figures.get(field) ?? null),
    lastPlayed === undefined ? null : new Date(lastPlayed).toISOString(),
    verified,
    ...details.map((field) => figures.get(field) ?? null),
  ]);
  return [['name', 'email', 'emailVerified', ...TOTALS, 'lastPlayed', 'verified', ...details], ...rows];
}
