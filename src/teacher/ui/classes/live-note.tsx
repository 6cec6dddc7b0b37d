import type { ComponentChildren, JSX } from 'preact';
import type { Line } from '../../../cloud/classes/teacher/line';
import { Icon } from '../../../kit/widgets/icon';
import { Note } from '../frame';
import { useLatest } from '../hooks';

/** Whether the page is live, and why not. `children` go beside that, and are not announced. */
export function LiveNote({ line, children }: { line: Line; children?: ComponentChildren }): JSX.Element {
  const status = useLatest(line.status$) ?? { state: 'connecting' };
  return (
    <div class="teach-row">
      <div role="status" aria-label="Connection">
        {status.state === 'connecting' && <span class="teach-flag">Connecting…</span>}
        {status.state === 'live' && (
          <span class="teach-flag teach-green">
            <Icon name="cloud" /> Live
          </span>
        )}
        {status.state === 'cut' && (
          <Note tone="warning">
            <b>Not live, so this may be out of date.</b> {status.why} This page keeps trying.
          </Note>
        )}
      </div>
      {children}
      {status.state === 'cut' && (
        <button type="button" class="button" onClick={() => line.retryNow()}>
          Try now
        </button>
      )}
    </div>
  );
}
