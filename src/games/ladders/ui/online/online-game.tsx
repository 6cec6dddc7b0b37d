/** `#/ladders/online`, and `#/ladders/online/<code>` for one table. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { fromEvent } from 'rxjs';
import { useLatest, useLoaded } from '../../../../kit/hooks';
import type { GamePorts, GameProps } from '../../../../kit/ports';
import type { Tables } from '../../../../kit/tables';
import { Hall } from './hall';
import { Card, OnlinePage, Problem } from './parts';
import { TableScreen } from './table-screen';
import '../../../../kit/widgets/bar.css';
import './online.css';

const TITLE = 'Play online';
const BACK: [string, string] = ['/ladders', 'Snakes and Ladders'];

function Needs({ ports: { tables }, invited }: { ports: GamePorts; invited: boolean }): JSX.Element {
  const onOnePc = (
    <a class="button" href="#/ladders">
      Play on this PC
    </a>
  );
  if (tables.standing() === 'no-school') {
    return (
      <Card title="This site has no online play">
        <p>
          Online play needs accounts, and those need a school’s own Firebase project. This copy of Shopfloor is not
          connected to one. A teacher can set one up.
        </p>
        <p>Up to four can still play on this PC, with people or bots.</p>
        <div class="online-row">{onOnePc}</div>
      </Card>
    );
  }
  return (
    <Card title={invited ? 'Sign in to join this table' : 'Sign in to play online'}>
      <p>
        Online play needs an account, so that your place is kept when you reload or change PC. You can make one as you
        sign in{invited && ', and you then come straight back to this table'}.
      </p>
      <div class="online-row">
        <button type="button" class="button primary" onClick={() => void tables.signIn()}>
          Sign in or register
        </button>
        {onOnePc}
      </div>
    </Card>
  );
}

function Connected({ tables, path, ports }: GameProps & { tables: Tables }): JSX.Element {
  const props = { tables, ports, trouble: useLatest(tables.trouble$) };
  useEffect(() => {
    const returns = fromEvent(window, 'online').subscribe(() => tables.retry());
    return () => returns.unsubscribe();
  }, [tables]);
  if (path.length > 0) return <TableScreen key={path[0]} typed={path[0]} {...props} />;
  return (
    <OnlinePage title={TITLE} back={BACK}>
      <Hall {...props} />
    </OnlinePage>
  );
}

export function OnlineGame({ path, ports }: GameProps): JSX.Element {
  const signedIn = ports.tables.standing() === 'signed-in';
  const [tries, setTries] = useState(0);
  const { value: tables, failure } = useLoaded(async () => signedIn && ports.tables.open(), [ports, signedIn, tries]);
  if (tables) return <Connected tables={tables} path={path} ports={ports} />;
  return (
    <OnlinePage title={TITLE} back={BACK}>
      {!signedIn && <Needs ports={ports} invited={path.length > 0} />}
      {signedIn && failure === undefined && <p role="status">Connecting…</p>}
      <Problem of={failure}>
        <button type="button" class="button small" onClick={() => setTries(tries + 1)}>
          Try again
        </button>
      </Problem>
    </OnlinePage>
  );
}
