import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { figure, listed } from '../../kit/format';
import { fillableColumns } from '../../lms/gradebook/columns';
import { decimalMarkOf } from '../../lms/gradebook/fill';
import type { Gradebook } from '../../lms/gradebook/gradebook';
import { maximumIn, type DecimalMark } from '../../lms/gradebook/numbers';

export interface Choices {
  column: number | undefined;
  /** `undefined` matches by the export's own id, username and email columns. */
  match: number | undefined;
  /** As typed. Empty leaves the scores unscaled. */
  maximum: string;
  mark: DecimalMark;
  /** No number in the export shows its decimal mark. */
  guessed: boolean;
}

export function choicesFor(gradebook: Gradebook, column: number | undefined): Choices {
  const maximum = column === undefined ? undefined : gradebook.columns[column].maximum;
  return { column, match: undefined, maximum: String(maximum ?? ''), ...decimalMarkOf(gradebook, column ?? 0) };
}

function scaleHint(maximum: number | undefined, outOf: number): string {
  if (Number.isNaN(maximum)) return 'Type a number above 0, or leave it empty.';
  if (maximum === undefined || maximum === outOf || outOf <= 0) return `Scores stay out of ${figure(outOf)}.`;
  return `Scores out of ${figure(outOf)} are scaled to ${figure(maximum)}.`;
}

function Field(props: { label: string; hint: string; control: (ids: object) => JSX.Element }): JSX.Element {
  const id = useId();
  return (
    <div class="gradebook-field">
      <label for={id}>{props.label}</label>
      {props.control({ id, 'aria-describedby': `${id}-hint` })}
      <small id={`${id}-hint`}>{props.hint}</small>
    </div>
  );
}

interface ChoiceFieldsProps {
  gradebook: Gradebook;
  choices: Choices;
  outOf: number;
  onChange: (choices: Choices) => void;
}

export function ChoiceFields({ gradebook, choices, outOf, onChange }: ChoiceFieldsProps): JSX.Element {
  const { columns, shape, students } = gradebook;
  const { column, match, mark } = choices;
  const options = (all: number[], but: number | undefined): JSX.Element[] =>
    all
      .filter((each) => each !== but)
      .map((each) => (
        <option key={each} value={each}>
          {columns[each].name || `Column ${each + 1}`}
        </option>
      ));
  const picked = ({ value }: HTMLSelectElement): number | undefined => (value === '' ? undefined : Number(value));
  const known = [...new Set(Object.values(shape.ids))].flatMap((each) =>
    each === undefined ? [] : columns[each].name,
  );
  const matchHint =
    match === undefined
      ? listed(known, 'or') || 'No column of ids was recognised. Choose one.'
      : `Such as ${students.find(({ cells }) => cells[match])?.cells[match] ?? 'nothing: it is empty'}`;
  const maximum = maximumIn(choices.maximum);

  return (
    <div class="gradebook-choices">
      <Field
        label="Column to fill"
        hint="No other column is changed."
        control={(ids) => (
          <select
            {...ids}
            value={column ?? ''}
            onChange={({ currentTarget }) => onChange({ ...choicesFor(gradebook, picked(currentTarget)), match })}
          >
            <option value="">Choose…</option>
            {options(fillableColumns(gradebook), match)}
          </select>
        )}
      />
      <Field
        label="Match students by"
        hint={matchHint}
        control={(ids) => (
          <select
            {...ids}
            value={match ?? ''}
            onChange={({ currentTarget }) => onChange({ ...choices, match: picked(currentTarget) })}
          >
            <option value="">Id or email</option>
            {options([...columns.keys()], column)}
          </select>
        )}
      />
      <Field
        label="Column’s maximum"
        hint={scaleHint(maximum, outOf)}
        control={(ids) => (
          <input
            {...ids}
            type="text"
            inputMode="decimal"
            value={choices.maximum}
            aria-invalid={Number.isNaN(maximum)}
            onInput={({ currentTarget }) => onChange({ ...choices, maximum: currentTarget.value })}
          />
        )}
      />
      <Field
        label="Decimal mark"
        hint={choices.guessed ? 'The export has none to copy.' : 'Set from the export’s numbers.'}
        control={(ids) => (
          <select
            {...ids}
            value={mark}
            onChange={({ currentTarget }) => onChange({ ...choices, mark: currentTarget.value === ',' ? ',' : '.' })}
          >
            <option value=".">Point: 7.5</option>
            <option value=",">Comma: 7,5</option>
          </select>
        )}
      />
    </div>
  );
}
