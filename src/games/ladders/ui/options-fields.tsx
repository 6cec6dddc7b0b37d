import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import '../../../kit/arcade/arcade.css';
import { MODES, SIZES, WINS_NEEDED, type Options } from '../model/options';
import './options.css';
import { MODE_WORDS, SIZE_NAMES, matchName } from './words';

interface PickProps<Value> {
  legend: string;
  values: readonly Value[];
  chosen: Value;
  nameOf: (value: Value) => string;
  onPick: (value: Value) => void;
  children?: ComponentChildren;
}

function Pick<Value extends string | number>({
  legend,
  values,
  chosen,
  nameOf,
  onPick,
  children,
}: PickProps<Value>): JSX.Element {
  const group = useId();
  return (
    <fieldset class="arcade-choice ladders-pick">
      <legend>{legend}</legend>
      {values.map((value) => (
        <label key={value}>
          <input type="radio" name={group} checked={value === chosen} onChange={() => onPick(value)} /> {nameOf(value)}
        </label>
      ))}
      {children}
    </fieldset>
  );
}

export function OptionsFields({
  options,
  onChange,
}: {
  options: Options;
  onChange: (options: Options) => void;
}): JSX.Element {
  const change = (part: Partial<Options>): void => onChange({ ...options, ...part });
  return (
    <>
      <Pick
        legend="Mode"
        values={MODES}
        chosen={options.mode}
        nameOf={(mode) => MODE_WORDS[mode].name}
        onPick={(mode) => change({ mode })}
      >
        <p aria-live="polite">{MODE_WORDS[options.mode].rule}</p>
      </Pick>
      <Pick
        legend="Board"
        values={SIZES}
        chosen={options.size}
        nameOf={(size) => SIZE_NAMES[size]}
        onPick={(size) => change({ size })}
      >
        <label>
          <input type="checkbox" checked={options.exact} onChange={() => change({ exact: !options.exact })} /> Exact
          roll to finish
        </label>
      </Pick>
      <Pick
        legend="Match"
        values={WINS_NEEDED}
        chosen={options.wins}
        nameOf={matchName}
        onPick={(wins) => change({ wins })}
      />
    </>
  );
}
