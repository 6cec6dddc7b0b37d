import { accountProfile, type Session } from '../cloud/session';
import type { ClassesPort, SharingPort } from '../kit/share/port';
import type { School } from './school';
import type { Services } from './services';

const load = (): Promise<typeof import('./sharing-classes')> => import('./sharing-classes');

function classesPort({ store, arrivals$ }: Services, school: School, game: string): ClassesPort {
  async function asking(
    work: (cloud: Awaited<ReturnType<typeof load>>, session: Session) => Promise<void>,
  ): Promise<void> {
    // Even a failure may have changed this PC's copy.
    await work(await load(), await school.session()).finally(() => arrivals$.next());
  }
  return {
    signedIn: () => school.account$.value !== undefined,
    async kept() {
      const uid = school.account$.value?.uid;
      if (uid === undefined) return [];
      return (await import('../cloud/shared/kept')).keptClassLevels({ store, profile: accountProfile(uid) }, uid, game);
    },
    refresh: () =>
      asking(async (cloud, session) => {
        // Just after a sign-in, this PC may not have heard of the account's classes yet.
        if ((await cloud.sharedNotes(session)).length === 0) await school.syncNow();
        await cloud.fetchAllShared(session);
      }),
    share: (classId, title, text) =>
      asking((cloud, session) =>
        cloud.changing(session, classId, (audience) => cloud.shareLevel(session, audience, { game, title, text })),
      ),
    remove: (classId, level) =>
      asking((cloud, session) => cloud.changing(session, classId, () => cloud.removeLevel(session, classId, level))),
  };
}

export function sharingPort(services: Services, game: string): SharingPort {
  const { lms, school } = services;
  return { game, packaged: lms !== undefined, classes: school && classesPort(services, school, game) };
}
