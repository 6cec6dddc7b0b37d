/** Adding, moving and removing the rows of a list, such as a supplier's offers or a lesson's hints. */
import { valueAt, withValue, type Draft, type Path } from '../draft/draft';
import { listAt } from '../references/lists';
import { throughout } from '../references/variants';
import { mayBeLeftOut } from './shape';

/** A variant's changes follow their rows, unless it has a list of its own length. */
export function withRows(draft: Draft, path: Path, edit: (rows: unknown[]) => unknown[]): Draft {
  const { length } = listAt(draft, path);
  return throughout(draft, (each) => {
    if (listAt(each, path).length !== length || valueAt(each, path.slice(0, -1)) === undefined) return each;
    const rows = edit(listAt(each, path));
    return withValue(each, path, rows.length === 0 && mayBeLeftOut(each, path) ? undefined : rows);
  });
}

export function swapped<T>(rows: T[], one: number, other: number): T[] {
  return rows.map((row, index) => (index === one ? rows[other] : index === other ? rows[one] : row));
}
