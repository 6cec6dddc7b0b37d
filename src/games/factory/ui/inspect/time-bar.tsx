import type { JSX } from 'preact';
import { onDemand } from '../../../../kit/widgets/on-demand';
import type { LiveSharesProps } from '../charts/live-shares';
import { useDesk } from '../desk';

const LiveShares = onDemand(async () => (await import('../charts/live-shares')).LiveShares);

/** Where a worker's or an asset's time has gone. */
export function TimeBar(props: LiveSharesProps): JSX.Element | null {
  if (useDesk().phase === 'setup') return null;
  return (
    <div class="time-slot">
      <h3>Where the time went</h3>
      <LiveShares {...props} />
    </div>
  );
}
