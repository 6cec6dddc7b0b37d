/** An LMS's own export, read so that it can be handed back. See docs/gradebooks.md. */
import {
  columnObstacle,
  isKnownHeader,
  isPointsRow,
  isTestStudent,
  maximumOf,
  shapeOf,
  type IdKind,
  type Shape,
} from './shapes';
import { readTable, type Row, type Table } from './table';
import { readTextFile, type TextFile } from './text-file';

export interface Column {
  name: string;
  /** The most points, where the export states it. */
  maximum: number | undefined;
  /** Why it cannot be filled. */
  obstacle: string | undefined;
}

/** Each is empty where it is not known. */
export interface Identity extends Record<IdKind, string> {
  name: string;
}

export interface StudentRow extends Row, Identity {}

export interface Gradebook {
  file: TextFile;
  table: Table;
  shape: Shape;
  columns: Column[];
  students: StudentRow[];
}

/** An id without Brightspace's #, or the ' or ="…" that keeps it text in a spreadsheet. */
export function bareId(cell: string): string {
  return cell.replace(/^="(.*)"$/, '$1').replace(/^['#]/, '');
}

function identityOf({ cells }: Row, { names, ids }: Shape): Identity {
  const at = (column: number | undefined): string => (column === undefined ? '' : (cells[column] ?? ''));
  return {
    name: names.map(at).join(' ').trim(),
    id: bareId(at(ids.id)),
    username: bareId(at(ids.username)),
    email: bareId(at(ids.email)),
  };
}

function isStudent(row: StudentRow, shape: Shape): boolean {
  if (isPointsRow(row.cells) || isTestStudent(shape, row.name, row)) return false;
  // Canvas's posting row has nothing before its grades, and a note at the foot has a single cell.
  const about = shape.firstGrade > 0 ? row.cells.slice(0, shape.firstGrade) : row.cells;
  return (
    about.filter((cell) => cell !== '').length >= 2 || /^[\p{L}\p{N}]\S*$/u.test(row.id || row.username || row.email)
  );
}

/** Throws an Error whose message is fit for the user. */
export function readGradebook(bytes: Uint8Array): Gradebook {
  const file = readTextFile(bytes);
  const table = readTable(file.text, isKnownHeader);
  if (table.header.some((name) => /^[^\s@]+@[^\s@]+$/.test(name)))
    throw new Error('This file starts with a student. It needs the row of column names that the LMS wrote.');
  const shape = shapeOf(table);
  const points = table.rows.find(({ cells }) => isPointsRow(cells))?.cells ?? [];
  const columns = table.header.map((name, column) => ({
    name,
    maximum: maximumOf(name, points[column] ?? ''),
    obstacle: columnObstacle(shape, column, name, points[column] ?? ''),
  }));
  const students = table.rows
    .map((row) => ({ ...row, ...identityOf(row, shape) }))
    .filter((row) => isStudent(row, shape));
  if (students.length === 0) throw new Error('This file has column names, but no students.');
  return { file, table, shape, columns, students };
}

/** "Bea O'Two (00456)". A row that names nobody goes by its first cells. */
export function labelOf(who: Identity & { cells?: string[] }): string {
  const id = who.id || who.username || who.email;
  const name = who.name || (who.id && (who.username || who.email));
  return name && id ? `${name} (${id})` : name || id || (who.cells?.slice(0, 3).join(' ').trim() ?? '');
}

/** The export's own cells are handed back as they came, since the LMS would take an escaped one for a change. */
export function formulaWarning({ table }: Gradebook): string | undefined {
  const runs = (cell: string): boolean => /^(=(?!"[^"]*"$)|[+\-@].*[(|!])/.test(cell);
  const row = table.rows.find(({ cells }) => cells.some(runs));
  if (!row) return undefined;
  return `Line ${row.line} of the export has text that a spreadsheet would run as a formula. It is unchanged, so upload the file without opening it in one.`;
}
