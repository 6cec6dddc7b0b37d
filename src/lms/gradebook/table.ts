/** Separated text as a header and rows, whichever separator it has and whatever stands above the header. */
import { figure } from '../../kit/format';
import { scanRow } from './cells';

/** Moodle offers the colon. */
const SEPARATORS = [',', ';', '\t', '|', ':'];
/** Enough to get past any title, and to tell the separator from a comma in a name. */
const SAMPLE_ROWS = 40;
const MOST_ROWS = 20_000;
const LONGEST_LINE = 100_000;

export interface Row {
  /** From 1, as an editor counts. */
  line: number;
  /** Where it starts in the text. */
  start: number;
  cells: string[];
  broken: boolean;
}

export interface Table {
  separator: string;
  header: string[];
  /** Those below the header that hold anything. */
  rows: Row[];
}

/** Refuses at once what would be slow to read. */
export function linesOf(text: string): string[] {
  const lines = text.split(/\r\n|\r|\n/, MOST_ROWS + 2);
  if (lines.length > MOST_ROWS + 1)
    throw new Error(`There are over ${figure(MOST_ROWS)} rows. Delete any empty ones, or take one section at a time.`);
  const long = lines.findIndex(({ length }) => length > LONGEST_LINE);
  if (long >= 0)
    throw new Error(`Line ${long + 1} has over ${figure(LONGEST_LINE)} characters. Give each student a line.`);
  return lines;
}

function filledCount(cells: string[]): number {
  return cells.reduce((count, cell) => count + (cell === '' ? 0 : 1), 0);
}

function rowsOf(text: string, separator: string, most: number): Row[] {
  const rows: Row[] = [];
  for (let start = 0, line = 1; start < text.length && rows.length < most;) {
    const { cells, next, broken } = scanRow(text, start, separator);
    if (cells.some(({ value }) => value !== ''))
      rows.push({ line, start, cells: cells.map(({ value }) => value), broken });
    line += cells.some(({ quoted }) => quoted) ? text.slice(start, next).split(/\r\n|\r|\n/).length - 1 : 1;
    start = next;
  }
  return rows;
}

/** A header names every column, so it is the first row to be nearly as full as the fullest. */
function fullRow(rows: Row[]): number {
  const fullest = Math.max(...rows.map(({ cells }) => filledCount(cells)));
  return rows.findIndex(({ cells }) => filledCount(cells) >= Math.max(2, 0.7 * fullest));
}

interface Layout {
  separator: string;
  headerAt: number;
  /** How many cells stand in or under the header. */
  size: number;
}

function bestLayout(samples: Row[][], findHeader: (rows: Row[]) => number): Layout | undefined {
  const layouts = samples.flatMap((rows, index) => {
    const headerAt = findHeader(rows);
    if (headerAt < 0) return [];
    const width = rows[headerAt].cells.length;
    const size = rows.slice(headerAt).reduce((sum, { cells }) => sum + Math.min(width, cells.length), 0);
    return [{ separator: SEPARATORS[index], headerAt, size }];
  });
  return layouts.sort((one, other) => other.size - one.size)[0];
}

function checkRow({ line, cells, broken }: Row, header: string[]): void {
  if (broken) throw new Error(`Line ${line} has a quotation mark that is not closed. The file may be cut short.`);
  // Its cells have shifted, so a score would be read from, or written to, the wrong column.
  if (filledCount(cells.slice(header.length)) > 0)
    throw new Error(
      `Line ${line} has ${cells.length} cells, but the header has ${header.length}. Put quotation marks around any name or number that holds the separator.`,
    );
}

/** The header is the first row that `isHeader` knows, or else the first full one. */
export function readTable(text: string, isHeader: (cells: string[]) => boolean): Table {
  const lines = linesOf(text);
  const samples = SEPARATORS.map((separator) => rowsOf(text, separator, SAMPLE_ROWS));
  const layout =
    bestLayout(samples, (rows) => rows.findIndex(({ cells }) => isHeader(cells))) ?? bestLayout(samples, fullRow);
  if (!layout) throw new Error('This file has no row of column names, separated by commas, semicolons or tabs.');

  const { separator, headerAt } = layout;
  const [top, ...below] = rowsOf(text, separator, lines.length).slice(headerAt);
  const header = top.cells;
  for (const row of [top, ...below]) checkRow(row, header);
  // Two files pasted together repeat the header.
  const rows = below.filter(({ cells }) => header.some((name, column) => name !== cells[column]));
  return { separator, header, rows };
}
