import type { JSX } from 'preact';
import { counted } from '../../../../kit/format';
import { useAction } from '../../../../kit/hooks';
import { Icon, type IconName } from '../../../../kit/widgets/icon';
import type { Listing } from './listing';
import { Act, Problem, type OnlineProps } from './parts';
import { tableRoute, termsName } from './words';

const ICONS: Record<Listing['kind'], IconName> = { yours: 'play', invited: 'mail', waiting: 'clock', done: 'check' };

function Row({ listing, tables, ports }: OnlineProps & { listing: Listing }): JSX.Element {
  const { table, kind, title, status } = listing;
  const action = useAction();
  const route = tableRoute(table.code);
  const accept = (): Promise<void> => tables.join(table).then(() => ports.navigation.go(route));
  const quit = kind === 'invited' ? 'Decline' : 'Remove';
  return (
    <li class={`online-listing online-${kind}`}>
      <div>
        <span class="online-status">
          <Icon name={ICONS[kind]} /> {status}
        </span>
        <b>{title}</b>
        <small>{termsName(table)}</small>
      </div>
      {kind === 'invited' ? (
        <Act action={action} does={accept} look="primary" label={`Accept: ${title}`}>
          Accept
        </Act>
      ) : (
        <a class={kind === 'yours' ? 'button primary' : 'button'} href={`#${route}`} aria-label={`Open: ${title}`}>
          Open
        </a>
      )}
      {(kind === 'invited' || kind === 'done') && (
        <Act action={action} does={() => tables.quit(table)} label={`${quit}: ${title}`}>
          {quit}
        </Act>
      )}
      <Problem of={action.problem} />
    </li>
  );
}

export function TableList({ listings, ...props }: OnlineProps & { listings: Listing[] }): JSX.Element {
  const count = (wanted: Listing['kind'][]): number => listings.filter(({ kind }) => wanted.includes(kind)).length;
  const calling = count(['yours', 'invited']);
  const none = 'You have no tables yet. Open one, or join a friend’s. Invitations appear here.';
  const some =
    calling === 0 ? 'None is waiting for you.' : `${counted(calling, 'table is', 'tables are')} waiting for you.`;
  return (
    <>
      <p role="status">{listings.length === 0 ? none : some}</p>
      {listings.length > 0 && (
        <ul class="online-list">
          {listings.map((listing) => (
            <Row key={listing.table.code} listing={listing} {...props} />
          ))}
        </ul>
      )}
      {count(['done']) > 0 && <small>A finished table leaves this list after two days. Its result stays.</small>}
    </>
  );
}
