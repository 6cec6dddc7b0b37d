import type { JSX } from 'preact';
import { useValue } from '../../kit/use-value';
import type { School } from '../school';
import type { Services } from '../services';
import { SignedIn } from './signed-in';
import { SignedOut } from './signed-out';
import './account.css';

function AtSchool({ services, school }: { services: Services; school: School }): JSX.Element {
  const account = useValue(school.account$);
  if (!account) return <SignedOut services={services} school={school} />;
  return <SignedIn key={account.uid} services={services} school={school} account={account} />;
}

export function AccountPage({ services }: { services: Services }): JSX.Element {
  const { school, schoolProblem } = services;
  if (school) return <AtSchool services={services} school={school} />;
  return (
    <div class="prose">
      <h2>This site has no accounts</h2>
      <p>
        {schoolProblem
          ? `Its Firebase settings cannot be used. ${schoolProblem}`
          : 'Accounts need a school’s own Firebase project, and this copy of Shopfloor is not connected to one.'}
      </p>
      <p>Every game works without an account. Your progress is saved in this browser.</p>
      {(services.lms?.offers('teacher') ?? true) && (
        <p>
          You can <a href="#/users">play under a name of your own</a>, and a teacher can{' '}
          <a href="#/teacher/set-up">set up accounts</a>.
        </p>
      )}
    </div>
  );
}
