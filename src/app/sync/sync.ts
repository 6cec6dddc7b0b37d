/** Ties the mirror to the page: to who is signed in, to the route, and to the tab being hidden or shown. */
import { BehaviorSubject, Subscription, distinctUntilChanged, fromEvent, map, pairwise } from 'rxjs';
import { ASKED, LEAVING, Rounds, START, type RoundsOptions } from '../../cloud/mirror/rounds';
import { accountProfile, type Errand, type SchoolLink, type Session, type SyncStatus } from '../../cloud/session';
import { GAMES } from '../games';
import type { Services } from '../services';
import { isAllSent } from './standing';
import { describePc } from './this-pc';

export interface Sync {
  readonly status$: BehaviorSubject<SyncStatus>;
  /** Sends and fetches. Never rejects. */
  now(): Promise<void>;
  /** Sends all that is waiting and fetches nothing, as signing out needs. Never rejects. */
  flush(): Promise<void>;
  /** Runs `work` with no round under way or starting, as deleting an account needs. */
  whileStopped<T>(work: () => Promise<T>): Promise<T>;
}

type Page = Pick<Services, 'store' | 'player' | 'router' | 'homework' | 'arrivals$'>;

const IDLE: SyncStatus = { waiting: 0, sending: false };
/** Long enough to have played on another PC. */
const AWAY_MS = 300_000;
/** A game writes its last save as its screen goes. */
const LAST_SAVE_MS = 500;
const NOT_LOADED = 'The part of Shopfloor that sends your work could not be loaded. Check the connection, then reload.';

/** Stands for errands whose code did not load, so that the records still go and the status still warns. */
const MISSING_ERRAND: Errand = { waiting: () => Promise.resolve(0), run: () => Promise.reject(new Error(NOT_LOADED)) };

function followPage(rounds: Rounds, { router }: Page): Subscription {
  // The time of day, since the page's own clock may stand still while a laptop sleeps.
  let seenAt = Date.now();
  const seen = (): void => {
    if (Math.abs(Date.now() - seenAt) >= AWAY_MS) void rounds.run({ occasion: 'timer', urgent: true, fetch: true });
    seenAt = Date.now();
  };
  const subscription = router.path$.pipe(pairwise()).subscribe(([[room]]) => {
    if (GAMES.has(room)) rounds.plan({ occasion: 'change', everything: true }, LAST_SAVE_MS);
  });
  for (const [target, type, listener] of [
    [window, 'online', () => rounds.plan({ occasion: 'timer', urgent: true }, 0)],
    // The browser asks, and for whoever stays the work goes at once.
    [window, 'beforeunload', () => rounds.status$.value.pressing && rounds.plan(LEAVING, 0)],
    [window, 'pointerdown', seen],
    [window, 'keydown', seen],
    // Another tab may have left work in the outbox.
    [window, 'focus', () => rounds.plan({ occasion: 'timer' }, LAST_SAVE_MS)],
    [document, 'visibilitychange', () => (document.hidden ? rounds.plan(LEAVING, 0) : seen())],
  ] as const) {
    subscription.add(fromEvent(target, type, { capture: type !== 'focus' }).subscribe(listener));
  }
  return subscription;
}

/** Mirrors whoever is signed in, from now on, and runs their errands. */
export function createSync(
  school: Pick<SchoolLink, 'account$' | 'session'>,
  page: Page,
  errandsOf: (session: Session) => Promise<Errand[]>,
): Sync {
  const { store, player, homework, arrivals$ } = page;
  const status$ = new BehaviorSubject(IDLE);
  let rounds: Rounds | undefined;
  let following = new Subscription();

  function follow(profile: string): Rounds {
    const load: RoundsOptions['load'] = async (options) => {
      const { Records } = await import('../../cloud/mirror/records').catch((cause: unknown) => {
        throw new Error(NOT_LOADED, { cause });
      });
      const session = await school.session();
      if (session.profile !== profile) throw new Error('Someone else has signed in.');
      return {
        records: new Records(session, options),
        errands: await errandsOf(session).catch(() => [MISSING_ERRAND]),
      };
    };
    const started = new Rounds({ store, profile, load, pc: describePc(navigator.userAgent) });
    following = followPage(started, page);
    following.add(
      started.status$.subscribe((status) => {
        if (isAllSent(status)) homework.runsOf(profile).sent();
        status$.next(status);
      }),
    );
    following.add(
      started.arrivals$.subscribe((addresses) => {
        if (addresses.some(([kind]) => kind === 'settings')) void player.readSettingsAgain();
        arrivals$.next();
      }),
    );
    started.plan(START, 0);
    return started;
  }

  const uid$ = school.account$.pipe(map((account) => account?.uid));
  uid$.pipe(distinctUntilChanged()).subscribe((uid) => {
    rounds?.stop();
    following.unsubscribe();
    rounds = uid === undefined ? undefined : follow(accountProfile(uid));
    if (!rounds) status$.next(IDLE);
  });
  return {
    status$,
    now: async () => rounds?.run(ASKED),
    flush: async () => rounds?.run(LEAVING),
    whileStopped: (work) => (rounds ? rounds.whileStopped(work) : work()),
  };
}
