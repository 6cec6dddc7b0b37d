import Papa from 'papaparse';

export type Cell = string | number | null;

/** Rows as CSV. Text that a spreadsheet would run as a formula gets a leading apostrophe; numbers stay numbers. */
export function toCsv(rows: Cell[][]): string {
  return `${Papa.unparse(rows, { escapeFormulae: /^[=+\-@\t\r]/ })}\r\n`;
}

export interface Table {
  /** Trimmed, and with the empty ones kept, so that each is numbered as its spreadsheet numbers it. */
  rows: string[][];
  delimiter: string;
  /** The index of a row whose quotation mark is never closed. */
  unclosed: number | undefined;
}

/** The likeliest first: a comma may also be a decimal mark, and the others may not. */
const DELIMITERS = ['\t', ';', '|', ','];
const ROWS_SAMPLED = 50;

/** Cells as a spreadsheet saves or copies them. Papa's own guess is misled by a title row and by decimal commas. */
export function fromCsv(saved: string): Table {
  const plain = saved
    .replace(/^\uFEFF+/, '')
    .replace(/\r+\n?/g, (ends) => (ends.endsWith('\n') ? '\n' : '\n'.repeat(ends.length)));
  const [hint = '', named] = /^"?sep=(.)"?\n/i.exec(plain) ?? [];
  const text = plain.slice(hint.length);
  const split = (delimiter: string): number =>
    Papa.parse<string[]>(text, { delimiter, preview: ROWS_SAMPLED, skipEmptyLines: true }).data.filter(
      (row) => row.length > 1,
    ).length;
  const counts = DELIMITERS.map(split);
  const delimiter = named ?? DELIMITERS.find((_, index) => 2 * counts[index] > Math.max(...counts)) ?? '\t';
  const { data, errors } = Papa.parse<string[]>(text, { delimiter });
  const unclosed = errors.find(({ code }) => code === 'MissingQuotes')?.row;
  return { rows: data.map((row) => row.map((cell) => cell.trim())), delimiter, unclosed };
}
