/** A whole screen that says why a level cannot be shown. */
import type { ComponentChildren, JSX } from 'preact';
import type { GamePorts } from '../../../kit/ports';
import { quoted } from '../model/format/fault';
import { importedKey, type LevelEntry } from './catalogue';
import { FaultList } from './faults';

export interface Refusal {
  title: string;
  why: ComponentChildren;
}

const NEEDS_ITS_FILE: Refusal = {
  title: 'This level comes from a file',
  why: (
    <p>
      A level from a file must be opened from that file first, and the link does not carry it. Get the file from whoever
      sent you the link, go to All levels, and press “Open a level file”. The link will then work for you on this PC.
    </p>
  ),
};

/** For a level that is missing or has faults. */
export function levelRefusal(key: string, entry: LevelEntry | undefined): Refusal {
  if (entry && !entry.reading.ok)
    return { title: `${key} has faults`, why: <FaultList faults={entry.reading.faults} /> };
  if (key.startsWith(importedKey(''))) return NEEDS_ITS_FILE;
  return { title: 'No such level', why: <p>There is no level called {quoted(key)} here.</p> };
}

export interface NoticeProps extends Refusal {
  ports: GamePorts;
  /** More buttons. */
  children?: ComponentChildren;
}

export function Notice({ title, why, ports, children }: NoticeProps): JSX.Element {
  return (
    <main class="factory notice">
      <div>
        <h1>{title}</h1>
        {why}
        <div class="actions">
          <button type="button" class="button primary" onClick={() => ports.navigation.go('/factory')}>
            All levels
          </button>
          {children}
        </div>
      </div>
    </main>
  );
}
