import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { addressOf } from '../../kit/frame/framed';
import { CopyBox } from '../../kit/widgets/copy-box';
import { Dialog } from '../../kit/widgets/dialog';
import { Icon } from '../../kit/widgets/icon';
import { hashOf } from '../router';
import type { Services } from '../services';
import { tabRoute } from './tab-route';

export function NewTabDialog({ services, onClose }: { services: Services; onClose: () => void }): JSX.Element {
  const { router, school } = services;
  const [blocked, setBlocked] = useState(false);
  const address = addressOf(hashOf(tabRoute(router.path$.value, router.opening)));

  function openTab(): void {
    // With `noopener`, a tab that opened could not be told from one that was blocked.
    const tab = window.open(address, '_blank');
    if (!tab) return setBlocked(true);
    onClose();
  }

  const actions = (
    <button type="button" class="button primary" data-autofocus onClick={openTab}>
      <Icon name="new-tab" /> Open the tab
    </button>
  );
  return (
    <Dialog title="Open in a new tab" onClose={onClose} actions={actions}>
      <p>
        A tab has more room, and can download and print. In most browsers it <b>keeps its own progress</b>, apart from
        this frame’s, so finish your work where you began it.
        {school && ' To have the same progress in both, sign in to your account in each.'}
      </p>
      <CopyBox label="Its address" action="Copy the address" rows={2} primary={false} text={address} />
      {blocked && (
        <p class="shell-problem" role="alert">
          The course page or the browser blocked the tab. Open one yourself, and paste the address into it.
        </p>
      )}
    </Dialog>
  );
}
