import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { LONGEST } from '../../cloud/accounts/details';
import { SHORTEST_PASSWORD } from '../../cloud/accounts/typed';
import { useValue } from '../../kit/use-value';
import { GUEST } from '../../progress/profiles';
import type { School } from '../school';
import type { Services } from '../services';
import { enter } from './entering';
import { Field, Tick } from './fields';
import { Form } from './form';
import { canKeep } from './marker';
import { progressSummary } from './belongings';

export interface Typed {
  name: string;
  email: string;
  password: string;
}

interface EntryFormProps {
  services: Services;
  school: School;
  registering: boolean;
  typed: Typed;
  onType: (change: Partial<Typed>) => void;
  beside?: ComponentChildren;
}

/** Signs in, or registers. */
export function EntryForm({ services, school, registering, typed, onType, beside }: EntryFormProps): JSX.Element {
  const { store, player, overlay$ } = services;
  const playing = useValue(player.profile$);
  const { name, email, password } = typed;
  const [kept, setKept] = useState(false);
  const [bring, setBring] = useState(registering && playing.id === GUEST.id);
  const [progress, setProgress] = useState('');
  const open = useRef(true);
  useLayoutEffect(() => () => void (open.current = false), []);
  useEffect(() => {
    progressSummary(store, playing.id).then(setProgress, () => setProgress(''));
  }, [store, playing.id]);

  async function submit(): Promise<void> {
    const entry = {
      email,
      password,
      kept,
      ...(registering && { name }),
      ...(bring && progress && { bring: playing }),
    };
    await enter(school.seat, store, entry, () => open.current);
    if (school.account$.value) overlay$.value?.close();
  }

  return (
    <Form verb={registering ? 'Create account' : 'Sign in'} onSubmit={submit} beside={beside}>
      {registering && (
        <Field
          label="Name"
          autocomplete="name"
          hint="Your teacher and classmates will see it."
          value={name}
          longest={LONGEST.name}
          onInput={(value) => onType({ name: value })}
        />
      )}
      <Field
        label="Email"
        type="email"
        autocomplete="username"
        autofocus={!registering}
        hint={registering ? 'Use your school’s. It cannot be changed later.' : undefined}
        value={email}
        onInput={(value) => onType({ email: value })}
      />
      <Field
        label="Password"
        type="password"
        autocomplete={registering ? 'new-password' : 'current-password'}
        hint={registering ? `At least ${SHORTEST_PASSWORD} characters.` : undefined}
        value={password}
        onInput={(value) => onType({ password: value })}
      />
      {progress && (
        <Tick
          label={`Move ${playing.name}’s progress to my account`}
          hint={`It has ${progress}. On a shared PC, that may be someone else’s work.`}
          checked={bring}
          onChange={setBring}
        />
      )}
      {canKeep() && !school.seat.learner && (
        <Tick label="This PC is mine" hint="Stay signed in after the tab closes." checked={kept} onChange={setKept} />
      )}
    </Form>
  );
}
