import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '../../../../kit/widgets/icon';
import { useDesk } from '../desk';

/** Greets the player over the empty floor, and makes way once there is someone on it to look at. */
export function BriefingCard({ onDetails }: { onDetails: () => void }): JSX.Element | null {
  const { plant, plan, phase } = useDesk();
  const [closed, setClosed] = useState(false);
  const { briefing } = plant.level;
  if (closed || briefing === undefined || phase !== 'setup' || plan.workers.length > 0) return null;

  function showDetails(): void {
    setClosed(true);
    onDetails();
  }

  return (
    <section class="briefing-card" aria-label="Your task" tabIndex={0}>
      <button type="button" class="dialog-close" aria-label="Close the briefing" onClick={() => setClosed(true)}>
        <Icon name="close" />
      </button>
      <h2>Your task</h2>
      <p class="briefing">{briefing}</p>
      <button type="button" class="link" onClick={showDetails}>
        See the orders and costs
      </button>
    </section>
  );
}
