import type { JSX } from 'preact';
import { explainStanding } from '../../analysis/explain';
import type { Activity } from '../../model/plant';
import { useDesk } from '../desk';
import { PurchaseControls } from '../plan/buying';
import { OperationControls, TransportControls } from '../plan/loads';

/** An activity's state, with its decisions. */
export function ActivityCard({ activity }: { activity: Activity }): JSX.Element {
  const { factory, standings, phase } = useDesk();
  return (
    <div class="plan-item">
      <h3>{activity.name}</h3>
      {phase !== 'setup' && <p class="aside standing">{explainStanding(factory, standings[activity.index]).text}.</p>}
      <fieldset disabled={phase === 'ended'}>
        {activity.kind === 'purchase' && <PurchaseControls purchase={activity} />}
        {activity.kind === 'transport' && <TransportControls transport={activity} />}
        {activity.kind === 'operation' && <OperationControls operation={activity} />}
      </fieldset>
    </div>
  );
}
