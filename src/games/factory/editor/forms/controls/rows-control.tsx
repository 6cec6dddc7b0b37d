import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { capitalised } from '../../../../../kit/format';
import { useForm } from '../context';
import type { Field, RowsField } from '../fields';
import { swapped, withRows } from '../row-edits';
import { longestAt } from '../shape';
import { IconButton, SmallButton } from './buttons';
import { Remarks, useMark } from './remarks';

interface RowsProps {
  field: RowsField;
  draw: (fields: Field[]) => ComponentChildren;
}

export function RowsControl({ field, draw }: RowsProps): JSX.Element {
  const { draft, change, ask } = useForm();
  const { path, noun, rows, start } = field;
  const one = `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;
  function edit(what: string, rowsAfter: (rows: unknown[]) => unknown[], focus?: number): void {
    change(`${what} ${one}`, (before) => withRows(before, path, rowsAfter));
    ask(focus === undefined ? path : [...path, focus]);
  }
  return (
    <fieldset class="form-group" {...useMark(field)}>
      <legend>{field.label}</legend>
      <Remarks id={useId()} field={field} />
      {rows.map((fields, index) => {
        const name = `${noun} ${index + 1}`;
        const isCard = fields.length > 1;
        const move = (to: number) => () => edit('Move', (all) => swapped(all, index, to), to);
        const tools = (
          <span class="form-row-tools">
            {field.ordered && index > 0 && <IconButton icon="up" label={`Move ${name} up`} onClick={move(index - 1)} />}
            {field.ordered && index + 1 < rows.length && (
              <IconButton icon="down" label={`Move ${name} down`} onClick={move(index + 1)} />
            )}
            <IconButton
              icon="close"
              label={`Remove ${name}`}
              onClick={() => edit('Remove', (all) => all.filter((_, at) => at !== index))}
            />
          </span>
        );
        const named =
          isCard || fields[0].label === '' ? { role: 'group' as const, 'aria-label': capitalised(name) } : {};
        return (
          <div key={index} class={isCard ? 'form-card' : 'form-row'} {...named}>
            {isCard && (
              <div class="form-card-head">
                <b aria-hidden="true">{capitalised(name)}</b>
                {tools}
              </div>
            )}
            {draw(fields)}
            {!isCard && tools}
          </div>
        );
      })}
      {start !== undefined && rows.length < longestAt(draft, path) && (
        <SmallButton label={`Add ${one}`} onClick={() => edit('Add', (all) => [...all, start], rows.length)} />
      )}
    </fieldset>
  );
}
