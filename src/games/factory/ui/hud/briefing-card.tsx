import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '../../../../kit/widgets/icon';
import { blankPlan } from '../../analysis/course/blank-plan';
import { useDesk } from '../desk';
import { Explained } from '../terms/explained';

/** Greets the player over the floor, and makes way at their first decision. */
export function BriefingCard({ onDetails }: { onDetails: () => void }): JSX.Element | null {
  const { plant, plan, phase } = useDesk();
  const [closed, setClosed] = useState(false);
  const { briefing } = plant.level;
  if (closed || phase !== 'setup' || briefing === undefined) return null;
  if (JSON.stringify(plan) !== JSON.stringify(blankPlan(plant))) return null;

  function showDetails(): void {
    setClosed(true);
    onDetails();
  }

  return (
    <section class="briefing-card" aria-label="Your task" tabIndex={0}>
      <header>
        <h2>Your task</h2>
        <button type="button" class="link" onClick={showDetails}>
          See the orders and costs
        </button>
        <button type="button" class="dialog-close" aria-label="Close the briefing" onClick={() => setClosed(true)}>
          <Icon name="close" />
        </button>
      </header>
      <p class="briefing">
        <Explained text={briefing} />
      </p>
    </section>
  );
}
