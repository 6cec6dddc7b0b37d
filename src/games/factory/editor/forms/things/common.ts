/** Fields that several forms have. */
import { capitalised } from '../../../../../kit/format';
import { partsCalled } from '../../../model/format/names';
import { valueAt, withValue, type Draft, type Path } from '../../draft/draft';
import { listAt, type Named, type NamedList } from '../../references/lists';
import { rivalsOf, shownName } from '../../references/names';
import { changeId, renameThing } from '../../references/rename';
import {
  group,
  number,
  text,
  type AmountsField,
  type Field,
  type Group,
  type Option,
  type RowsField,
  type TextField,
} from '../fields';

export function optionsOf(draft: Draft, list: NamedList, among: Named[] = listAt(draft, [list])): Option[] {
  return among.map((entry) => ({ value: entry.id, label: capitalised(shownName(list, entry)) }));
}

export function nameField(draft: Draft, list: NamedList, index: number, help?: string): TextField {
  return text([list, index, 'name'], 'Name', {
    help,
    implied: shownName(list, listAt<Named>(draft, [list])[index]),
    refuse: (name) => (name === '' ? 'It needs a name.' : undefined),
    write: (before, name) => renameThing(before, { list, index }, String(name)),
  });
}

export function idRefusal(id: string, rivals: Named[] = []): string | undefined {
  if (id === '') return 'It needs a short name.';
  if (id === '__proto__') return 'That word is reserved. Choose another.';
  return rivals.some((rival) => rival.id === id) ? 'Something else has that short name. Choose another.' : undefined;
}

/** The rare fields, and last of all the id. */
export function moreFields(draft: Draft, list: NamedList, index: number, fields: Field[] = []): Group {
  const rivals = rivalsOf(draft, list).filter((rival) => rival !== valueAt(draft, [list, index]));
  const id = text([list, index, 'id'], 'Short name', {
    help: 'Used only inside the level’s file. It follows the name.',
    fixed: true,
    refuse: (typed) => idRefusal(typed, rivals),
    write: (before, typed) => changeId(before, list, index, String(typed)),
  });
  return group('fold', 'More', [...fields, id]);
}

export function tileFields(path: Path, label: string): Group {
  return group('line', label, [number([...path, 0], 'Column', ''), number([...path, 1], 'Row', '')]);
}

export function areaFields(path: Path): Group[] {
  const size = [number([...path, 'size', 0], 'Width', 'tiles'), number([...path, 'size', 1], 'Depth', 'tiles')];
  return [tileFields([...path, 'at'], 'Back corner'), group('line', 'Size', size)];
}

export function amounts(
  draft: Draft,
  path: Path,
  label: string,
  start: number,
  extras: Partial<AmountsField> = {},
): AmountsField {
  const parts = Object.keys(valueAt(draft, path) ?? {});
  const options = optionsOf(draft, 'parts').filter(({ value }) => !parts.includes(String(value)));
  const fields = parts.map((part) => number([...path, part], capitalised(partsCalled(draft, part)), 'units'));
  return { kind: 'amounts', path, label, start, options, fields, ...extras };
}

export function rows(
  draft: Draft,
  field: Omit<RowsField, 'kind' | 'rows'>,
  row: (path: Path, index: number) => Field[],
): RowsField {
  return {
    kind: 'rows',
    ...field,
    rows: listAt(draft, field.path).map((_, index) => row([...field.path, index], index)),
  };
}

/** A `write` that puts the value in its place, and then sees to what follows if that changed anything. */
export function andThen(path: Path, follow: (before: Draft, after: Draft) => Draft): TextField['write'] {
  return (before, value) => {
    const after = withValue(before, path, value);
    return after === before ? before : follow(before, after);
  };
}
