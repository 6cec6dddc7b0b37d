/** A whole screen that says why a level cannot be shown. */
import type { ComponentChildren, JSX } from 'preact';
import { HOMEWORK_KEY, type GamePorts } from '../../../kit/ports';
import { quoted } from '../../../kit/reading/fault';
import { FaultList } from '../../../kit/reading/faults-dialog';
import { importedKey } from '../model/imported-key';
import type { LevelEntry } from './catalogue';
import { homeOf } from './routes';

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
      “Share”, in the editor, makes a link that does carry it.
    </p>
  ),
};

const NOT_ASSIGNED: Refusal = {
  title: 'This is not among your homework',
  why: <p>The address is for another student’s factory, or for an assignment that this user does not have.</p>,
};

/** For a level that is missing or has faults. */
export function levelRefusal(key: string, entry: LevelEntry | undefined): Refusal {
  if (entry && !entry.reading.ok)
    return { title: `${key} has faults`, why: <FaultList faults={entry.reading.faults} /> };
  if (key.startsWith(importedKey(''))) return NEEDS_ITS_FILE;
  if (key.startsWith(HOMEWORK_KEY)) return NOT_ASSIGNED;
  return { title: 'No such level', why: <p>There is no level called {quoted(key)} here.</p> };
}

export interface NoticeProps extends Refusal {
  levelKey: string;
  ports: GamePorts;
  /** More buttons. */
  children?: ComponentChildren;
}

export function Notice({ title, why, levelKey, ports, children }: NoticeProps): JSX.Element {
  const home = homeOf(levelKey);
  return (
    <main class="factory notice">
      <div>
        <h1>{title}</h1>
        {why}
        <div class="actions">
          <button type="button" class="button primary" onClick={() => ports.navigation.go(home.route)}>
            {home.label}
          </button>
          {children}
        </div>
      </div>
    </main>
  );
}
