import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Icon } from '../../../../kit/widgets/icon';
import { useDesk } from '../desk';

/** Confirms what the lab changed in the run, until the run goes on. */
export function AdoptedBanner({ changes }: { changes: string[] }): JSX.Element | null {
  const paused = useDesk().session.paused$.value;
  const [resumed, setResumed] = useState(false);
  useEffect(() => setResumed((last) => last || !paused), [paused]);
  if (resumed) return null;
  return (
    <div class="banner good" role="status">
      <Icon name="check" />
      <div>
        <strong>Plan adopted.</strong> {changes.length > 0 ? `${changes.join('; ')}.` : 'Your run already had it.'}
      </div>
    </div>
  );
}
