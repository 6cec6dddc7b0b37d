import type { FactoryEvent } from '../../model/events';

/** Of each of the two sorts, so that hundreds of hauls never push out a breakdown. */
export const LOG_LENGTH = 250;

export function isRoutine({ kind }: FactoryEvent): boolean {
  return kind === 'moved' || kind === 'made';
}

/** The latest events, oldest first. */
export function trimmed(log: FactoryEvent[]): FactoryEvent[] {
  const seen = { routine: 0, notable: 0 };
  const newestFirst = [...log].reverse();
  return newestFirst.filter((event) => ++seen[isRoutine(event) ? 'routine' : 'notable'] <= LOG_LENGTH).reverse();
}
