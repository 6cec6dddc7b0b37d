import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { fromEvent, throttleTime } from 'rxjs';
import { useValue } from '../../kit/use-value';
import { Icon } from '../../kit/widgets/icon';
import type { School } from '../school';
import { Outcome, useAction } from './form';
import { loadFirebase } from './load-firebase';

const LOOK_EVERY_MS = 10_000;

export function Verification({ school, email }: { school: School; email: string }): JSX.Element {
  const { mailProblem$ } = school.seat;
  const mailProblem = useValue(mailProblem$);
  const action = useAction();
  useEffect(() => {
    // The student is probably back from their mail.
    const back$ = fromEvent(window, 'focus').pipe(throttleTime(LOOK_EVERY_MS));
    const subscription = back$.subscribe(() => void school.checkVerified().catch(() => undefined));
    return () => subscription.unsubscribe();
  }, [school]);

  async function check(): Promise<void> {
    if (await school.checkVerified()) return;
    throw new Error('It is not verified yet. Open the link in the email first, or send a new one.');
  }
  async function resend(): Promise<string> {
    await (await loadFirebase()).sendVerification(await school.connection());
    mailProblem$.next('');
    return 'A new link is on its way. Look in the spam folder too.';
  }

  return (
    <section class="account-verify">
      <h2>
        <Icon name="mail" /> Verify your email
      </h2>
      <p>
        {mailProblem
          ? `The link could not be sent to ${email}. ${mailProblem}`
          : `Open the link that was sent to ${email}.`}{' '}
        You can play and join a class meanwhile, but your teacher sees the address as unverified.
      </p>
      <div class="shell-row account-buttons">
        <button type="button" class="button" onClick={() => action.run(check)}>
          I have verified it
        </button>
        <button type="button" class="button" onClick={() => action.run(resend)}>
          Send a new link
        </button>
      </div>
      <Outcome action={action} />
    </section>
  );
}
