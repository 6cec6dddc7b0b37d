import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SHORTEST_PASSWORD } from '../../cloud/accounts/typed';
import type { School } from '../school';
import { Field } from './fields';
import { Form } from './form';
import { loadFirebase } from './load-firebase';

export function PasswordForm({ school, email }: { school: School; email: string }): JSX.Element {
  const [current, setCurrent] = useState('');
  const [next, setNext] = useState('');
  async function change(): Promise<string> {
    await (await loadFirebase()).changePassword(await school.session(), current, next);
    setCurrent('');
    setNext('');
    return 'Your password is changed. Any other PC will be signed out within an hour.';
  }
  return (
    <Form verb="Change password" onSubmit={change}>
      {/* Tells a password manager whose password it is. */}
      <input hidden type="email" autocomplete="username" value={email} />
      <Field
        label="Current password"
        type="password"
        autocomplete="current-password"
        value={current}
        onInput={setCurrent}
      />
      <Field
        label="New password"
        type="password"
        autocomplete="new-password"
        hint={`At least ${SHORTEST_PASSWORD} characters.`}
        value={next}
        onInput={setNext}
      />
    </Form>
  );
}
