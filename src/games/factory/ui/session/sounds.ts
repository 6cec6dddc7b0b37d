import type { SoundEffect } from '../../../../kit/ports';
import type { FactoryEvent } from '../../model/events';

const EFFECTS: Partial<Record<FactoryEvent['kind'], SoundEffect>> = {
  'order-arrived': 'order',
  delivered: 'delivery',
  made: 'made',
  shipped: 'shipped',
  'broke-down': 'breakdown',
  repaired: 'repaired',
  'order-late': 'warning',
  'order-failed': 'order-lost',
};

/** A rush to the end is silent until its result. */
export function soundOf(event: FactoryEvent, rushing: boolean): SoundEffect | undefined {
  if (event.kind === 'ended') return event.result === 'completed' ? 'win' : 'lose';
  return rushing ? undefined : EFFECTS[event.kind];
}
