import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { valueAt } from '../../draft/draft';
import { useForm } from '../context';
import type { AmountsField } from '../fields';
import { mayBeLeftOut } from '../shape';
import { IconButton, Picker } from './buttons';
import { NumberControl } from './number-control';
import { Remarks, useMark } from './remarks';

export function AmountsControl({ field }: { field: AmountsField }): JSX.Element {
  const { draft, set, ask } = useForm();
  const amounts = (valueAt(draft, field.path) ?? {}) as Record<string, number>;
  function add(part: string): void {
    set(field, { ...amounts, [part]: field.start });
    ask([...field.path, part]);
  }
  function remove(part: unknown): void {
    const rest = Object.entries(amounts).filter(([id]) => id !== part);
    set(field, rest.length === 0 && mayBeLeftOut(draft, field.path) ? undefined : Object.fromEntries(rest));
    ask(field.path);
  }
  return (
    <fieldset class="form-group form-amounts" {...useMark(field)}>
      <legend>{field.label}</legend>
      <Remarks id={useId()} field={field} />
      {field.fields.map((entry, index) => (
        <NumberControl key={index} field={entry}>
          <IconButton icon="close" label={`Remove ${entry.label}`} onClick={() => remove(entry.path.at(-1))} />
        </NumberControl>
      ))}
      {field.fields.length + field.options.length === 0 && <p class="form-help">There are no parts yet.</p>}
      <Picker label="Add a part" options={field.options} onPick={add} />
    </fieldset>
  );
}
