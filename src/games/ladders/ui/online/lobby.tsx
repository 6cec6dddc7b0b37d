/** A table before its start, for its host, its guests and whoever has its code. */
import type { JSX } from 'preact';
import { listed } from '../../../../kit/format';
import { useAction, type Action } from '../../../../kit/hooks';
import { MOST_PLAYERS, invitedTo, nameAt } from '../../../../kit/table';
import { CounterIcon } from '../counter-icon';
import { ChatPanel } from './chat-panel';
import { useSecondsLeft, type TableProps } from './countdown';
import { Invite } from './invite';
import { Act, Card, OnlinePage, Problem, Trouble } from './parts';
import { Rematch } from './rematch';
import { HALL, lengthOfTime, termsName } from './words';

function Seats({ table, tables }: TableProps): JSX.Element {
  const { players, members, host, names } = table;
  const roleOf = (uid: string): string =>
    [uid === tables.uid && 'you', uid === host && 'host'].filter(Boolean).join(', ');
  const namesOf = (uids: string[]): string => listed(uids.map((uid) => nameAt(table, uid)));
  const invited = namesOf(invitedTo(table));
  const declined = namesOf(Object.keys(names).filter((uid) => !members.includes(uid)));
  return (
    <div aria-live="polite">
      <ol class="online-seats" aria-label="Seats, in order of play">
        {players.map((uid, seat) => (
          <li key={uid}>
            <CounterIcon seat={seat} />
            <b>{nameAt(table, uid)}</b>
            <small>{roleOf(uid)}</small>
          </li>
        ))}
        {Array.from({ length: MOST_PLAYERS - players.length }, (_, index) => (
          <li key={index} class="online-free">
            Free seat
          </li>
        ))}
      </ol>
      {invited && <p>Invited: {invited}.</p>}
      {declined && <p>Declined or left: {declined}.</p>}
    </div>
  );
}

function AwaitingHost({ action, ...props }: TableProps & { action: Action }): JSX.Element {
  const { table, tables } = props;
  const left = useSecondsLeft(props);
  const host = nameAt(table, table.host);
  if (left > 0)
    return (
      <p>
        Waiting for {host} to start. If they have gone, you can close the table in {lengthOfTime(left)}.
      </p>
    );
  return (
    <div class="online-notice">
      <p role="status">{host} has not started. Close the table, and any of you can open it again as its host.</p>
      <Act action={action} does={() => tables.close(table)} look="small">
        Close the table
      </Act>
    </div>
  );
}

function Choices(props: TableProps): JSX.Element {
  const { table, tables, ports } = props;
  const action = useAction();
  const [seated, hosting] = [table.players.includes(tables.uid), table.host === tables.uid];
  const leave = (): Promise<void> => tables.quit(table).then(() => ports.navigation.go(HALL));
  return (
    <>
      {hosting && (
        <p>{table.players.length > 1 ? 'Start when everyone is here.' : 'You can start once a guest has joined.'}</p>
      )}
      {seated && !hosting && <AwaitingHost {...props} action={action} />}
      <div class="online-row">
        {!seated && (
          <Act action={action} does={() => tables.join(table)} look="primary">
            Accept
          </Act>
        )}
        {hosting && (
          <Act
            action={{ ...action, busy: action.busy || table.players.length < 2 }}
            does={() => tables.start(table)}
            look="primary"
          >
            Start
          </Act>
        )}
        <Act action={action} does={leave}>
          {hosting ? 'Close the table' : seated ? 'Leave the table' : 'Decline'}
        </Act>
      </div>
      <Problem of={action.problem} />
    </>
  );
}

export function Lobby(props: TableProps): JSX.Element {
  const { table, tables } = props;
  const seated = table.players.includes(tables.uid);
  const title = table.host === tables.uid ? 'Your table' : `${nameAt(table, table.host)}’s table`;
  if (table.stage === 'over') {
    return (
      <OnlinePage title={title}>
        <Card title="This table has closed">
          <p role="status">Its host did not start the game.</p>
          <Rematch {...props} />
        </Card>
      </OnlinePage>
    );
  }
  return (
    <OnlinePage title={title}>
      <Trouble {...props} />
      <div class="online-columns">
        <div>
          <Card title={seated ? 'Players' : 'Will you play?'}>
            <p>{termsName(table)}</p>
            <Seats {...props} />
            <Choices {...props} />
          </Card>
          {seated && (
            <div class="online-card">
              <ChatPanel {...props} />
            </div>
          )}
        </div>
        {seated && (
          <div>
            <Invite {...props} />
          </div>
        )}
      </div>
    </OnlinePage>
  );
}
