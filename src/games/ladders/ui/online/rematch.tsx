import type { JSX } from 'preact';
import { useAction } from '../../../../kit/hooks';
import type { TableProps } from './countdown';
import { Act, Problem } from './parts';
import { HALL, tableRoute } from './words';

/** The ways on from a table that has ended. */
export function Rematch({ table, tables, ports }: TableProps): JSX.Element {
  const action = useAction();
  const rematch = async (): Promise<void> => ports.navigation.go(tableRoute(await tables.rematch(table)));
  const offered = table.rematch !== null && !action.busy;
  const again = table.opening === null ? 'Open it again' : 'Rematch';
  return (
    <div class="online-row online-rematch">
      <span role="status" class="visually-hidden">
        {offered && 'A rematch is on offer.'}
      </span>
      {table.stage === 'over' && (
        <Act action={action} does={rematch} look="primary">
          {offered ? 'Accept the rematch' : again}
        </Act>
      )}
      <a class="button" href={`#${HALL}`}>
        Your tables
      </a>
      <Problem of={action.problem} />
    </div>
  );
}
