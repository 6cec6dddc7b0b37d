import type { ComponentChildren, JSX } from 'preact';
import type { GamePorts } from '../../../kit/ports';
import { Icon } from '../../../kit/widgets/icon';
import type { Subject } from './subject';

interface LabFrameProps {
  ports: GamePorts;
  back: Subject['back'];
  /** The level's. */
  title?: string;
  /** Controls for the top bar. */
  tools?: ComponentChildren;
  children: ComponentChildren;
}

export function LabFrame({ ports, back, title, tools, children }: LabFrameProps): JSX.Element {
  return (
    <div class="factory lab">
      <header>
        <button type="button" class="bar-button wordy" onClick={() => ports.navigation.go(back.route)}>
          <Icon name="back" /> {back.label}
        </button>
        <h1>
          <Icon name="flask" /> <span>The lab{title !== undefined && ':'}</span> {title}
        </h1>
        {tools}
      </header>
      {children}
    </div>
  );
}
