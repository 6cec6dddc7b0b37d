import { BehaviorSubject, Subject, fromEvent, merge } from 'rxjs';
import { siteSchoolSettings } from '../cloud/school-settings';
import { createKeys } from '../kit/keys';
import { messageOf } from '../kit/message-of';
import {
  DRAFTS_WORD,
  type AttemptRecord,
  type GamePorts,
  type KeysPort,
  type NavigationPort,
  type ProgressPort,
} from '../kit/ports';
import { createSound, type Sound } from '../kit/sound/sound';
import { openShelf } from '../progress/shelf';
import { openStore, type Store } from '../progress/store';
import type { SchoolPorts } from '../teacher/ports';
import { GAMES } from './games';
import { Homework } from './homework';
import { libraryPort } from './library';
import { joinLms, type Lms } from './lms';
import { Player } from './player';
import { createRouter, type Router } from './router';
import type { School } from './school';
import { activeKeys, preferencesOf } from './settings';
import { sharingPort } from './sharing';
import { tablesPort } from './tables';

export interface Overlay {
  page: Parameters<NavigationPort['overlay']>[0] | 'users' | 'account';
  close: () => void;
}

/** The parts that last as long as the page. */
export interface Services {
  store: Store;
  player: Player;
  router: Router;
  homework: Homework;
  keys: KeysPort;
  sound: Sound;
  overlay$: BehaviorSubject<Overlay | undefined>;
  /** Each attempt that ends in this tab, once storage has taken or refused it. */
  finished$: Subject<{ profile: string; game: string; attempt: AttemptRecord }>;
  /** Records or levels have come from elsewhere. */
  arrivals$: Subject<void>;
  /** Where the site has a Firebase project. */
  school?: School;
  /** Why the site's Firebase project cannot be used. */
  schoolProblem?: string;
  /** Inside a SCORM package. */
  lms?: Lms;
}

async function joinSchool(services: Services): Promise<void> {
  try {
    const settings = siteSchoolSettings();
    if (settings) services.school = await (await import('./school')).openSchool(settings, services);
  } catch (error) {
    services.schoolProblem = messageOf(error);
  }
}

export async function startServices(): Promise<Services> {
  const store = await openStore();
  const player = new Player(store);
  await player.resume();
  const sound = createSound();
  player.settings$.subscribe(({ volumes }) => sound.setVolumes(volumes));
  const router = createRouter();
  const overlay$ = new BehaviorSubject<Overlay | undefined>(undefined);
  router.path$.subscribe(() => overlay$.value?.close());
  const homework = new Homework(store, player.profile$);
  const arrivals$ = new Subject<void>();
  // Another tab may have added or handed in an assignment.
  merge(router.path$, arrivals$, fromEvent(window, 'focus')).subscribe(() => void homework.refresh());
  fromEvent(window, 'beforeunload').subscribe((event) => homework.atRisk && event.preventDefault());
  const keys = createKeys(
    () => activeKeys(player.settings$.value),
    () => player.settings$.value.characterKeys !== false,
  );
  const finished$: Services['finished$'] = new Subject();
  const services: Services = { store, player, router, homework, sound, overlay$, keys, finished$, arrivals$ };
  services.lms = await joinLms(services);
  await joinSchool(services);
  return services;
}

export function showOverlay(overlay$: Services['overlay$'], page: Overlay['page']): Promise<void> {
  overlay$.value?.close();
  return new Promise((resolve) => {
    const close = (): void => {
      overlay$.next(undefined);
      resolve();
    };
    overlay$.next({ page, close });
  });
}

function navigationPort({ router, overlay$ }: Services): NavigationPort {
  const guard: NavigationPort['guard'] = (mayLeave) =>
    router.guard(() => {
      // The game's question would otherwise open underneath.
      overlay$.value?.close();
      return mayLeave();
    });
  return { go: router.go, guard, overlay: (page) => showOverlay(overlay$, page) };
}

function progressPort({ homework, finished$, lms }: Services, profile: string, game: string): ProgressPort {
  const progress = homework.progressOf(profile, game);
  return {
    ...(lms?.watch(progress, game) ?? progress),
    finishAttempt: (attempt) =>
      progress.finishAttempt(attempt).finally(() => finished$.next({ profile, game, attempt })),
  };
}

export function gamePorts(services: Services, profile: string, game: string): GamePorts {
  const { homework, keys, player, sound } = services;
  return {
    progress: progressPort(services, profile, game),
    drafts: homework.progressOf(profile, game + DRAFTS_WORD),
    library: libraryPort(services, game),
    sharing: sharingPort(services, game),
    tables: tablesPort(services, game),
    arrivals$: services.arrivals$,
    homework: homework.portFor(profile),
    navigation: navigationPort(services),
    keys,
    preferences: {
      read: () => preferencesOf(player.settings$.value),
      change: (change) => void player.changeSettings(change).catch(() => undefined),
    },
    sound: { play: (effect) => sound.play(effect), theme: (tune) => sound.theme(tune) },
  };
}

export function schoolPorts(services: Services, profile: string): SchoolPorts {
  return {
    navigation: navigationPort(services),
    shelf: (name) => openShelf(services.store, profile, name),
    factory: progressPort(services, profile, 'factory'),
    drafts: services.homework.progressOf(profile, `factory${DRAFTS_WORD}`),
    school: services.school,
    lmsNote: services.lms?.homeworkNote,
    games: [...GAMES].map(([room, { title }]) => ({ route: `/${room}`, title })),
    library: libraryPort(services, 'factory'),
    arrivals$: services.arrivals$,
  };
}
