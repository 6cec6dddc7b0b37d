import type { Errand, Session } from '../session';
import type { Clock } from './clock';
import { Records } from './records';
import { Rounds, type RoundsOptions } from './rounds';

/** The mirror of a session that is already at hand, with no page around it. Its first round is the start. */
export function mirrorOf(session: Session, errands: Errand[] = [], clock?: Clock): Rounds {
  const { store, profile } = session;
  const load: RoundsOptions['load'] = (options) => Promise.resolve({ records: new Records(session, options), errands });
  return new Rounds({ store, profile, clock, load });
}
