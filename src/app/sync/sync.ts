import { BehaviorSubject } from 'rxjs';
import type { Errand, SchoolLink, Session, SyncStatus } from '../../cloud/session';
import type { Services } from '../services';

export interface Sync {
  readonly status$: BehaviorSubject<SyncStatus>;
  /** Never rejects. */
  now(): Promise<void>;
  /** Runs `work` with no round under way or starting, as deleting an account needs. */
  whileStopped<T>(work: () => Promise<T>): Promise<T>;
}

/** Mirrors whoever is signed in, from now on, and runs their errands. */
export function createSync(
  _school: Pick<SchoolLink, 'account$' | 'session'>,
  _services: Pick<Services, 'store' | 'player' | 'router' | 'arrivals$'>,
  _errandsOf: (session: Session) => Promise<Errand[]>,
): Sync {
  return {
    status$: new BehaviorSubject<SyncStatus>({ waiting: 0, sending: false }),
    now: () => Promise.resolve(),
    whileStopped: (work) => work(),
  };
}
