import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { valueAt } from '../../draft/draft';
import { listAt } from '../../references/lists';
import { useForm } from '../context';
import type { ChoiceField, Option, TicksField } from '../fields';
import { chosenIn } from '../values';
import { Likeness } from './likeness';
import { Remarks, useMark } from './remarks';

export function Options({ options }: { options: Option[] }): JSX.Element {
  return (
    <>
      {options.map(({ label }, index) => (
        <option key={index} value={index}>
          {label}
        </option>
      ))}
    </>
  );
}

function Pictures({ field }: { field: ChoiceField }): JSX.Element {
  const { draft, set } = useForm();
  const id = useId();
  const chosen = chosenIn(draft, field);
  // A shape is drawn in the part's colour, and a colour on its shape.
  const look = ['shape', 'colour'].map((each) => valueAt(draft, [...field.path.slice(0, -1), each])).join();
  return (
    <fieldset class="form-field form-pictures" {...useMark(field)}>
      <legend>
        {field.label}
        <span aria-hidden="true">: {field.options[chosen]?.label}</span>
      </legend>
      {field.options.map(({ value, label, picture }, index) => (
        <label key={value} title={label}>
          <input
            type="radio"
            name={id}
            aria-label={label}
            checked={index === chosen}
            onChange={() => set(field, value, true)}
          />
          <Likeness look={look} solids={picture!} />
        </label>
      ))}
      <Remarks id={id} field={field} />
    </fieldset>
  );
}

export function ChoiceControl({ field }: { field: ChoiceField }): JSX.Element {
  const { draft, set } = useForm();
  const id = useId();
  const mark = useMark(field);
  if (field.options.at(0)?.picture) return <Pictures field={field} />;
  const chosen = chosenIn(draft, field);
  const isLost = chosen < 0 && (field.blank === undefined || valueAt(draft, field.path) !== undefined);
  return (
    <div class="form-field form-choice" {...mark}>
      <label for={id}>{field.label}</label>
      <select
        id={id}
        aria-describedby={`${id}-remarks`}
        value={isLost ? 'lost' : chosen}
        onChange={({ currentTarget }) => set(field, field.options[Number(currentTarget.value)]?.value)}
      >
        {isLost && (
          <option value="lost" disabled>
            Choose one…
          </option>
        )}
        {field.blank !== undefined && <option value={-1}>{field.blank}</option>}
        <Options options={field.options} />
      </select>
      <Remarks id={`${id}-remarks`} field={field} />
    </div>
  );
}

export function TicksControl({ field }: { field: TicksField }): JSX.Element {
  const { draft, set } = useForm();
  const ticked = listAt<Option['value']>(draft, field.path);
  // Whatever the list names that is no longer on offer can still be unticked.
  const strays = ticked.filter((value) => !field.options.some((option) => option.value === value));
  const options = [...field.options, ...strays.map((value) => ({ value, label: `${value} (not possible here)` }))];
  return (
    <fieldset class="form-group" {...useMark(field)}>
      <legend>{field.label}</legend>
      {options.map(({ value, label }) => (
        <label key={value} class="form-tick">
          <input
            type="checkbox"
            checked={ticked.includes(value)}
            onChange={({ currentTarget }) =>
              set(field, currentTarget.checked ? [...ticked, value] : ticked.filter((each) => each !== value))
            }
          />
          {label}
        </label>
      ))}
    </fieldset>
  );
}
