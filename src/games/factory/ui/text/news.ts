import type { News } from '../../../../kit/announcer';
import type { Verbosity } from '../../../../kit/ports';
import type { FactoryEvent } from '../../model/events';
import type { Factory } from '../../model/state';
import { logLine } from '../panels/log-lines';

/** Hauls and batches are too many to tell. A decision is the player's own, and the end has its dialog. */
const SORTS: Partial<Record<FactoryEvent['kind'], [one: string, many: string, urgent?: true]>> = {
  'order-failed': ['order lost', 'orders lost', true],
  'order-late': ['order late', 'orders late', true],
  'broke-down': ['breakdown', 'breakdowns', true],
  'order-arrived': ['new order', 'new orders'],
  shipped: ['order shipped', 'orders shipped'],
  delivered: ['delivery', 'deliveries'],
  purchased: ['lot ordered', 'lots ordered'],
  repaired: ['repair', 'repairs'],
  'service-ended': ['service', 'services'],
  sold: ['sale', 'sales'],
  'worker-left': ['worker gone', 'workers gone'],
};

export function newsOf(factory: Factory, event: FactoryEvent, verbosity: Verbosity): News | undefined {
  const sort = SORTS[event.kind];
  if (!sort) return undefined;
  const [one, many, urgent = false] = sort;
  const wanted = verbosity === 'all' || (verbosity === 'urgent' && urgent);
  return wanted ? { text: logLine(factory, event), urgent, one, many } : undefined;
}
