import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { FactoryEvent } from '../../model/events';
import { useDesk } from '../desk';
import { LOG_LENGTH, isRoutine } from '../session/log';
import { dayOf, timeOf } from '../words';
import { logLine } from './log-lines';

const BAD_NEWS: FactoryEvent['kind'][] = ['broke-down', 'order-late', 'order-failed'];

export function LogPanel(): JSX.Element {
  const { factory, session } = useDesk();
  const [everything, setEverything] = useState(false);
  // An event's row never changes, and Preact skips an element that it has seen before.
  const rows = useRef({ made: new WeakMap<FactoryEvent, JSX.Element>(), count: 0 }).current;

  function rowOf(event: FactoryEvent): JSX.Element {
    const row = rows.made.get(event) ?? (
      <li key={rows.count++} class={BAD_NEWS.includes(event.kind) ? 'bad' : undefined}>
        <time>
          {timeOf(event.at)} <small>{dayOf(event.at)}</small>
        </time>{' '}
        {logLine(factory, event)}
      </li>
    );
    rows.made.set(event, row);
    return row;
  }

  const shown = session.log.filter((event) => everything || !isRoutine(event)).slice(-LOG_LENGTH);
  return (
    <>
      <h2>Log</h2>
      <label class="log-filter">
        <input
          type="checkbox"
          checked={everything}
          onChange={({ currentTarget }) => setEverything(currentTarget.checked)}
        />
        Show every haul and batch
      </label>
      <ol class="log">{shown.reverse().map(rowOf)}</ol>
      {shown.length === LOG_LENGTH && <p class="aside">The latest {LOG_LENGTH} entries are shown.</p>}
    </>
  );
}
