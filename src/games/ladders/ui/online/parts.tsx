/** What the online screens have in common. */
import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Action } from '../../../../kit/hooks';
import type { GamePorts } from '../../../../kit/ports';
import type { Tables } from '../../../../kit/tables';
import { Icon } from '../../../../kit/widgets/icon';
import { useScrollStop } from '../../../../kit/widgets/scroller';
import { useHeading } from '../../../../kit/widgets/use-heading';
import { HALL } from './words';

export interface OnlineProps {
  tables: Tables;
  ports: GamePorts;
  /** Why nothing is being heard. */
  trouble: string | undefined;
}

interface PageProps {
  title: string;
  back?: [route: string, label: string];
  children?: ComponentChildren;
}

export function OnlinePage({ title, back: [route, label] = [HALL, 'Your tables'], children }: PageProps): JSX.Element {
  const heading = useHeading(title);
  const main = useScrollStop();
  return (
    <div class="bar-page online">
      <header>
        <a class="bar-button wordy" href={`#${route}`}>
          <Icon name="back" /> {label}
        </a>
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
      </header>
      <main ref={main}>
        <div class="online-page">{children}</div>
      </main>
    </div>
  );
}

export function Card({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const id = useId();
  return (
    <section class="online-card" aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {children}
    </section>
  );
}

export function Problem({
  of,
  children,
}: {
  of: string | undefined;
  children?: ComponentChildren;
}): JSX.Element | null {
  if (of === undefined) return null;
  return (
    <div class="online-notice online-problem">
      <p role="alert">
        <Icon name="warning" /> {of}
      </p>
      {children}
    </div>
  );
}

export function Trouble({ tables, trouble }: Omit<OnlineProps, 'ports'>): JSX.Element {
  return (
    <Problem of={trouble && `Not connected. ${trouble} Your place is kept, and this page keeps trying.`}>
      <button type="button" class="button small" onClick={() => tables.retry()}>
        Try now
      </button>
    </Problem>
  );
}

interface ActProps {
  action: Action;
  does: () => Promise<unknown>;
  /** Further classes, such as "primary small". */
  look?: string;
  label?: string;
  children: ComponentChildren;
}

/** A button that asks Firebase for something. A second press while it waits does nothing. */
export function Act({ action, does, look = '', label, children }: ActProps): JSX.Element {
  return (
    <button
      type="button"
      class={`button ${look}`}
      aria-label={label}
      aria-disabled={action.busy}
      onClick={() => action.run(does)}
    >
      {children}
    </button>
  );
}

interface LineFieldProps {
  label: string;
  /** The label is only for screen readers, and the field shows it while empty. */
  bare?: boolean;
  value: string;
  most?: number;
  verb: string;
  onInput: (value: string) => void;
  onEnter: () => void;
}

/** A field and its button. It is no form, since a frame may forbid those. */
export function LineField({ label, bare, value, most, verb, onInput, onEnter }: LineFieldProps): JSX.Element {
  const id = useId();
  return (
    <div class="online-field">
      <label for={id} class={bare ? 'visually-hidden' : undefined}>
        {label}
      </label>
      <input
        id={id}
        type="text"
        autocomplete="off"
        placeholder={bare ? label : undefined}
        maxLength={most}
        value={value}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
        onKeyDown={({ key, isComposing }) => key === 'Enter' && !isComposing && onEnter()}
      />
      <button type="button" class="button" onClick={onEnter}>
        {verb}
      </button>
    </div>
  );
}
