/** A player's tables, their record, and the ways to another table. */
import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { useAction, useArrivals, useLatest, useLoaded } from '../../../../kit/hooks';
import type { OnlineResult } from '../../model/online/results';
import { listingsOf } from './listing';
import { NewTable } from './new-table';
import { Card, LineField, Problem, Trouble, type OnlineProps } from './parts';
import { keepResult, onlineResults } from './record';
import { TableList } from './table-list';
import { tableRoute } from './words';

export function JoinByCode({ tables, ports, first = '' }: OnlineProps & { first?: string }): JSX.Element {
  const [typed, setTyped] = useState(first);
  const { problem, run } = useAction();
  const find = (): void => run(async () => ports.navigation.go(tableRoute(tables.readCode(typed))));
  return (
    <Card title="Join a friend">
      <LineField label="Code or link" verb="Find the table" value={typed} onInput={setTyped} onEnter={find} />
      <Problem of={problem} />
    </Card>
  );
}

function Wins({ results }: { results: OnlineResult[] }): JSX.Element {
  const figures = {
    Won: results.filter(({ won }) => won).length,
    Played: results.length,
    'Wins in a row': results.length - 1 - results.map(({ won }) => won).lastIndexOf(false),
  };
  return (
    <dl class="online-wins">
      {Object.entries(figures).map(([name, count]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{count}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Hall(props: OnlineProps): JSX.Element {
  const { tables, ports } = props;
  const mine = useLatest(useMemo(() => tables.mine(), [tables]));
  const { value: muted } = useLoaded(() => tables.chat.muted().catch(() => []), [tables]);
  const listings = useMemo(() => mine && muted && listingsOf(mine, tables.uid, muted), [mine, muted]);
  const swept = useRef(false);
  const record = useLoaded(async () => {
    // A match may have ended while the player was away. Its result is kept before its table can go.
    for (const { table, audited } of listings ?? [])
      if (audited) await keepResult(ports.progress, table, audited, tables.uid);
    if (mine && listings && !swept.current) {
      swept.current = true;
      void tables.sweep(mine);
    }
    return onlineResults(ports.progress);
  }, [listings, useArrivals(ports.arrivals$)]);

  return (
    <>
      <Trouble {...props} />
      <div class="online-columns">
        <div>
          <Card title="Your tables">
            {listings ? <TableList listings={listings} {...props} /> : <p>Looking for them…</p>}
          </Card>
          <JoinByCode {...props} />
          <Card title="Your online record">
            {record.value && <Wins results={record.value} />}
            <Problem of={record.failure} />
          </Card>
        </div>
        <div>
          <NewTable {...props} />
        </div>
      </div>
    </>
  );
}
