/** Orders from a table that was pasted or saved as text. */
import { fromCsv } from '../../../../kit/csv';
import { figure } from '../../../../kit/format';
import { span } from '../../ui/words';
import type { Draft } from '../draft/draft';
import type { Entry } from '../references/lists';
import { layoutOf } from './layout';
import { folded, partsByName, seriesOf, type Assumptions } from './read-row';
import { numberReader } from './sheet-numbers';

export const MOST_BYTES = 500_000;
export const MOST_ROWS = 2000;
const MOST_COLUMNS = 200;
export const TOO_LARGE = `This is too large: the limit is ${MOST_BYTES / 1000} kB and ${figure(MOST_ROWS)} orders. For orders that repeat, give one row with a “Number of orders” and an “Every”.`;

export const NOT_TEXT = 'This is not a table saved as text. Save it as CSV, or copy its cells and paste them here.';

export interface OrderTable {
  /** With the number of each one's row, as the spreadsheet counts. */
  orders: { row: number; series: Entry<'orders'> }[];
  /** Nothing should be taken while there are any. */
  faults: string[];
  /** What was left out or assumed. */
  notes: string[];
}

const refused = (fault: string): OrderTable => ({ orders: [], faults: [fault], notes: [] });

export function readOrders(draft: Draft, text: string, assumptions: Assumptions): OrderTable {
  if (text.length > MOST_BYTES) return refused(TOO_LARGE);
  if (text.includes('\0') || /^(%PDF|\s*<[?!a-z])/i.test(text)) {
    return refused(NOT_TEXT);
  }
  if (draft.parts.length === 0) return refused('The level has no parts to order yet. Add one first.');
  const { rows, delimiter, unclosed } = fromCsv(text);
  if (unclosed !== undefined)
    return refused(`Row ${unclosed + 1}: a quotation mark is never closed. Remove it, or add another.`);
  if (rows.filter((row) => row.some(Boolean)).length > MOST_ROWS + 10) return refused(TOO_LARGE);
  const wide = rows.findIndex((row) => row.slice(MOST_COLUMNS).some(Boolean));
  if (wide >= 0) return refused(`Row ${wide + 1} has over ${MOST_COLUMNS} columns. Give each order a row of its own.`);
  const parts = partsByName(draft);
  const layout = layoutOf(rows);
  if (typeof layout === 'string') return refused(layout);

  const { columns, start, notes } = layout;
  const shipped = new Set(draft.activities.flatMap((activity) => (activity.kind === 'shipping' ? activity.part : [])));
  const only = shipped.size === 1 && !columns.some((column) => column?.name === 'part') ? [...shipped][0] : undefined;
  const figures = rows
    .slice(start)
    .flatMap((row) => row.filter((_, index) => columns[index] && columns[index].name !== 'part'));
  const reader = { draft, parts, only, read: numberReader(figures, delimiter), assumptions };
  if (!columns.some((column) => column?.name === 'dueIn' || column?.name === 'dueAt')) {
    notes.push(`No column says when they are due, so each is allowed ${span(assumptions.dueIn)}.`);
  }
  if (columns.some((column) => column?.name === 'dueAt') && !columns.some((column) => column?.name === 'dueIn')) {
    notes.push('Due times count from the start of the run. For the time allowed after each arrives, head it “Due in”.');
  }
  const table: OrderTable = { orders: [], faults: [], notes };
  for (const [index, cells] of rows.entries()) {
    const lead = folded(cells.find(Boolean) ?? '');
    if (index < start || lead === '' || String(cells) === String(rows[start - 1])) continue;
    if (/^((grand )?totals?|sum)\b/.test(lead) && !parts.has(lead)) {
      notes.push(`Row ${index + 1} is a total, and is left out.`);
      continue;
    }
    const series = seriesOf(reader, columns, cells);
    if (typeof series === 'string') table.faults.push(`Row ${index + 1}${series}`);
    else table.orders.push({ row: index + 1, series });
  }
  if (table.orders.length > MOST_ROWS) return refused(TOO_LARGE);
  return table.orders.length + table.faults.length > 0
    ? table
    : refused('There are headings, but no orders under them.');
}
