/** A run that is finished on two PCs, and ends differently on each, is two attempts. */

/** The id of the ending that came second. */
export function forkedId(id: string): string {
  return `${id}-2`;
}

export function endedTwice(id: string, attempts: { id: string }[]): boolean {
  return attempts.some((other) => other.id === forkedId(id) || forkedId(other.id) === id);
}

export const ENDED_TWICE =
  'One run was finished on two PCs, and ended differently on each. Both results are kept, and each counts as an attempt. Before you move to another PC, wait for “Saved and sent”.';
