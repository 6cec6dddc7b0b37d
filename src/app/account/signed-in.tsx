import type { JSX } from 'preact';
import type { Account } from '../../cloud/session';
import { useValue } from '../../kit/use-value';
import { Icon } from '../../kit/widgets/icon';
import type { School } from '../school';
import type { Services } from '../services';
import { DetailsForm } from './details-form';
import { signOut } from './leaving';
import { OwnData } from './own-data';
import { PasswordForm } from './password-form';
import { Verification } from './verification';

interface SignedInProps {
  services: Services;
  school: School;
  account: Account;
}

export function SignedIn({ services, school, account }: SignedInProps): JSX.Element {
  // A round may bring the totals of other PCs.
  useValue(school.sync$);
  const { stay } = school.seat;
  const { signIns = 0, activeSeconds = 0 } = stay?.local.activity.totals() ?? {};
  return (
    <div class="account">
      <section class="account-head">
        <span class="account-badge">
          <Icon name="user" />
        </span>
        <div>
          <h2>{account.name}</h2>
          <p>
            {account.email}
            {account.emailVerified && (
              <b class="account-verified">
                <Icon name="check" /> Verified
              </b>
            )}
          </p>
          <p>{stay?.kept ? 'You stay signed in on this PC.' : 'Your sign-in ends when this tab closes.'}</p>
        </div>
        <dl>
          <div>
            <dt>Minutes played</dt>
            <dd>{Math.floor(activeSeconds / 60)}</dd>
          </div>
          <div>
            <dt>Sign-ins</dt>
            <dd>{signIns}</dd>
          </div>
        </dl>
        <button type="button" class="button" onClick={() => void signOut(services, school)}>
          Sign out
        </button>
      </section>
      {!account.emailVerified && <Verification school={school} email={account.email} />}
      <section class="account-profile">
        <h2>Profile</h2>
        <DetailsForm school={school} />
      </section>
      <section>
        <h2>Password</h2>
        <PasswordForm school={school} email={account.email} />
      </section>
      <section>
        <h2>Your data</h2>
        <OwnData services={services} school={school} />
      </section>
    </div>
  );
}
