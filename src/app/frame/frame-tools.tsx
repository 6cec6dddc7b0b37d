import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Icon } from '../../kit/widgets/icon';
import { onDemand } from '../../kit/widgets/on-demand';
import type { Services } from '../services';
import './frame.css';
import { askForHeight } from './height';

const NewTabDialog = onDemand(async () => (await import('./new-tab-dialog')).NewTabDialog);

/** The status bar's part in a course page's frame. */
export function FrameTools({ services }: { services: Services }): JSX.Element {
  const [open, setOpen] = useState(false);
  useEffect(askForHeight, []);
  return (
    <>
      <button type="button" class="status-bar-item" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon name="new-tab" /> Open in a new tab
      </button>
      {open && (
        <div class="frame-dialog">
          <NewTabDialog services={services} onClose={() => setOpen(false)} />
        </div>
      )}
    </>
  );
}
