import type { JSX } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { Icon } from '../../../../kit/widgets/icon';
import type { Choice, Entries, Field, Form, Refusal, Table } from './template';

export interface FormProps {
  form: Form;
  onChange: (form: Form) => void;
  refusal: Refusal | undefined;
  /** The id of the text that gives the refusal. */
  refusalId: string;
}

function Chooser({ choice: { key, label, options }, form, onChange }: FormProps & { choice: Choice }): JSX.Element {
  return (
    <select
      aria-label={label}
      value={form.values[key]}
      onChange={({ currentTarget }) => onChange({ ...form, values: { ...form.values, [key]: currentTarget.value } })}
    >
      {options.map((option) => (
        <option key={option}>{option}</option>
      ))}
    </select>
  );
}

interface BoxProps extends FormProps {
  field: Field;
  row?: number;
  id?: string;
  hintId?: string;
}

function Box({ field, row, id, hintId, form, onChange, refusal, refusalId }: BoxProps): JSX.Element {
  const { key, label, words, sign } = field;
  const faulty = refusal?.field === key && refusal.row === row;
  function type(text: string): void {
    const typed = (entries: Entries): Entries => ({ ...entries, [key]: text });
    if (row === undefined) onChange({ ...form, values: typed(form.values) });
    else onChange({ ...form, rows: form.rows.map((entries, index) => (index === row ? typed(entries) : entries)) });
  }
  return (
    <span class={words ? 'template-box words' : 'template-box'}>
      {sign === '$' && sign}
      <input
        id={id}
        type="text"
        inputMode={words ? 'text' : 'decimal'}
        autocomplete="off"
        aria-label={row === undefined ? undefined : `${label}, row ${row + 1}`}
        aria-invalid={faulty}
        aria-describedby={faulty ? refusalId : hintId}
        value={(row === undefined ? form.values : form.rows[row])[key] ?? ''}
        onInput={({ currentTarget }) => type(currentTarget.value)}
      />
      {sign === '%' && sign}
    </span>
  );
}

export function FieldRow({ field, ...props }: FormProps & { field: Field }): JSX.Element {
  const [id, hintId] = [useId(), useId()];
  return (
    <div class="template-field">
      <label for={id}>{field.label}</label>
      <div>
        <Box {...props} field={field} id={id} hintId={field.hint && hintId} />
        {field.choices?.map((choice) => (
          <Chooser key={choice.key} {...props} choice={choice} />
        ))}
        {field.hint && <small id={hintId}>{field.hint}</small>}
      </div>
    </div>
  );
}

export function RowTable({ table, ...props }: FormProps & { table: Table }): JSX.Element {
  const { title, row: what, columns, least, most } = table;
  const { form, onChange } = props;
  const adder = useRef<HTMLButtonElement>(null);
  const full = form.rows.length >= most;
  function remove(row: number): void {
    onChange({ ...form, rows: form.rows.filter((_, index) => index !== row) });
    adder.current?.focus();
  }
  return (
    <fieldset class="template-rows">
      <legend>{title}</legend>
      {form.rows.length > 0 && (
        <div class="template-grid" style={{ gridTemplateColumns: `repeat(${columns.length}, minmax(0, 12rem)) auto` }}>
          {columns.map(({ key, label, choices = [] }) => (
            <span key={key} class="template-column">
              {label}
              {choices.map((choice) => (
                <Chooser key={choice.key} {...props} choice={choice} />
              ))}
            </span>
          ))}
          <span />
          {form.rows.flatMap((_, row) => [
            ...columns.map((field) => <Box key={`${field.key}-${row}`} {...props} field={field} row={row} />),
            <button
              key={row}
              type="button"
              class="button small"
              aria-label={`Remove ${what} ${row + 1}`}
              disabled={form.rows.length <= least}
              onClick={() => remove(row)}
            >
              <Icon name="close" />
            </button>,
          ])}
        </div>
      )}
      <button
        ref={adder}
        type="button"
        class="button small"
        aria-disabled={full}
        onClick={() => full || onChange({ ...form, rows: [...form.rows, {}] })}
      >
        <Icon name="plus" /> Add a {what}
        {full && ` (at most ${most})`}
      </button>
    </fieldset>
  );
}
