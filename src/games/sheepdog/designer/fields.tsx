/** The designer's inputs. One whose change is refused shows the level's own value again. */
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { figure } from '../../../kit/format';
import type { Range } from '../model/level';
import type { Board } from './board';

export interface NumberProps {
  label: string;
  value: number;
  range: Range;
  step: number;
  unit?: string;
  /** False if it was refused. */
  onChange: (value: number) => boolean;
}

export function Slider({ label, value, range: [min, max], step, unit = '', onChange }: NumberProps): JSX.Element {
  const id = useId();
  return (
    <div class="sheepdog-slider">
      <label for={id}>{label}</label>
      <input
        {...{ id, min, max, step, value }}
        type="range"
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber) || (currentTarget.value = String(value))}
      />
      <span aria-hidden="true">
        {figure(value)}
        {unit}
      </span>
    </div>
  );
}

export function NumberField({
  board,
  label,
  value,
  range: [min, max],
  step,
  onChange,
}: NumberProps & { board: Board }): JSX.Element {
  function commit(input: HTMLInputElement): void {
    const typed = Math.round(input.valueAsNumber / step) * step;
    const taken =
      typed >= min && typed <= max ? onChange(typed) : board.refuse(`${label} must be a number from ${min} to ${max}.`);
    input.value = String(taken ? typed : value);
  }
  return (
    <label class="sheepdog-field">
      {label}
      <input
        key={value}
        {...{ min, max, step }}
        type="number"
        defaultValue={value}
        onChange={({ currentTarget }) => commit(currentTarget)}
      />
    </label>
  );
}

export function TextField(props: {
  label: string;
  value: string;
  most: number;
  onInput: (text: string) => void;
}): JSX.Element {
  return (
    <label class="sheepdog-field">
      {props.label}
      <input
        type="text"
        value={props.value}
        maxLength={props.most}
        onInput={({ currentTarget }) => props.onInput(currentTarget.value.slice(0, props.most))}
      />
    </label>
  );
}
