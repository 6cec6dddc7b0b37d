import type { JSX } from 'preact';
import { useId, useMemo, useState } from 'preact/hooks';
import { figure } from '../../../../kit/format';
import { estimatesOf } from '../../analysis/course/estimates';
import type { GivenEstimate } from '../../model/records';
import { useDesk } from '../desk';
import { readTyped } from './typed-number';
import './estimates.css';

export interface EstimateForm {
  fields: JSX.Element[];
  given: GivenEstimate[];
  /** Some question has no answer. */
  blank: boolean;
  /** False if something typed is not a number, which then gets the focus and says why. */
  check: () => boolean;
}

/** Each number is kept in the draft as it is typed, so that the player can go and look at the data sheet. */
export function useEstimateForm(asking: boolean): EstimateForm {
  const { plant, session } = useDesk();
  const id = useId();
  const estimates = useMemo(() => (asking ? estimatesOf(plant) : []), [plant, asking]);
  const [texts, setTexts] = useState(() =>
    estimates.map(({ question }) => String(session.estimates.find((one) => one.question === question)?.value ?? '')),
  );
  const readings = estimates.map(({ unit }, index) => readTyped(texts[index], unit));
  const givenIn = (typed: string[]): GivenEstimate[] =>
    estimates.map(({ question, unit }, index) => ({ question, value: readTyped(typed[index], unit).value ?? null }));

  function type(index: number, text: string): void {
    const changed = texts.map((old, at) => (at === index ? text : old));
    setTexts(changed);
    session.estimate(givenIn(changed));
  }

  function check(): boolean {
    const faulty = readings.findIndex(({ problem }) => problem !== undefined);
    document.getElementById(`${id}-${faulty}`)?.focus();
    return faulty < 0;
  }

  const fields = estimates.map(({ question, unit, tolerance }, index) => {
    const { value, problem } = readings[index];
    const echo = typeof value === 'number' && String(value) !== texts[index].trim() ? `Read as ${value}. ` : '';
    return (
      <div key={index} class="estimate-field">
        <label for={`${id}-${index}`}>{question}</label>
        <input
          id={`${id}-${index}`}
          type="text"
          autocomplete="off"
          maxLength={40}
          value={texts[index]}
          data-autofocus={index === 0 || undefined}
          aria-invalid={problem !== undefined}
          aria-describedby={`${id}-${index}-unit ${id}-${index}-note`}
          onInput={({ currentTarget }) => type(index, currentTarget.value)}
        />{' '}
        <span id={`${id}-${index}-unit`}>{unit}</span>
        <p id={`${id}-${index}-note`} class={problem === undefined ? 'aside' : 'aside faulty'} aria-live="polite">
          {problem ?? `${echo}${tolerance > 0 ? `Within ${figure(100 * tolerance)}% is right.` : 'It must be exact.'}`}
        </p>
      </div>
    );
  });
  return { fields, given: givenIn(texts), blank: readings.some(({ value }) => value === null), check };
}
