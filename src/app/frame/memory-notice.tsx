import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BehaviorSubject } from 'rxjs';
import type { Account } from '../../cloud/session';
import { useValue } from '../../kit/use-value';
import { Icon } from '../../kit/widgets/icon';
import { onDemand } from '../../kit/widgets/on-demand';
import type { Services } from '../services';

const UnkeptWork = onDemand(async () => (await import('./unkept-work')).UnkeptWork);

const NOBODY = new BehaviorSubject<Account | undefined>(undefined);

function whatBecomesOfWork({ school, lms }: Services, signedIn: boolean): string {
  if (signedIn) return 'Your work goes to your account: see that it is sent before you leave.';
  if (lms) return 'Your course site gets your scores, but a run under way ends with this page.';
  return `Progress ends with this page${school ? ', unless you sign in' : ''}.`;
}

export function MemoryNotice({ services }: { services: Services }): JSX.Element {
  const account = useValue(services.school?.account$ ?? NOBODY);
  const [open, setOpen] = useState(false);
  return (
    <>
      <section class="storage-notice" aria-label="Storage">
        <Icon name="warning" />
        <span role="alert">Nothing is kept on this PC. {whatBecomesOfWork(services, account !== undefined)}</span>
        <button type="button" class="button small" aria-haspopup="dialog" onClick={() => setOpen(true)}>
          Get a hand-in file
        </button>
      </section>
      {open && <UnkeptWork services={services} onClose={() => setOpen(false)} />}
    </>
  );
}
