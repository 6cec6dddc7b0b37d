import type { Address } from '../../progress/database';
import type { Session } from '../session';
import type { Signature } from './documents';

/** What sending and fetching share, for one account in one tab. */
export interface Link {
  session: Session;
  signature: Signature;
  /** Throws once the mirror has been stopped, so that nothing more is asked in the account's name. */
  goOn(): void;
  /** A record from elsewhere has been merged. */
  onArrival(address: Address): void;
  /** Why some of the cloud's documents cannot be used, by id. */
  unreadable: Map<string, string>;
}
