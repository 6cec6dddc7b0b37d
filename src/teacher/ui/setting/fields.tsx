/** The form's controls, each bound to one field of the draft. */
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Note } from '../frame';
import type { Draft, DraftFaults } from './draft';

export interface Form {
  draft: Draft;
  /** Empty until the teacher has tried to save. */
  faults: DraftFaults;
  change: (changes: Partial<Draft>) => void;
}

type FieldOf<T> = { [Name in keyof Draft]: T extends Draft[Name] ? Name : never }[keyof Draft];

export interface FieldProps {
  form: Form;
  name: FieldOf<string>;
  label: string;
  kind?: 'line' | 'lines' | 'number' | 'time';
  hint?: string;
  /** Characters. */
  most?: number;
}

export function Field({ form, name, label, kind = 'line', hint, most }: FieldProps): JSX.Element {
  const id = useId();
  const fault = form.faults[name];
  const control = {
    id,
    value: form.draft[name],
    maxLength: most,
    'aria-invalid': fault !== undefined,
    'aria-describedby': `${id}-hint`,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => form.change({ [name]: currentTarget.value }),
  };
  return (
    <div class={`teach-field teach-${kind}`}>
      <label for={id}>{label}</label>
      {kind === 'lines' && <textarea rows={2} {...control} />}
      {kind === 'time' && <input type="datetime-local" max="9999-12-30T23:59" {...control} />}
      {kind === 'line' && <input type="text" {...control} />}
      {kind === 'number' && <input type="text" inputMode="decimal" {...control} />}
      <small id={`${id}-hint`} class={fault && 'teach-fault'}>
        {fault ?? hint}
      </small>
    </div>
  );
}

export interface ChoiceProps {
  /** Choices with one name are radio buttons. With none, it is a checkbox. */
  group?: string;
  label: string;
  hint: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Choice({ group, label, hint, checked, onChange }: ChoiceProps): JSX.Element {
  const id = useId();
  const control = { id, checked, 'aria-describedby': `${id}-hint`, onChange: () => onChange(!checked) };
  return (
    <div class="teach-choice">
      {group === undefined ? <input type="checkbox" {...control} /> : <input type="radio" name={group} {...control} />}
      <label for={id}>{label}</label>
      <small id={`${id}-hint`}>{hint}</small>
    </div>
  );
}

export function Switch(props: { form: Form; name: FieldOf<boolean>; label: string; hint: string }): JSX.Element {
  const { form, name, ...words } = props;
  return <Choice {...words} checked={form.draft[name]} onChange={(checked) => form.change({ [name]: checked })} />;
}

export function Cautions({ of }: { of: string[] }): JSX.Element {
  return (
    <>
      {of.map((text) => (
        <Note key={text} tone="warning">
          {text}
        </Note>
      ))}
    </>
  );
}
