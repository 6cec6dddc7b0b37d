import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '../../../../../kit/widgets/icon';

interface DisclosureProps {
  title: ComponentChildren;
  open: boolean;
  onToggle: (open: boolean) => void;
  /** Called only while it is open, so that a closed list costs nothing. */
  children: () => ComponentChildren;
}

export function Disclosure({ title, open, onToggle, children }: DisclosureProps): JSX.Element {
  return (
    <div class="form-fold">
      <h3>
        <button type="button" aria-expanded={open} onClick={() => onToggle(!open)}>
          {title}
          <Icon name={open ? 'up' : 'down'} />
        </button>
      </h3>
      {open && <div class="form-fold-body">{children()}</div>}
    </div>
  );
}
