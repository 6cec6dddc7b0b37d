import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';

export interface TabsProps<Name extends string> {
  label: string;
  names: readonly Name[];
  current: Name;
  onPick: (name: Name) => void;
  /** A change of this starts the panel afresh, scrolled to its top. */
  contentKey: string;
  children: ComponentChildren;
}

export function Tabs<Name extends string>(props: TabsProps<Name>): JSX.Element {
  const { names, current, onPick } = props;
  const id = useId();
  // By position, since a name may have spaces and a list of ids may not.
  const idOf = (name: Name): string => `${id}-${names.indexOf(name)}`;

  function onKeyDown(event: KeyboardEvent): void {
    const here = names.indexOf(current);
    const moves: Partial<Record<string, number>> = { ArrowLeft: here - 1, ArrowRight: here + 1, Home: 0, End: -1 };
    const move = moves[event.key];
    if (move === undefined) return;
    event.preventDefault();
    const next = names[(move + names.length) % names.length];
    onPick(next);
    document.getElementById(idOf(next))?.focus();
  }

  return (
    <>
      <div class="tabs" role="tablist" aria-label={props.label} onKeyDown={onKeyDown}>
        {names.map((name) => (
          <button
            key={name}
            id={idOf(name)}
            type="button"
            role="tab"
            aria-selected={name === current}
            tabIndex={name === current ? 0 : -1}
            onClick={() => onPick(name)}
          >
            {name}
          </button>
        ))}
      </div>
      <div key={props.contentKey} class="tab-panel" role="tabpanel" aria-labelledby={idOf(current)} tabIndex={0}>
        {props.children}
      </div>
    </>
  );
}
