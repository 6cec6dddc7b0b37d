import { onTestFinished } from 'vitest';
import { mirrorOf } from '../../../src/cloud/mirror/mirror';
import { ASKED, LEAVING } from '../../../src/cloud/mirror/rounds';
import type { SchoolSettings } from '../../../src/cloud/school-settings';
import type { Errand, Session } from '../../../src/cloud/session';
import { conflictsOf } from '../../../src/progress/conflicts';
import { gameProgress } from '../../../src/progress/game-progress';
import { openShelf } from '../../../src/progress/shelf';
import { aPc, aSave } from '../../progress/builders';
import { aClock } from '../clock';
import { aUser, inConsole, onAnotherPc } from '../emulators';
import { aProxy } from '../proxy';

/** A save of a run that has got to this minute. */
export function aRun(id: string, minute: number, level = 'one') {
  return aSave({ level, data: { id, minute } });
}

/** A tab of the account, behind a proxy of its own, and with a clock that only the test moves. */
export async function aTab(user: Session, { disk = aPc(), errands = [] as Errand[] } = {}) {
  const proxy = await aProxy(user.connection.settings);
  const session = await onAnotherPc(user, disk, proxy.school);
  const { store, profile } = session;
  const clock = aClock();
  const mirror = mirrorOf(session, errands, clock);
  onTestFinished(() => {
    mirror.stop();
    proxy.close();
  });
  return {
    ...gameProgress(store, profile, 'factory'),
    ...{ disk, proxy, session, store, profile, clock, mirror },
    shelf: (name: string) => openShelf(store, profile, name),
    conflicts: () => conflictsOf(store, profile),
    status: () => mirror.status$.value,
    sync: () => mirror.run(ASKED),
    send: () => mirror.run(LEAVING),
  };
}

export type Tab = Awaited<ReturnType<typeof aTab>>;

/** A new account on two PCs, which have both started. */
export async function twoPcs(school: SchoolSettings) {
  const user = await aUser(school, 'Ada');
  const [lab, home] = await Promise.all([aTab(user), aTab(user)]);
  await inTurn(lab, home);
  return { user, lab, home };
}

export async function inTurn(...tabs: Tab[]) {
  for (const tab of tabs) await tab.sync();
}

export function recordsPath({ account$ }: Session) {
  return `users/${account$.value.uid}/records`;
}

/** The ids of the account's documents of one kind. */
export async function inCloud(user: Session, kind = '') {
  return [...(await inConsole(user.connection.settings, recordsPath(user))).keys()].filter((id) => id.startsWith(kind));
}
