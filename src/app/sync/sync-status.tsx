import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useValue } from '../../kit/use-value';
import { Dialog } from '../../kit/widgets/dialog';
import { Icon } from '../../kit/widgets/icon';
import { say } from '../../kit/widgets/say';
import type { Services } from '../services';
import { SaveConflicts } from './save-conflicts';
import { standingOf } from './standing';
import { useLeavingGuard, useWhereabouts } from './use-whereabouts';
import './sync.css';

/** Says whether work is saved here, sent, or not sent yet. Pressing it gives the reason. */
export function SyncStatus({ services }: { services: Services }): JSX.Element {
  const where = useWhereabouts(services);
  const profile = useValue(services.player.profile$);
  const { icon, label, here, cloud, trouble } = standingOf(where);
  const [open, setOpen] = useState(false);
  const [asking, setAsking] = useState(false);
  const status = useRef<HTMLButtonElement>(null);
  const wasTrouble = useRef(false);
  useLeavingGuard(services);

  // Ordinary sending is not read out: only the start and the end of trouble are.
  useEffect(() => {
    if (trouble) say(`${label}. ${where.sync?.problem ?? here}`);
    else if (wasTrouble.current) say(`${label}.`);
    wasTrouble.current = trouble;
  }, [trouble]);

  async function sendNow(): Promise<void> {
    if (asking) return;
    setAsking(true);
    await services.school!.syncNow();
    setAsking(false);
    const { problem, waiting } = services.school!.sync$.value;
    say(problem ?? (waiting > 0 ? 'Some work is not sent yet.' : 'Sent.'));
  }

  const sendLabel = asking ? 'Sending…' : 'Send now';
  const actions = (
    <>
      {where.sync && (
        <button type="button" class="button" aria-disabled={asking} onClick={() => void sendNow()}>
          <Icon name="upload" /> {sendLabel}
        </button>
      )}
      <button type="button" class="button primary" data-autofocus onClick={() => setOpen(false)}>
        Done
      </button>
    </>
  );
  return (
    <>
      <button
        ref={status}
        type="button"
        class={trouble ? 'status-bar-item sync-state sync-trouble' : 'status-bar-item sync-state'}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Icon name={icon} /> {label}
      </button>
      {where.sync?.problem !== undefined && !open && (
        <button
          type="button"
          class="status-bar-item"
          onClick={() => {
            // This button goes when it has worked.
            status.current?.focus();
            void sendNow();
          }}
        >
          {sendLabel}
        </button>
      )}
      {where.sync && (
        <SaveConflicts key={profile.id} services={services} profile={profile.id} onAsk={() => setOpen(false)} />
      )}
      {open && (
        <div class="sync-dialog">
          <Dialog title="Where your work is" onClose={() => setOpen(false)} actions={actions}>
            <h3 class="sync-place">
              <Icon name="computer" /> On this PC
            </h3>
            <p>{here}</p>
            <h3 class="sync-place">
              <Icon name="cloud" /> In your account
            </h3>
            <p>{cloud}</p>
          </Dialog>
        </div>
      )}
    </>
  );
}
