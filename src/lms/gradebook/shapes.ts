/** What each LMS's export looks like: which columns say who a row is, and which rows are nobody. */
import { numberIn } from './numbers';
import type { Table } from './table';

export type Lms = 'Canvas' | 'Moodle' | 'Blackboard' | 'Brightspace';
export const ID_KINDS = ['id', 'username', 'email'] as const;
export type IdKind = (typeof ID_KINDS)[number];

export interface Shape {
  lms: Lms | undefined;
  /** The columns of a student's name, in the order that it is said. */
  names: number[];
  /** Canvas's own "ID" is not among these: no student knows it, and it may equal another's student number. */
  ids: Partial<Record<IdKind, number>>;
  /** The first column that may hold grades. */
  firstGrade: number;
}

/** Moodle translates its headers, so these cover the commoner languages, and position covers the rest. */
const HEADERS = {
  id: /^(sisuserid|orgdefinedid|(student)?(id|number|idnumber)|idnummer|numero(de)?(id|didentifica\w+)|matri[ck]\w*)$/,
  username:
    /^(sisloginid|user(name)?|login(id)?|(nombrede|nomede)?usuario|nomdutilisateur|anmeldename|gebruikersnaam)$/,
  email: /^e?mail(address)?$/,
  first: /^((first|given)name|nombre|prenom|vorname|voornaam|nome)$/,
  last: /^(lastname|surname|familyname|apellidos?|nom(defamille)?|nachname|achternaam|sobrenome|cognome)$/,
  whole: /^(student|(student|full)?name)$/,
};

/** Canvas's importer drops these columns, whatever else their names hold. */
const CANVAS_TOTAL = /(Current|Final) (Score|Points|Grade)|Override (Score|Grade)/;

/** A header without its case, accents, spaces or punctuation. */
export function plainName(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

export function isKnownHeader(cells: string[]): boolean {
  const known = cells.slice(0, 12).filter((cell) => Object.values(HEADERS).some((name) => name.test(plainName(cell))));
  return known.length >= 2;
}

/** The first column in which most of what is written is an address. */
function emailColumn({ header, rows }: Table): number | undefined {
  const column = header.slice(0, 12).findIndex((_, index) => {
    const written = rows.map(({ cells }) => cells[index] ?? '').filter((cell) => cell !== '');
    return written.filter((cell) => /^[^\s@]+@[^\s@]+$/.test(cell)).length > written.length / 2;
  });
  return column < 0 ? undefined : column;
}

function lmsOf(names: string[], header: string[], email: number | undefined): Lms | undefined {
  if (names.includes('section') && names.includes('id') && (names.includes('student') || names.includes('lastname')))
    return 'Canvas';
  if (names.includes('endoflineindicator') || names.includes('orgdefinedid')) return 'Brightspace';
  if (header.some((name) => /\|\s*\d+$/.test(name)) || (names[0] === 'lastname' && names[2] === 'username'))
    return 'Blackboard';
  return email !== undefined && email >= 2 ? 'Moodle' : undefined;
}

export function shapeOf(table: Table): Shape {
  const names = table.header.map(plainName);
  const find = (name: RegExp): number | undefined => {
    const column = names.findIndex((each) => name.test(each));
    return column < 0 ? undefined : column;
  };
  const email = find(HEADERS.email) ?? emailColumn(table);
  const lms = lmsOf(names, table.header, email);
  const username = find(HEADERS.username);
  // First name, Last name, ID number, Institution, Department, Email address.
  const moodleId = lms === 'Moodle' && email === 5 && username !== 2 ? 2 : undefined;
  const id = lms === 'Canvas' ? find(/^sisuserid$/) : (find(HEADERS.id) ?? moodleId);
  const ids = { id, username, email };

  const taken = Object.values(ids);
  const parts = [find(HEADERS.first), find(HEADERS.last)];
  const named = parts.includes(undefined) ? [find(HEADERS.whole)] : parts;
  const guessed = lms === 'Moodle' ? [0, 1].filter((column) => !taken.includes(column)) : [];
  const nameColumns = named.includes(undefined) ? guessed : named.filter((column) => column !== undefined);

  const about = [...taken, ...nameColumns, find(/^(section|availability)$/)];
  const lastAbout = Math.max(...about.map((column) => column ?? -1));
  // A spreadsheet of the teacher's own may have its columns in any order.
  const firstGrade = lms !== undefined && lastAbout < names.length - 1 ? lastAbout + 1 : 0;
  return { lms, names: nameColumns, ids, firstGrade };
}

export function isPointsRow(cells: string[]): boolean {
  return cells.some((cell) => /^points possible$/i.test(cell));
}

/** Canvas's Student View. In other languages only its login, 40 hexadecimal digits, gives it away. */
export function isTestStudent({ lms }: Shape, name: string, ids: Record<IdKind, string>): boolean {
  if (lms !== 'Canvas' || ids.id !== '') return false;
  return /^(student, test|test student)$/i.test(name) || /^[\da-f]{40}$/i.test(ids.username);
}

/** Canvas states it in a row of its own; Blackboard as "[Total Pts: 10 Score]", and Brightspace as "MaxPoints:10". */
export function maximumOf(name: string, pointsCell: string): number | undefined {
  const stated = /(?:MaxPoints:|\[[^\][:]*:[^\][\d]*)(\d[\d.,]*)[^[]*[>|]/i.exec(name.slice(-300))?.[1];
  return numberIn(stated ?? pointsCell) || undefined;
}

/** Why the LMS would take no grades from a column, or `undefined` when it would. */
export function columnObstacle(shape: Shape, column: number, name: string, pointsCell: string): string | undefined {
  if (column < shape.firstGrade || [...shape.names, ...Object.values(shape.ids)].includes(column))
    return 'It says who the student is.';
  if (name === '') return 'It has no name.';
  if (plainName(name) === 'endoflineindicator') return 'It marks the end of each row.';
  if (shape.lms !== 'Canvas') return undefined;
  const total = CANVAS_TOTAL.exec(name)?.[0];
  if (total) return `Canvas ignores a column whose name holds "${total}". Rename the assignment, and export again.`;
  return /read\s+only/i.test(pointsCell) ? 'Canvas marks it as read only.' : undefined;
}
