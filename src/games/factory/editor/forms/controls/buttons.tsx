import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { Icon, type IconName } from '../../../../../kit/widgets/icon';
import type { Option } from '../fields';

export function IconButton(props: { icon: IconName; label: string; onClick: () => void }): JSX.Element {
  const { icon, label, onClick } = props;
  return (
    <button type="button" class="form-icon-button" aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}

export function SmallButton(props: { icon?: IconName; label: string; onClick: () => void }): JSX.Element {
  return (
    <button type="button" class="button small" onClick={props.onClick}>
      <Icon name={props.icon ?? 'plus'} />
      {props.label}
    </button>
  );
}

interface PickerProps {
  label: string;
  icon?: IconName;
  options: Option[];
  onPick: (value: string) => void;
}

/** A button that unfolds its options. A `select` would act on each one that the arrow keys passed. */
export function Picker({ label, icon = 'plus', options, onPick }: PickerProps): JSX.Element | null {
  const [open, setOpen] = useState(false);
  const id = useId();
  if (options.length === 0) return null;
  return (
    <>
      <button id={id} type="button" class="button small" aria-expanded={open} onClick={() => setOpen(!open)}>
        <Icon name={icon} />
        {label}
      </button>
      {open && (
        <div class="form-picks" role="group" aria-labelledby={id}>
          {options.map(({ value, label: words }) => (
            <button
              key={value}
              type="button"
              class="button small"
              onClick={() => {
                setOpen(false);
                onPick(String(value));
              }}
            >
              {words}
            </button>
          ))}
        </div>
      )}
    </>
  );
}
