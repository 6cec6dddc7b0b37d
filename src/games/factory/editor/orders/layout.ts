/** Where a table's orders begin, and what its columns hold. */
import { listed } from '../../../../kit/format';
import { quoted } from '../../../../kit/reading/fault';
import { COLUMN_NAMES, USUAL_COLUMNS, columnOf, type Column } from './columns';

export interface Layout {
  columns: (Column | undefined)[];
  /** The index of the first row of orders. */
  start: number;
  notes: string[];
}

const hasFigure = (row: string[]): boolean => row.some((cell) => /^\P{L}*\d/u.test(cell));
const filled = (row: string[]): number => row.filter(Boolean).length;

function underHeadings(headings: string[], row: number): Layout | string {
  const columns = headings.map(columnOf);
  const names = columns.map((column) => column?.name);
  const twice = names.find((name, index) => name && names.indexOf(name) < index);
  if (twice) {
    const both = headings.filter((_, index) => names[index] === twice).map(quoted);
    return `Row ${row + 1}: ${listed(both.slice(0, 3))} could each be “${COLUMN_NAMES[twice]}”. Remove or rename one.`;
  }
  if (!names.includes('quantity')) return `Row ${row + 1}: no column is headed “Quantity”. Add one, or rename it.`;
  const unused = headings.filter((heading, index) => heading !== '' && !columns[index]).map(quoted);
  return {
    columns,
    start: row + 1,
    notes: unused.length > 0 ? [`Columns left out: ${listed(unused.slice(0, 12))}.`] : [],
  };
}

/** The part is the column of words, wherever it stands. */
function withoutHeadings(rows: string[][], start: number): Layout {
  const body = rows.slice(start);
  const partAt = rows[start].findIndex((cell) => /^\p{L}/u.test(cell));
  const lead = rows[start].findIndex(Boolean);
  const others = USUAL_COLUMNS.slice(1);
  const length = Math.min(
    lead + USUAL_COLUMNS.length,
    body.reduce((widest, row) => Math.max(widest, row.length), 0),
  );
  const names = Array.from({ length }, (_, index) =>
    index === partAt ? 'part' : index < lead ? undefined : others.shift(),
  );
  const used = names.flatMap((name, index) =>
    name && body.some((row) => row[index]) ? COLUMN_NAMES[name].toLowerCase() : [],
  );
  return {
    columns: names.map((name) => name && { name }),
    start,
    notes: [`With no headings, the columns are taken as ${listed(used)}.`],
  };
}

/** Or why the table cannot be read. Whatever stands above the headings is a title. */
export function layoutOf(rows: string[][]): Layout | string {
  const least = rows.some((row) => filled(row) > 1) ? 2 : 1;
  const start = rows.findIndex((row) => hasFigure(row) && filled(row) >= least);
  // A title may have a heading's words in it, so the row with the most wins.
  const known = rows.map((row) => (hasFigure(row) ? 0 : row.filter(columnOf).length));
  const most = known.reduce((best, count) => Math.max(best, count), 0);
  const headings = most >= least ? known.indexOf(most) : -1;
  if (headings >= 0) return underHeadings(rows[headings], headings);
  if (start < 0) return 'No orders were found. Give each order a row, with at least its part and its quantity.';
  const unknown = rows.slice(0, start).findIndex((row) => filled(row) > 1 && filled(row) >= filled(rows[start]));
  if (unknown < 0) return withoutHeadings(rows, start);
  return `Row ${unknown + 1}: these headings are not known. Use ${listed(
    Object.values(COLUMN_NAMES)
      .slice(0, 4)
      .map((name) => `“${name}”`),
  )}.`;
}
