/** Reads what was typed into a template, and refuses what makes no sense. */
import { pluralOf } from '../../model/format/names';
import { readFigure } from '../forms/typed';
import { fine } from '../../analysis/course/sheet-table';
import { Refusal, type Entries, type Field } from './template';

const LONGEST_NAME = 40;
const LARGEST = 1e9;

interface Range {
  /** Left out, it must be above 0. */
  least?: number;
  most?: number;
  whole?: boolean;
  /** What a blank means. Left out, a blank is refused. */
  blank?: number;
}

export interface Reader {
  number: (key: string, range?: Range) => number;
  name: (key: string) => string;
  /** The name as it stands within a sentence, and its plural. */
  part: (key: string) => { name: string; plural: string };
  refuse: (key: string, why: string) => Refusal;
}

export function readerOf(fields: Field[], entries: Entries, row?: number): Reader {
  const fieldOf = (key: string): Field => fields.find((field) => field.key === key)!;
  const refuse = (key: string, why: string): Refusal =>
    new Refusal(`${fieldOf(key).label}${row === undefined ? '' : `, row ${row + 1}`}: ${why}`, key, row);

  function number(key: string, { least, most = LARGEST, whole, blank }: Range = {}): number {
    const { value, problem } = readFigure(entries[key] ?? '', fieldOf(key).sign ?? '');
    if (problem !== undefined) throw refuse(key, problem);
    if (value === null && blank !== undefined) return blank;
    if (value === null) throw refuse(key, 'Fill this in.');
    if (least === undefined && value <= 0) throw refuse(key, 'Give a number above 0.');
    if (least !== undefined && value < least) throw refuse(key, `Give ${fine(least)} or more.`);
    if (value > most) throw refuse(key, `Give ${fine(most)} or less.`);
    if (whole && !Number.isInteger(value)) throw refuse(key, 'Give a whole number.');
    return value;
  }

  function name(key: string): string {
    const text = (entries[key] ?? '').trim();
    if (text === '') throw refuse(key, 'Fill this in.');
    if (text.length > LONGEST_NAME) throw refuse(key, `Use at most ${LONGEST_NAME} letters.`);
    return text;
  }

  function part(key: string): { name: string; plural: string } {
    // "Pump" loses its capital, and "LED bulb" keeps its own.
    const small = name(key).replace(/^\p{Lu}(?=\p{Ll})/u, (capital) => capital.toLowerCase());
    return { name: small, plural: pluralOf(small) };
  }

  return { number, name, part, refuse };
}

/** Rows with nothing typed in them are passed over. */
export function rowReaders(columns: Field[], rows: Entries[]): Reader[] {
  return rows.flatMap((entries, row) =>
    Object.values(entries).some((text) => text.trim() !== '') ? readerOf(columns, entries, row) : [],
  );
}

/** Refuses the second of two rows that have one name. */
export function refuseTwins(rows: Reader[], key: string): void {
  const names = rows.map((row) => row.name(key).toLowerCase());
  const twin = names.findIndex((one, index) => names.indexOf(one) < index);
  if (twin >= 0) throw rows[twin].refuse(key, 'Another row has this name.');
}
