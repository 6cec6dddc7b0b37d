/** One table, from its invitation to its rematch. */
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { map, of, type Observable } from 'rxjs';
import { useLatest } from '../../../../kit/hooks';
import { messageOf } from '../../../../kit/message-of';
import type { OnlineTable } from '../../../../kit/table';
import type { Tables } from '../../../../kit/tables';
import { readTerms } from '../../model/online/terms';
import { useClockLead } from './countdown';
import { JoinByCode } from './hall';
import { Lobby } from './lobby';
import { Card, OnlinePage, Trouble, type OnlineProps } from './parts';
import { Playing } from './playing';
import { HALL, OTHER_VERSION } from './words';

const MISSING =
  'No table is open with that code. It may have closed, or started without you. Check the code with its host.';

/** The table, or why there is none. */
function follow(tables: Tables, typed: string): Observable<OnlineTable | string> {
  const isOpenTo = ({ stage, players, members }: OnlineTable): boolean =>
    stage === 'lobby' || (players.includes(tables.uid) && members.includes(tables.uid));
  try {
    return tables.watch(tables.readCode(typed)).pipe(map((table) => (table && isOpenTo(table) ? table : MISSING)));
  } catch (error) {
    return of(messageOf(error));
  }
}

export function TableScreen({ typed, ...props }: OnlineProps & { typed: string }): JSX.Element {
  const found = useLatest(useMemo(() => follow(props.tables, typed), [props.tables, typed]));
  const table = typeof found === 'object' ? found : undefined;
  const options = useMemo(() => table && readTerms(table.terms), [table?.terms]);
  const lead = useClockLead(table?.movedAt);
  if (table && options) {
    const seated = { ...props, table, lead };
    return table.opening === null ? <Lobby {...seated} /> : <Playing {...seated} options={options} />;
  }
  return (
    <OnlinePage title="Online table">
      <Trouble {...props} />
      {found === undefined ? (
        <p role="status">Finding the table…</p>
      ) : (
        <Card title="This table cannot be opened">
          <p role="alert">{typeof found === 'string' ? found : OTHER_VERSION}</p>
          <div class="online-row">
            <a class="button primary" href={`#${HALL}`}>
              Go to your tables
            </a>
          </div>
        </Card>
      )}
      {typeof found === 'string' && <JoinByCode {...props} first={typed} />}
    </OnlinePage>
  );
}
