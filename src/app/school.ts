import type { AccountSession } from '../cloud/accounts/open-session';
import type { Connection } from '../cloud/connection';
import type { SchoolSettings } from '../cloud/school-settings';
import type { Errand, SchoolLink, Session } from '../cloud/session';
import { loadFirebase } from './account/load-firebase';
import { Seat } from './account/seat';
import { showOverlay, type Services } from './services';
import { createSync, type Sync } from './sync/sync';

export interface School extends SchoolLink {
  /** Made by `createSync`. `sync$` and `syncNow` are its own. */
  readonly sync: Sync;
  readonly seat: Seat;
  session(): Promise<AccountSession>;
}

async function errandsOf(session: Session): Promise<Errand[]> {
  const [{ activityErrand }, { classErrand }] = await Promise.all([
    loadFirebase(),
    import('../teacher/student/class/errand'),
  ]);
  return [classErrand(session), activityErrand(session as AccountSession)];
}

/** Takes up a sign-in that this tab already has, with no wait for Firebase's code or for the network. */
export async function openSchool(settings: SchoolSettings, services: Services): Promise<School> {
  const seat = new Seat(settings, services);
  await seat.resume();
  const { account$ } = seat;
  const session = (): Promise<AccountSession> => seat.stay?.session() ?? Promise.reject(new Error('Sign in first.'));
  const sync = createSync({ account$, session }, services, errandsOf);
  let anonymous: Connection | undefined;
  return {
    settings,
    seat,
    account$,
    session,
    sync,
    sync$: sync.status$,
    syncNow: () => sync.now(),
    async connection() {
      const { connect } = await loadFirebase();
      return seat.stay ? (await session()).connection : (anonymous ??= connect(settings));
    },
    async signIn() {
      // The screen starts afresh for the new user, so a run must first agree to be left.
      if (!seat.stay && !(await services.router.mayLeave())) return;
      if (!(await seat.joinOtherFrame())) await showOverlay(services.overlay$, 'account');
    },
    checkVerified: async () => (await loadFirebase()).checkVerified(await session()),
  };
}
