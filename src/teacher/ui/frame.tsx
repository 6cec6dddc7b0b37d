/** What the teacher's pages have in common. */
import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '../../kit/widgets/icon';
import { useHeading } from '../../kit/widgets/use-heading';

export interface BarProps {
  title: string;
  /** Goes above the title. */
  caption?: string;
  back: [route: string, label: string];
  actions?: ComponentChildren;
}

export function Bar({ title, caption, back: [route, label], actions }: BarProps): JSX.Element {
  const heading = useHeading(title);
  return (
    <header class="teach-bar">
      <a class="bar-button wordy" href={`#${route}`}>
        <Icon name="back" /> {label}
      </a>
      <h1 ref={heading} tabIndex={-1}>
        {caption !== undefined && <small>{caption}</small>} {title}
      </h1>
      {actions}
    </header>
  );
}

export function Frame({ children, ...bar }: BarProps & { children?: ComponentChildren }): JSX.Element {
  return (
    <div class="teach">
      <Bar {...bar} />
      <main>
        <div class="teach-sheet">{children}</div>
      </main>
    </div>
  );
}

export function Card({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="teach-card" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

const NOTE_ICONS = { plain: 'info', good: 'check', warning: 'warning', alarm: 'warning' } as const;

export function Note(props: { tone?: keyof typeof NOTE_ICONS; children: ComponentChildren }): JSX.Element {
  const { tone = 'plain', children } = props;
  return (
    <div class={`teach-note teach-${tone}`} role={tone === 'alarm' ? 'alert' : undefined}>
      <Icon name={NOTE_ICONS[tone]} />
      <div>{children}</div>
    </div>
  );
}

export function Problems({ of }: { of: (string | undefined)[] }): JSX.Element {
  return (
    <>
      {[...new Set(of)].map(
        (problem) =>
          problem !== undefined && (
            <Note key={problem} tone="alarm">
              {problem}
            </Note>
          ),
      )}
    </>
  );
}

export function Bullets({ of }: { of: (string | undefined)[] }): JSX.Element {
  return <ul class="teach-list">{of.map((text) => text && <li key={text}>{text}</li>)}</ul>;
}
