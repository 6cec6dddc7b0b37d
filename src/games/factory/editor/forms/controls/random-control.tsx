import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Dist } from '../../../model/dist';
import { valueAt } from '../../draft/draft';
import { useForm } from '../context';
import type { RandomField } from '../fields';
import { SPREADS, readSpread, respread, spreadOf, spreadTexts, unitOfFigure, type SpreadName } from '../spreads';
import { FigureBox, blankOf, timeGloss } from './number-control';
import { Remarks, useMark } from './remarks';
import { SpreadPlot } from './spread-plot';
import { useTyping } from './use-typing';

export function RandomControl({ field }: { field: RandomField }): JSX.Element {
  const { draft, set } = useForm();
  const remarks = useId();
  const { label, unit } = field;
  const value = valueAt(draft, field.path) as Dist | undefined;
  const name = spreadOf(value);
  const { problem, box } = useTyping(spreadTexts(value), (texts) => {
    const entered = readSpread(draft, field, name, texts);
    if (entered.problem === undefined) set(field, entered.value);
    return entered.problem;
  });
  return (
    <fieldset class="form-field form-random" {...useMark(field)}>
      <legend>{label}</legend>
      <select
        aria-label={`${label}: how it varies`}
        value={name}
        onChange={({ currentTarget }) => set(field, respread(value, currentTarget.value as SpreadName))}
      >
        {Object.entries(SPREADS).map(([each, spread]) => (
          <option key={each} value={each}>
            {spread.label}
          </option>
        ))}
      </select>
      {name === 'fixed' ? (
        <FigureBox aria-label={label} unit={unit} remarks={remarks} placeholder={blankOf(draft, field)} {...box(0)} />
      ) : (
        <div class="form-line">
          {SPREADS[name].figures.map((figure, index) => (
            <div key={figure} class="form-field">
              <label for={`${remarks}-${index}`}>{figure}</label>
              <FigureBox
                id={`${remarks}-${index}`}
                unit={unitOfFigure(figure, unit)}
                remarks={remarks}
                {...box(index)}
              />
            </div>
          ))}
        </div>
      )}
      {typeof value === 'object' && <SpreadPlot dist={value} unit={unit} />}
      <Remarks id={remarks} field={field} refusal={problem} gloss={timeGloss(value, unit)} />
    </fieldset>
  );
}
