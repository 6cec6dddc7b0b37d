/** The data sheet's tables, and its way of writing numbers: fine enough to calculate from. */
import { counted, money } from '../../../../kit/format';
import type { Dist } from '../../model/dist';
import { meanOf } from '../../model/dist-shape';
import { sdOf } from '../textbook/spread';

export interface SheetTable {
  title: string;
  /** The first names the rows. */
  columns: string[];
  rows: string[][];
  note?: string;
}

export type Column<Thing> = [heading: string, cell: (thing: Thing) => string | undefined];

/** Only a level made by a program has more of anything. */
export const MOST_ROWS = 40;
const NOTHING = '–';
const FINE = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 4 });
const WHOLE = new Intl.NumberFormat('en-US', { maximumFractionDigits: 0 });

/** A column with nothing in it is left out, and so is a table. */
export function tableOf<Thing>(title: string, things: Thing[], columns: Column<Thing>[], note?: string): SheetTable[] {
  const shown = things.slice(0, MOST_ROWS);
  const filled = columns
    .map(([heading, cell]) => ({ heading, cells: shown.map(cell) }))
    .filter(({ cells }) => cells.some((cell) => cell !== undefined));
  if (filled.length < 2) return [];
  const more = things.length - shown.length;
  const notes = [more > 0 && `The level has ${counted(more, 'more row')} than there is room for.`, note];
  return [
    {
      title,
      columns: filled.map(({ heading }) => heading),
      rows: shown.map((_, row) => filled.map(({ cells }) => cells[row] ?? NOTHING)),
      note: notes.filter(Boolean).join(' ') || undefined,
    },
  ];
}

export function fine(value: number): string {
  return (Math.abs(value) >= 1000 ? WHOLE : FINE).format(value);
}

/** Keeps the fractions of a cent that an hourly rate may have. */
export function fineMoney(dollars: number): string {
  const cents = dollars * 100;
  return dollars >= 10 || Math.abs(cents - Math.round(cents)) < 1e-9 ? money(dollars) : `$${fine(dollars)}`;
}

export function finePercent(share: number): string {
  return `${fine(share * 100)}%`;
}

/** "20 ± 2.041", or "20" where nothing varies. */
export function withSd({ mean, sd }: { mean: number; sd: number }, scale: number = 1): string {
  return sd > mean * 1e-6 ? `${fine(mean * scale)} ± ${fine(Number((sd * scale).toPrecision(3)))}` : fine(mean * scale);
}

export function spreadOf(dist: Dist): string {
  return withSd({ mean: meanOf(dist), sd: sdOf(dist) });
}

/** Leaves the cell empty for 0. */
export function unlessZero<Value extends Dist>(value: Value, write: (value: Value) => string): string | undefined {
  return value === 0 ? undefined : write(value);
}
