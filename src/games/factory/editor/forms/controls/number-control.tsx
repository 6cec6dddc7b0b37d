import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { figure } from '../../../../../kit/format';
import { span } from '../../../ui/words';
import { valueAt, type Draft } from '../../draft/draft';
import { useForm } from '../context';
import type { NumberField, RandomField } from '../fields';
import { figureText, numberText, readNumber } from '../figures';
import { defaultAt } from '../shape';
import { MINUTES_IN } from '../typed';
import { Remarks, useMark } from './remarks';
import { useTyping } from './use-typing';

/** A long time in hours or days, since its box has it in minutes. */
export function timeGloss(minutes: unknown, unit: string): string | undefined {
  if (unit !== 'min' || typeof minutes !== 'number' || minutes < 2 * MINUTES_IN.hours) return undefined;
  return `That is ${minutes < 2 * MINUTES_IN.days ? span(minutes) : `${figure(minutes / MINUTES_IN.days)} days`}.`;
}

export function blankOf(draft: Draft, { path, unit, blank }: NumberField | RandomField): string {
  return blank ?? figureText(defaultAt(draft, path), unit);
}

type BoxProps = JSX.IntrinsicElements['input'] & { unit: string; remarks: string };

export function FigureBox({ unit, remarks, ...box }: BoxProps): JSX.Element {
  const unitId = useId();
  return (
    <span class="form-figure">
      <input inputMode={unit === 'min' ? 'text' : 'decimal'} aria-describedby={`${unitId} ${remarks}`} {...box} />
      <span id={unitId}>{unit}</span>
    </span>
  );
}

export function NumberControl({ field, children }: { field: NumberField; children?: ComponentChildren }): JSX.Element {
  const { draft, set } = useForm();
  const id = useId();
  const { problem, box } = useTyping([numberText(draft, field)], ([text]) => {
    const entered = readNumber(draft, field, text);
    if (entered.problem === undefined) set(field, entered.value);
    return entered.problem;
  });
  return (
    <div class="form-field" {...useMark(field)}>
      <label for={id}>{field.label}</label>
      <FigureBox id={id} unit={field.unit} remarks={`${id}-remarks`} placeholder={blankOf(draft, field)} {...box(0)} />
      {children}
      <Remarks
        id={`${id}-remarks`}
        field={field}
        refusal={problem}
        gloss={timeGloss(valueAt(draft, field.path), field.unit)}
      />
    </div>
  );
}
