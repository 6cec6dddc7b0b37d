import type { JSX } from 'preact';
import { useId, useLayoutEffect, useState } from 'preact/hooks';
import { valueAt } from '../../draft/draft';
import { useForm } from '../context';
import { controlsIn, type Field, type Group, type SwitchField } from '../fields';
import { AmountsControl } from './amounts-control';
import { ChoiceControl, TicksControl } from './choice-control';
import { Disclosure } from './disclosure';
import { NumberControl } from './number-control';
import { RandomControl } from './random-control';
import { Remarks, useMark } from './remarks';
import { RowsControl } from './rows-control';
import { TextControl } from './text-control';

function Contents({ field: { help, fields } }: { field: Group }): JSX.Element {
  return (
    <>
      {help !== undefined && <p class="form-help">{help}</p>}
      {fields.length === 0 && <p class="form-help">There is nothing here yet.</p>}
      <FieldList fields={fields} />
    </>
  );
}

/** Opens by itself for a problem, or for a control that is asked for. */
function Fold({ field }: { field: Group }): JSX.Element {
  const { wanted, problemsAt } = useForm();
  const controls = controlsIn(field.fields);
  const isWanted = wanted !== undefined && controls.includes(wanted);
  const isTroubled = controls.some((control) => problemsAt.has(control));
  const [open, setOpen] = useState(isWanted || isTroubled);
  useLayoutEffect(() => setOpen((was) => was || isWanted || isTroubled), [isWanted, isTroubled]);
  return (
    <Disclosure title={<span>{field.label}</span>} open={open || isWanted} onToggle={setOpen}>
      {() => <Contents field={field} />}
    </Disclosure>
  );
}

function Section({ field }: { field: Group }): JSX.Element {
  const line = (
    <div class="form-line">
      <FieldList fields={field.fields} />
    </div>
  );
  if (field.label === '') return line;
  return (
    <fieldset class="form-group">
      <legend>{field.label}</legend>
      {field.kind === 'line' ? line : <Contents field={field} />}
      {field.kind === 'line' && field.help !== undefined && <p class="form-help">{field.help}</p>}
    </fieldset>
  );
}

function SwitchControl({ field }: { field: SwitchField }): JSX.Element {
  const { draft, set } = useForm();
  const id = useId();
  const on = valueAt(draft, field.path) !== undefined;
  return (
    <div class="form-switch" role="group" aria-labelledby={`${id}-label`}>
      <label id={`${id}-label`} class="form-tick" {...useMark(field)}>
        <input
          type="checkbox"
          checked={on}
          aria-describedby={id}
          onChange={() => set(field, on ? undefined : field.start)}
        />
        {field.label}
      </label>
      <Remarks id={id} field={field} />
      <FieldList fields={field.fields} />
    </div>
  );
}

function FieldView({ field }: { field: Field }): JSX.Element {
  switch (field.kind) {
    case 'text':
      return <TextControl field={field} />;
    case 'number':
      return <NumberControl field={field} />;
    case 'random':
      return <RandomControl field={field} />;
    case 'choice':
      return <ChoiceControl field={field} />;
    case 'ticks':
      return <TicksControl field={field} />;
    case 'switch':
      return <SwitchControl field={field} />;
    case 'amounts':
      return <AmountsControl field={field} />;
    case 'rows':
      return <RowsControl field={field} draw={(fields) => <FieldList fields={fields} />} />;
    case 'fold':
      return <Fold field={field} />;
    default:
      return <Section field={field} />;
  }
}

/** Known by label and not by path, which a renaming changes while the focus is on its way to the control. */
export function FieldList({ fields }: { fields: Field[] }): JSX.Element {
  const keyOf = ({ label }: Field, index: number): string =>
    fields.findIndex((other) => other.label === label) === index ? label : `${label} ${index}`;
  return (
    <>
      {fields.map((field, index) => (
        <FieldView key={keyOf(field, index)} field={field} />
      ))}
    </>
  );
}
