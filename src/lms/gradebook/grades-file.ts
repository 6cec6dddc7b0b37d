/** A CSV of scores, as `shopfloor gradebook --grades` takes it. */
import { listed } from '../../kit/format';
import { bareId, type Identity } from './gradebook';
import { commonMark, markIn, numberIn, type DecimalMark } from './numbers';
import { ID_KINDS, plainName } from './shapes';
import { readTable, type Row } from './table';
import { readTextFile } from './text-file';

export interface Grade extends Identity {
  line: number;
  /** As it was written, but with a point for the decimal mark. */
  score: string;
  /** The most that the score could be, if the file gives a number above 0. */
  outOf?: number;
}

const FIELDS = {
  score: ['score'],
  outOf: ['outof'],
  name: ['name'],
  id: ['id', 'studentid', 'idnumber'],
  username: ['username'],
  email: ['email', 'emailaddress'],
};
type Field = keyof typeof FIELDS;

function isHeader(cells: string[]): boolean {
  const names = cells.map(plainName);
  return names.includes('score') && ID_KINDS.some((kind) => FIELDS[kind].some((name) => names.includes(name)));
}

function columnOf(header: string[], field: Field): number | undefined {
  const names = header.map(plainName);
  const name = FIELDS[field].find((each) => names.includes(each));
  if (name === undefined) return undefined;
  if (names.indexOf(name) !== names.lastIndexOf(name))
    throw new Error(`Two columns are named "${field === 'outOf' ? 'out of' : field}". Keep one.`);
  return names.indexOf(name);
}

/** `usual` is the file's own mark, which settles whether "8,333" is eight or eight thousand. */
function scoreOf(written: string, line: number, usual: DecimalMark): string {
  const cell = written.normalize('NFKC').replace(/^['+]/, '').replace('−', '-');
  // A spreadsheet's scientific format. An LMS takes only plain digits.
  if (/^-?\d([.,]\d{1,16})?e[+-]?0?[0-5]$/i.test(cell)) return String(Number(cell.replace(',', '.')));
  if (!/^-?(\d{1,15}|\d{0,15}[.,]\d{1,20})$/.test(cell))
    throw new Error(`Line ${line}: the score "${written}" is not a plain number. Write it as 7.5, or leave it empty.`);
  if (/[.,]/.test(cell) && !markIn(cell) && !cell.includes(usual))
    throw new Error(
      `Line ${line}: the score "${written}" may be in thousands or have three decimals. Write it with no thousands mark, or with two decimals.`,
    );
  return cell.replace(',', '.').replace(/^(-?)\./, '$10.');
}

/** The column is optional, so one that holds something else is no fault until it is needed. */
function outOfIn(cell: string): number | undefined {
  return ((/^\d{1,15}$/.test(cell) || (/^[\d.,]+$/.test(cell) && markIn(cell))) && numberIn(cell)) || undefined;
}

/** A row with no score is somebody who did not play, and is left out. Throws an Error that is fit for the user. */
export function readGrades(bytes: Uint8Array): Grade[] {
  const { header, rows, separator } = readTable(readTextFile(bytes).text, isHeader);
  if (!isHeader(header))
    throw new Error(
      `The grades need a "score" column, and an "email", "username" or "id" column. This file has ${listed(header.slice(0, 20).map((name) => `"${name}"`))}.`,
    );
  const reader = (field: Field): ((row: Row) => string) => {
    const column = columnOf(header, field);
    return ({ cells }) => (column === undefined ? '' : (cells[column] ?? ''));
  };
  const [score, outOf, name, id, username, email] = (['score', 'outOf', 'name', ...ID_KINDS] as const).map(reader);
  const usual = commonMark(rows.map(score)) ?? (separator === ';' ? ',' : '.');

  const grades = new Map<string, Grade>();
  for (const row of rows.filter((each) => !['', '-'].includes(score(each)))) {
    const grade = {
      name: bareId(name(row)),
      id: bareId(id(row)),
      username: bareId(username(row)),
      email: bareId(email(row)),
      score: scoreOf(score(row), row.line, usual),
      outOf: outOfIn(outOf(row)),
    };
    // A row that is simply there twice leaves nothing in doubt.
    const key = JSON.stringify(grade);
    if (!grades.has(key)) grades.set(key, { ...grade, line: row.line });
  }
  return [...grades.values()];
}
