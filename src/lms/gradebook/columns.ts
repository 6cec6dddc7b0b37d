/** Finding a column by its name. */
import type { Gradebook } from './gradebook';

const OUR_NAME = 'Shopfloor';

function folded(name: string): string {
  return name.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
}

/** Those with exactly this name, or else those whose names hold it. Case does not matter. */
function columnsNamed({ columns }: Gradebook, wanted: string): number[] {
  const where = (fits: (name: string) => boolean): number[] =>
    columns.flatMap(({ name }, column) => (fits(folded(name)) ? [column] : []));
  const exact = where((name) => name === folded(wanted));
  return exact.length > 0 ? exact : where((name) => name.includes(folded(wanted)));
}

export function fillableColumns({ columns }: Gradebook): number[] {
  return columns.flatMap(({ obstacle }, column) => (obstacle ? [] : [column]));
}

/** All whose names hold "Shopfloor", fillable or not. */
export function ourColumns({ columns }: Gradebook): number[] {
  return columns.flatMap(({ name }, column) => (folded(name).includes(folded(OUR_NAME)) ? [column] : []));
}

function only(gradebook: Gradebook, found: number[], wanted: string, choices: number[]): number {
  if (found.length === 1) return found[0];
  const list = (columns: number[]): string => columns.map((column) => `\n  ${gradebook.columns[column].name}`).join('');
  if (found.length > 1) throw new Error(`The names of ${found.length} columns hold "${wanted}":${list(found)}`);
  const others =
    choices.length > 0 ? `The columns are:${list(choices)}` : 'Add a grade item in the LMS, and export again.';
  throw new Error(`No column's name holds "${wanted}". ${others}`);
}

/** The one column to fill. Throws an Error that lists the choices. */
export function gradeColumn(gradebook: Gradebook, wanted?: string): number {
  const named = wanted === undefined ? ourColumns(gradebook) : columnsNamed(gradebook, wanted);
  const fillable = named.filter((column) => !gradebook.columns[column].obstacle);
  if (named.length > 0 && fillable.length === 0) {
    const { name, obstacle } = gradebook.columns[named[0]];
    throw new Error(`The column "${name}" cannot take grades. ${obstacle}`);
  }
  return only(gradebook, fillable, wanted ?? OUR_NAME, fillableColumns(gradebook));
}

/** The one column to match students by. Throws an Error that lists the choices. */
export function matchColumn(gradebook: Gradebook, wanted: string): number {
  return only(gradebook, columnsNamed(gradebook, wanted), wanted, [...gradebook.columns.keys()]);
}
