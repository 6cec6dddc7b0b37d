import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { figure } from '../format';
import { Icon } from './icon';
import { say } from './say';
import './stepper.css';

export interface StepperProps {
  label: string;
  /** The label as it is drawn, where that is more than plain text. */
  caption?: ComponentChildren;
  /** Tells this field from others with the same label, for a screen reader. */
  of?: string;
  hint?: string;
  value: number | undefined;
  min: number;
  max: number;
  step?: number;
  /** Where the plus button starts from an empty field. */
  first?: number;
  /** What an empty field means, such as "never". Without it, the field cannot be emptied. */
  empty?: string;
  /** Report each valid keystroke, and do not wait for Enter or for the focus to leave. */
  eager?: boolean;
  /** Only the buttons change it, for a number whose every step costs money. */
  buttonsOnly?: boolean;
  disabled?: boolean;
  /** Lets a link find this field. */
  control?: string;
  onChange: (value: number | undefined) => void;
}

/** A whole number with minus and plus buttons. What is being typed is never overwritten by a live update. */
export function Stepper(props: StepperProps): JSX.Element {
  const { label, hint, value, min, max, step = 1, empty, disabled = false, onChange } = props;
  const id = useId();
  const [typed, setTyped] = useState<string>();
  const [complaint, setComplaint] = useState<string>();
  /** The value when typing began. */
  const before = useRef(value);
  const name = props.of === undefined ? label : `${label}: ${props.of}`;

  // A screen reader does not notice a number that a button or an arrow key has changed.
  const nudged = useRef(false);
  useEffect(() => {
    if (nudged.current) say(`${label}: ${value === undefined ? (empty ?? 'empty') : figure(value)}`);
    nudged.current = false;
  }, [value]);

  function parse(text: string): number | undefined {
    const digits = text.trim().replaceAll(/,(?=\d{3}\b)/g, '');
    return /^\d+$/.test(digits) && Number(digits) >= min && Number(digits) <= max ? Number(digits) : undefined;
  }

  function change(next: number | undefined): void {
    setTyped(undefined);
    setComplaint(undefined);
    if (next !== value) onChange(next);
  }

  function commit(text: string): void {
    if (text === String(value ?? '')) return setTyped(undefined);
    const number = parse(text);
    if (number !== undefined || (text.trim() === '' && empty !== undefined)) return change(number);
    // An eager field has already reported the 50 on the way to 500.
    change(props.eager ? before.current : value);
    const fault = text.trim() === '' ? 'This cannot be empty.' : `“${text.slice(0, 20)}” was not used.`;
    setComplaint(`${fault} Give a whole number from ${figure(min)} to ${figure(max)}.`);
  }

  function type(text: string): void {
    if (typed === undefined) before.current = value;
    const number = parse(text);
    if (props.eager && number !== undefined) change(number);
    setTyped(text);
  }

  const canLower = value !== undefined && (value > min || empty !== undefined);
  const canRaise = value === undefined || value < max;

  function nudge(direction: 1 | -1): void {
    if (disabled || !(direction > 0 ? canRaise : canLower)) return;
    nudged.current = true;
    if (value === undefined) change(Math.min(max, Math.max(min, props.first ?? step)));
    else if (direction < 0 && value <= min) change(undefined);
    else change(Math.min(max, Math.max(min, value + direction * step)));
  }

  function onKeyDown(event: KeyboardEvent, text: string): void {
    if (event.key === 'Enter') commit(text);
    else if (event.key === 'ArrowUp' || event.key === 'ArrowDown') nudge(event.key === 'ArrowUp' ? 1 : -1);
    else if (props.buttonsOnly && /^\d$/.test(event.key))
      setComplaint('Use the Lower (−) and Raise (+) buttons here: each step costs money.');
    else return;
    event.preventDefault();
  }

  return (
    <div class="stepper-row" data-control={props.control}>
      <div class="stepper-label">
        <label for={id}>{props.caption ?? label}</label>
        {hint !== undefined && <small id={`${id}-hint`}>{hint}</small>}
      </div>
      <div class={props.buttonsOnly ? 'stepper buttons-only' : 'stepper'}>
        <button
          type="button"
          aria-label={`Lower ${name}`}
          aria-disabled={disabled || !canLower}
          onClick={() => nudge(-1)}
        >
          <Icon name="minus" />
        </button>
        <input
          id={id}
          inputMode="numeric"
          autocomplete="off"
          aria-label={name}
          aria-describedby={[hint && `${id}-hint`, complaint && `${id}-fault`].filter(Boolean).join(' ') || undefined}
          aria-invalid={complaint !== undefined}
          value={typed ?? String(value ?? '')}
          placeholder={empty ?? '?'}
          readOnly={props.buttonsOnly}
          disabled={disabled}
          onFocus={(event) => !props.buttonsOnly && event.currentTarget.select()}
          onInput={(event) => type(event.currentTarget.value)}
          onBlur={(event) => commit(event.currentTarget.value)}
          onKeyDown={(event) => onKeyDown(event, event.currentTarget.value)}
        />
        <button
          type="button"
          aria-label={`Raise ${name}`}
          aria-disabled={disabled || !canRaise}
          onClick={() => nudge(1)}
        >
          <Icon name="plus" />
        </button>
      </div>
      {complaint !== undefined && (
        <p id={`${id}-fault`} role="alert">
          {complaint}
        </p>
      )}
    </div>
  );
}
