/** Tells a player at one table that their time is running at another. */
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { combineLatest, map, switchMap, take, type Observable } from 'rxjs';
import { useLatest } from '../../../../kit/hooks';
import type { Tables } from '../../../../kit/tables';
import type { TableProps } from './countdown';
import { listingsOf, type Listing } from './listing';
import { tableRoute } from './words';

/** Each is heard on its own, since listening to the whole list would pay for this table's moves twice. */
function waitingAt(tables: Tables, here: string): Observable<Listing[]> {
  return tables.mine().pipe(
    take(1),
    map((mine) => mine.filter(({ code, stage }) => code !== here && stage !== 'over')),
    switchMap((others) => combineLatest(others.map(({ code }) => tables.watch(code)))),
    map((others) =>
      listingsOf(
        others.filter((table) => table !== undefined),
        tables.uid,
        [],
      ),
    ),
    map((listings) => listings.filter(({ kind, audited }) => kind === 'yours' && audited)),
  );
}

export function Elsewhere({ table, tables }: TableProps): JSX.Element {
  const waiting = useLatest(useMemo(() => waitingAt(tables, table.code), [tables, table.code])) ?? [];
  return (
    <div role="status">
      {waiting.length > 0 && (
        <p class="online-notice">
          It is your turn at another table:
          {waiting.map(({ table: { code }, title }) => (
            <a key={code} href={`#${tableRoute(code)}`}>
              {title}
            </a>
          ))}
        </p>
      )}
    </div>
  );
}
