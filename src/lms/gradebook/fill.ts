/** Writing scores into one column of the export. */
import { scanRow } from './cells';
import type { Gradebook, StudentRow } from './gradebook';
import { commonMark, numberIn, type DecimalMark } from './numbers';
import { plainName } from './shapes';
import { edited, type Edit } from './text-file';

export interface Entry {
  row: StudentRow;
  /** Digits, with a point for the decimal mark: "7.5" or "7.50". */
  score: string;
}

/** The column's own mark, or else that of the other grades. `guessed` says that no number in the file shows one. */
export function decimalMarkOf({ table, columns }: Gradebook, column: number): { mark: DecimalMark; guessed: boolean } {
  const cellsOf = (each: number): string[] => table.rows.map(({ cells }) => cells[each] ?? '');
  const shown =
    commonMark(cellsOf(column)) ?? commonMark(columns.flatMap(({ obstacle }, each) => (obstacle ? [] : cellsOf(each))));
  if (shown) return { mark: shown, guessed: false };
  // Semicolons are for spreadsheets that use the decimal comma, and would read 7.5 as a date.
  // But Moodle offers them in any language, and in English it reads only the point.
  const englishMoodle = table.header.some((name) => plainName(name) === 'emailaddress');
  return { mark: table.separator === ';' && !englishMoodle ? ',' : '.', guessed: true };
}

/** What a row holds in the column now, if that is a grade. Moodle writes a dash for none. */
export function gradeIn({ cells }: StudentRow, column: number): string | undefined {
  const cell = cells[column] ?? '';
  return cell === '' || cell === '-' ? undefined : cell;
}

/** Whether the entry would put a different grade in the place of one that is there. */
export function overwrites({ row, score }: Entry, column: number): boolean {
  const held = gradeIn(row, column);
  return held !== undefined && numberIn(held) !== Number(score);
}

function editFor({ file, table }: Gradebook, column: number, { row, score }: Entry, mark: DecimalMark): Edit {
  // Only numbers are written, so nothing that a student typed can become a formula.
  if (!/^-?\d+(\.\d+)?$/.test(score)) throw new Error(`The score "${score}" is not a number.`);
  const { cells } = scanRow(file.text, row.start, table.separator);
  const number = score.replace('.', mark);
  const cell = cells.at(column);
  const text = cell?.quoted || number.includes(table.separator) ? `"${number}"` : number;
  if (cell) return { start: cell.start, end: cell.end, text };
  // A spreadsheet may leave out the empty cells at the end of a row.
  const last = cells[cells.length - 1];
  return { start: last.end, end: last.end, text: table.separator.repeat(column - cells.length + 1) + text };
}

/** The export with these cells filled, and every other byte as it was. */
export function fillGradebook(
  gradebook: Gradebook,
  column: number,
  entries: Entry[],
  mark: DecimalMark = decimalMarkOf(gradebook, column).mark,
): Uint8Array<ArrayBuffer> {
  const edits = entries.map((entry) => editFor(gradebook, column, entry, mark));
  return edited(
    gradebook.file,
    edits.sort((one, other) => one.start - other.start),
  );
}
