import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { takeFocus } from '../../kit/focus';
import { Icon } from '../../kit/widgets/icon';
import type { School } from '../school';
import type { Services } from '../services';
import { EntryForm, type Typed } from './entry-form';
import { Field } from './fields';
import { Form } from './form';
import { loadFirebase } from './load-firebase';

const TITLES = { 'sign-in': 'Sign in', register: 'Create an account', reset: 'Reset your password' };
type Step = keyof typeof TITLES;

export function SignedOut({ services, school }: { services: Services; school: School }): JSX.Element {
  const [step, setStep] = useState<Step>('sign-in');
  // Kept here, so that going from one step to another loses nothing.
  const [typed, setTyped] = useState<Typed>({ name: '', email: '', password: '' });
  const type = (change: Partial<Typed>): void => setTyped((before) => ({ ...before, ...change }));
  const { email } = typed;
  const section = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (!school.seat.notice$.value) takeFocus(section.current?.querySelector('input'));
  }, [school, step]);
  // It arrives while the password is being typed.
  useEffect(() => void loadFirebase().catch(() => undefined), []);

  async function reset(): Promise<string> {
    await (await loadFirebase()).sendPasswordReset(await school.connection(), email);
    return `If ${email.trim()} has an account, a link is on its way there. Look in the spam folder too.`;
  }
  const link = (to: Step, words: string): JSX.Element => (
    <button type="button" class="link" onClick={() => setStep(to)}>
      {words}
    </button>
  );

  return (
    <div class="account">
      <section ref={section} key={step}>
        <h2>{TITLES[step]}</h2>
        {step === 'reset' ? (
          <Form verb="Send a reset link" onSubmit={reset} beside={link('sign-in', 'Back to signing in')}>
            <Field
              label="Email"
              type="email"
              autocomplete="username"
              value={email}
              onInput={(value) => type({ email: value })}
            />
          </Form>
        ) : (
          <EntryForm
            services={services}
            school={school}
            registering={step === 'register'}
            typed={typed}
            onType={type}
            beside={step === 'register' ? link('sign-in', 'I have an account') : link('reset', 'I forgot my password')}
          />
        )}
      </section>
      <section class="account-why">
        <h2>{step === 'register' ? 'What an account does' : 'New here?'}</h2>
        <ul>
          <li>
            <Icon name="cloud" /> Your scores, saved runs and options follow you to any PC.
          </li>
          <li>
            <Icon name="people" /> Once you join a class, your homework reaches your teacher by itself.
          </li>
          <li>
            <Icon name="lock" />
            <span>
              Your school holds the data, with your sign-ins and minutes played. You can export or delete it.{' '}
              <a href="#/privacy">Privacy</a>
            </span>
          </li>
        </ul>
        {step !== 'register' && (
          <button type="button" class="button" onClick={() => setStep('register')}>
            Create an account
          </button>
        )}
      </section>
    </div>
  );
}
