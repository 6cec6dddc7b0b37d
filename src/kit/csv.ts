import Papa from 'papaparse';

export type Cell = string | number | null;

/** Rows as CSV. Text that a spreadsheet would run as a formula gets a leading apostrophe; numbers stay numbers. */
export function toCsv(rows: Cell[][]): string {
  return `${Papa.unparse(rows, { escapeFormulae: /^[=+\-@\t\r]/ })}\r\n`;
}
