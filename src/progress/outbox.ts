import type { Address } from './database';

/** A profile's outbox, within one write. */
export interface Outbox {
  /** Only an account's is. */
  readonly inUse: boolean;
  /** Says that this record has changed, or has gone. */
  note(address: Address): void;
}

export const SETTINGS: Address = ['settings', '', ''];

/** Hand-ins, checks and drafts are large or can be made again, and claims and `class/` notes are about this PC. */
const MIRRORED_SHELF = /^(homework|teacher\/assignments|(?!class\/).*\/(marks|accepted|rulings|roster))$/s;

export function isMirrored([kind, group]: Address): boolean {
  return kind !== 'paper' || MIRRORED_SHELF.test(group);
}
