import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { download } from '../../kit/download';
import { Dialog } from '../../kit/widgets/dialog';
import { Icon } from '../../kit/widgets/icon';
import type { School } from '../school';
import type { Services } from '../services';
import { Field } from './fields';
import { Form, Outcome, useAction } from './form';

interface OwnDataProps {
  services: Services;
  school: School;
}

function DeleteDialog({ services, school, onClose }: OwnDataProps & { onClose: () => void }): JSX.Element {
  const [password, setPassword] = useState('');
  const [deleting, setDeleting] = useState(false);
  async function remove(): Promise<void> {
    const [{ deleteAccount }, session] = await Promise.all([import('../../cloud/accounts/own-data'), school.session()]);
    setDeleting(true);
    await school.sync
      .whileStopped(() => school.seat.leaveAfter(() => deleteAccount(session, password), { kind: 'deleted' }))
      .finally(() => setDeleting(false));
    services.overlay$.value?.close();
  }
  const cancel = (
    <button type="button" class="button" disabled={deleting} onClick={onClose}>
      Cancel
    </button>
  );
  return (
    <Dialog title="Delete your data and account?" onClose={deleting ? undefined : onClose}>
      <Form verb="Delete for good" danger onSubmit={remove} beside={cancel}>
        <p>
          This removes your profile, progress, sign-in, chat and shared levels, and{' '}
          <b>the homework that you sent to your classes</b>, from the school’s Firebase project and from this PC. Sign
          out on any other PC first.
        </p>
        <p>
          <b>In a class, you lose the grade for that homework, and you do not get its attempts back</b>, even if you
          register again with this email.
        </p>
        <p>
          What stays: a count of your attempts at each homework level, which names nobody; your teacher’s own marks and
          copies; and any copy on another PC.
        </p>
        <Field
          label="Your password"
          type="password"
          autocomplete="current-password"
          autofocus
          value={password}
          onInput={setPassword}
        />
      </Form>
    </Dialog>
  );
}

export function OwnData({ services, school }: OwnDataProps): JSX.Element {
  const [asking, setAsking] = useState(false);
  const exporting = useAction();
  async function save(): Promise<string> {
    const [{ exportAccount }, session] = await Promise.all([import('../../cloud/accounts/own-data'), school.session()]);
    await school.syncNow();
    download('shopfloor-my-data.json', JSON.stringify(await exportAccount(session), null, 1), 'application/json');
    return 'Your data is in shopfloor-my-data.json. Do not leave that file on a shared PC.';
  }
  return (
    <>
      <p class="shell-hint">
        The export is one file with your profile, activity, progress and homework. The{' '}
        <a href="#/privacy">privacy page</a> lists what is stored and where.
      </p>
      <div class="shell-row">
        <button type="button" class="button" aria-disabled={exporting.busy} onClick={() => exporting.run(save)}>
          <Icon name="download" /> Export my data
        </button>
        <button type="button" class="button" onClick={() => setAsking(true)}>
          Delete my data and account
        </button>
      </div>
      <Outcome action={exporting} />
      {asking && <DeleteDialog services={services} school={school} onClose={() => setAsking(false)} />}
    </>
  );
}
