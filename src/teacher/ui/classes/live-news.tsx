/** What a class's dashboard has to report, besides results. */
import type { JSX } from 'preact';
import { counted } from '../../../kit/format';
import { Bullets, Note } from '../frame';
import { useLatest } from '../hooks';
import { vanishedNotice } from './class-counts';
import type { LiveBook } from './live-book';
import { LiveNote } from './live-note';

/** Lines shown at once. A hostile program could make thousands. */
const MOST_FAULTS = 50;

export function LiveNews({ live }: { live: LiveBook }): JSX.Element {
  const { faults = [], status, vanished } = useLatest(live.source.state$) ?? {};
  const { waiting = 0, problem } = useLatest(live.writer.writing$) ?? {};
  const results = useLatest(live.book.results$);
  const gone = vanished && results && vanishedNotice(vanished, results);
  return (
    <>
      <LiveNote line={live.line}>
        {waiting > 0 && status?.state === 'live' && (
          <small>
            The Firebase console’s “verified” is behind for {counted(waiting, 'student')}. {problem}{' '}
            <button type="button" class="link" onClick={() => void live.writeVerified(true)}>
              Update it now
            </button>
          </small>
        )}
      </LiveNote>
      {gone && <Note tone="warning">{gone}</Note>}
      {faults.length > 0 && (
        <Note tone="warning">
          <details open={faults.length <= 3}>
            <summary>
              {counted(faults.length, 'document')} in the class could not be read whole. Everything else is graded as
              usual.
            </summary>
            <div class="teach-written">
              <Bullets of={[...faults.slice(0, MOST_FAULTS), faults.length > MOST_FAULTS ? 'And more.' : undefined]} />
            </div>
          </details>
        </Note>
      )}
    </>
  );
}
