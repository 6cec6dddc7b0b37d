import type { JSX } from 'preact';
import { useValue } from '../../kit/use-value';
import type { School } from '../school';
import type { Services } from '../services';
import { signOut } from './leaving';

/** The head of the Switch user page, on a site with accounts. */
export function AccountChoice({ services, school }: { services: Services; school: School }): JSX.Element {
  const account = useValue(school.account$);
  const { overlay$, router } = services;
  // Over the homework page, the new user stays there.
  const signIn = (): void => (overlay$.value ? void school.signIn() : router.go('/account'));
  return (
    <section>
      <h2>{account ? `Signed in as ${account.name}` : 'With an account'}</h2>
      <p class="shell-hint">
        {account
          ? 'Sign out first. The next person can then sign in, or play without an account.'
          : 'An account has a password, and its progress follows you to any PC.'}
      </p>
      <button
        type="button"
        class="button primary"
        onClick={() => (account ? void signOut(services, school, true) : signIn())}
      >
        {account ? 'Sign out' : 'Sign in or create an account'}
      </button>
    </section>
  );
}
