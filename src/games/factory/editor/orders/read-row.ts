/** One row of a table as a series of orders. */
import { listed } from '../../../../kit/format';
import { quoted } from '../../../../kit/reading/fault';
import { partsCalled } from '../../model/format/names';
import type { Draft } from '../draft/draft';
import { refusalAt } from '../forms/shape';
import { readMinutes, tidied, type TimeUnit, type readFigure } from '../forms/typed';
import type { Entry } from '../references/lists';
import { nameById } from '../references/names';
import { COLUMN_NAMES, type Column, type ColumnName } from './columns';
import type { Layout } from './layout';

export interface Assumptions {
  /** What a time counts where neither its cell nor its heading says. */
  unit: TimeUnit;
  /** Minutes allowed where the table gives none. */
  dueIn: number;
}

const TIMES: ColumnName[] = ['at', 'dueIn', 'dueAt', 'every', 'grace'];
const DATE = /^\d{1,4}([-/.])\d{1,2}\1\d{1,4}/;

export const folded = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]+/g, ' ')
    .trim();

export function partsByName(draft: Draft): Map<string, string> {
  const spellings = [
    (id: string) => partsCalled(draft, id),
    (id: string) => id,
    (id: string) => nameById(draft, 'parts', id),
  ];
  return new Map(spellings.flatMap((spell) => draft.parts.map(({ id }): [string, string] => [folded(spell(id)), id])));
}

export interface Reader {
  draft: Draft;
  parts: Map<string, string>;
  /** The part of a table that names none. */
  only: string | undefined;
  read: typeof readFigure;
  assumptions: Assumptions;
}

function cellValue(
  { draft, parts, read, assumptions }: Reader,
  { name, unit }: Column,
  cell: string,
): string | number | Error {
  if (name === 'part') {
    const known = listed(
      draft.parts.slice(0, 12).map(({ id }) => nameById(draft, 'parts', id)),
      'or',
    );
    return parts.get(folded(cell)) ?? new Error(`The level has no such part. Use ${known}, or add it first.`);
  }
  const isTime = TIMES.includes(name);
  if (isTime && DATE.test(cell)) return new Error('A run has no dates. Give the time from its start, such as 3 days.');
  const { value, problem } = isTime ? readMinutes(cell, unit ?? assumptions.unit, read) : read(cell, 'units');
  if (typeof value !== 'number') return new Error(problem);
  if (name === 'quantity' && !(Number.isInteger(value) && value > 0))
    return new Error('An order is a whole number of units, from 1.');
  const refusal = refusalAt(draft, ['orders', 0, name === 'dueAt' ? 'at' : name], value);
  return refusal === undefined ? value : new Error(`It ${refusal}`);
}

/** Or what is wrong with it, to follow the row's number. */
export function seriesOf(reader: Reader, columns: Layout['columns'], cells: string[]): Entry<'orders'> | string {
  const given: Partial<Record<ColumnName, string | number>> = {};
  for (const [index, cell] of cells.entries()) {
    const column = columns.at(index);
    if (cell !== '' && index >= columns.length)
      return `, ${quoted(cell)}: it is under no heading. If a number has a comma in it, put the number in quotes.`;
    if (!column || cell === '') continue;
    const value = cellValue(reader, column, cell);
    if (value instanceof Error) return `, ${COLUMN_NAMES[column.name].toLowerCase()} ${quoted(cell)}: ${value.message}`;
    given[column.name] = value;
  }
  const { part = reader.only, quantity, dueAt, dueIn, ...rest } = given as Partial<Record<ColumnName, number>>;
  if (part === undefined) return ': it names no part.';
  if (quantity === undefined) return ': it has no quantity.';
  if ((rest.count ?? 1) > 1 && rest.every === undefined) return ': it repeats, so it needs a time under “Every”.';
  const hasDueColumn = columns.some((column) => column?.name === 'dueIn' || column?.name === 'dueAt');
  if (hasDueColumn && (dueIn ?? dueAt) === undefined) return ': it does not say when it is due.';
  const allowed = dueIn ?? (dueAt === undefined ? reader.assumptions.dueIn : tidied(dueAt - (rest.at ?? 0)));
  if (allowed < 0) return ': it is due before it arrives. If that is the time allowed, head its column “Due in”.';
  return { part: String(part), quantity, dueIn: allowed, ...rest };
}
