/** How far a run's first order has come. It is read from the state alone, so a reload finds the same stage. */
import type { Activity } from '../../model/plant';
import type { Factory } from '../../model/state';

export const STAGES = ['buy', 'move', 'make', 'ship', 'paid'] as const;
export type Stage = (typeof STAGES)[number];

export function firstOrderStage({ plant, state }: Factory): Stage {
  const count = (kind: Activity['kind'], tally: 'running' | 'completed'): number =>
    plant.activities.reduce((total, one) => total + (one.kind === kind ? state.activities[one.index][tally] : 0), 0);
  const begun = (kind: Activity['kind']): boolean => count(kind, 'running') + count(kind, 'completed') > 0;
  if (state.book.shipped > 0) return 'paid';
  if (count('operation', 'completed') > 0 || begun('shipping')) return 'ship';
  if (begun('operation')) return 'make';
  return count('purchase', 'completed') > 0 || begun('transport') ? 'move' : 'buy';
}
