import type { JSX } from 'preact';
import { useValue } from '../../kit/use-value';
import { Icon } from '../../kit/widgets/icon';
import { showOverlay, type Services } from '../services';
import { signOut } from './leaving';
// Not on demand: signing out must work with no connection.
import { AccountNotice } from './notices';

export function AccountStatus({ services }: { services: Services }): JSX.Element {
  const school = services.school!;
  const account = useValue(school.account$);
  const notice = useValue(school.seat.notice$);
  const openAccount = (): void => void showOverlay(services.overlay$, 'account');
  const enterOrLeave = (): void => void (account ? signOut(services, school) : school.signIn());
  return (
    <>
      {account && !account.emailVerified && (
        <button type="button" class="status-bar-item" onClick={openAccount}>
          <Icon name="mail" /> Verify your email
        </button>
      )}
      {account && (
        <button type="button" class="status-bar-item account-name" onClick={openAccount}>
          <Icon name="user" />
          <span class="visually-hidden">Account of </span>
          {account.name}
        </button>
      )}
      {/* A new button, or the focus would come back to Sign out, and the game's Space would press it. */}
      <button key={account ? 'out' : 'in'} type="button" class="status-bar-item" onClick={enterOrLeave}>
        {account ? 'Sign out' : 'Sign in'}
      </button>
      {notice && <AccountNotice services={services} school={school} notice={notice} />}
    </>
  );
}
