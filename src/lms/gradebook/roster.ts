/** Who is in the class, from an export or a pasted list. */
import { studentKey } from '../../teacher/hand-in/student';
import { bareId, labelOf, readGradebook, type Gradebook } from './gradebook';
import { ID_KINDS, isKnownHeader } from './shapes';
import { linesOf } from './table';
import { MOST_BYTES, TOO_LARGE } from './text-file';

export interface RosterEntry {
  name: string;
  /** Every id, username and email that is known. */
  ids: string[];
}

/** `column` is the one that the teacher chose to match by, if any. */
export function rosterOf({ students }: Gradebook, column?: number): RosterEntry[] {
  return students.map((row) => {
    const ids = [...ID_KINDS.map((kind) => row[kind]), column === undefined ? '' : bareId(row.cells[column] ?? '')];
    return { name: row.name || row.username || labelOf(row), ids: [...new Set(ids)].filter((id) => id !== '') };
  });
}

export function isListed({ ids }: RosterEntry, student: { id: string; email?: string }): boolean {
  const keys = [student.id, student.email ?? ''].map(studentKey).filter((key) => key !== '');
  return ids.some((id) => keys.includes(studentKey(id)));
}

/** A word is an id if it has a digit, an @ or a dot inside it. So is a lone word, or a cell in small letters. */
function entryOf(line: string): RosterEntry {
  const cells = line
    .split(/[\t,;<>()"]/)
    .map((cell) => cell.trim())
    .filter((cell) => cell !== '');
  const words = cells.flatMap((cell) => cell.split(/\s+/));
  const marked = words.filter((word) => /[\d@]|\p{Ll}[._]\p{L}/u.test(word));
  const plain = words.length === 1 ? words : cells.filter((cell) => /^[a-z]+$/.test(cell)).slice(-1);
  const ids = marked.length > 0 ? marked : plain;
  const name = words.filter((word) => !ids.includes(word)).join(' ');
  return { name: name || bareId(ids[0] ?? ''), ids: ids.map(bareId) };
}

/** A mail program lists everybody on one line. */
function peopleOn(line: string): string[] {
  if (line.split('@').length <= 2 || line.includes('\t')) return [line];
  return line.split(/(?<=@[^\s,;@]{1,255})\s*[,;\s]/);
}

/** Names that we know, or Moodle's in any language: a wide row with no address, above one that has. */
function hasHeader(lines: string[]): boolean {
  return lines.slice(0, 5).some((line, index) => {
    const cells = line.split(/[\t,;]/);
    const wide = index === 0 && cells.length >= 6 && cells.every((cell) => /\p{L}/u.test(cell));
    return !line.includes('@') && (isKnownHeader(cells) || (wide && lines[1]?.includes('@')));
  });
}

/** A student to a line, with or without column names above. Throws an Error whose message is fit for the user. */
export function readRoster(text: string): RosterEntry[] {
  if (text.length > MOST_BYTES) throw new Error(TOO_LARGE);
  const lines = linesOf(text);
  if (hasHeader(lines)) return rosterOf(readGradebook(new TextEncoder().encode(text)));

  const entries = lines.flatMap((line, index) => {
    if (/^\W*(student\s*)?(ids?|user\s*names?|e-?mails?( address(es)?)?)\W*$/i.test(line.slice(0, 100))) return [];
    const people = peopleOn(line).map(entryOf);
    const nameOnly = people.find(({ name, ids }) => name !== '' && ids.length === 0);
    if (nameOnly)
      throw new Error(`Line ${index + 1} ("${nameOnly.name.slice(0, 60)}") needs an id, a username or an email.`);
    return people.filter(({ ids }) => ids.length > 0);
  });
  return [...new Map(entries.map((entry) => [entry.ids.map(studentKey).join(' '), entry])).values()];
}
