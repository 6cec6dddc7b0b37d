import type { ComponentChildren, JSX } from 'preact';
import '../widgets/bar.css';
import { Icon } from '../widgets/icon';
import { useHeading } from '../widgets/use-heading';
import './arcade.css';

/** The top of a break-room game's first screen. Its children are further buttons. */
export function TitleBar({ title, children }: { title: string; children?: ComponentChildren }): JSX.Element {
  return (
    <header>
      <a class="bar-button wordy" href="#/break">
        <Icon name="back" /> Break room
      </a>
      <h1 ref={useHeading(title)} tabIndex={-1}>
        {title}
      </h1>
      {children}
    </header>
  );
}
