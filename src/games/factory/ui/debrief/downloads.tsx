import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { toCsv, type Cell } from '../../../../kit/csv';
import { download } from '../../../../kit/download';
import { percent } from '../../../../kit/format';
import { messageOf } from '../../../../kit/message-of';
import { Icon } from '../../../../kit/widgets/icon';
import type { RunRecord } from '../../analysis/debrief/record';
import { openPlayback, type Script } from '../../model/replay';
import { playToEnd } from '../charts/slices';
import { EVENT_COLUMNS, eventRow, seriesRows } from './csv-rows';

export function Downloads({ record, script }: { record: RunRecord; script: Script }): JSX.Element {
  const { plant, state } = record.factory;
  const [progress, setProgress] = useState<number>();
  const [failure, setFailure] = useState<string>();
  const shown = useRef(true);
  useEffect(() => () => void (shown.current = false), []);
  const save = (name: string, text: string): void => download(`${plant.level.id}-${name}.csv`, text, 'text/csv');

  /** No record keeps every event, so the run is played once more. */
  async function saveEvents(): Promise<void> {
    const pieces: string[] = [];
    const rows: Cell[][] = [EVENT_COLUMNS];
    const flush = (): unknown => rows.length > 0 && pieces.push(toCsv(rows.splice(0)));
    const playback = openPlayback(plant, script, (event) => rows.push(eventRow(record.factory, event)));
    const finished = await playToEnd(playback, () => {
      flush();
      setProgress(playback.factory.state.now / state.now);
      return shown.current;
    });
    flush();
    if (finished) save('events', pieces.join(''));
  }

  function onSaveEvents(): void {
    if (progress !== undefined) return;
    setProgress(0);
    saveEvents()
      .catch((error: unknown) => setFailure(messageOf(error)))
      .finally(() => setProgress(undefined));
  }

  return (
    <>
      <button type="button" class="button" onClick={() => save('series', toCsv(seriesRows(record)))}>
        <Icon name="download" /> Series (CSV)
      </button>
      <button type="button" class="button" aria-disabled={progress !== undefined} onClick={onSaveEvents}>
        <Icon name="download" /> Event log (CSV){progress !== undefined && ` ${percent(progress)}`}
      </button>
      {failure !== undefined && <span role="alert">The event log could not be made. {failure}</span>}
    </>
  );
}
