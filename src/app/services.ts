import { BehaviorSubject, fromEvent, merge } from 'rxjs';
import { createKeys } from '../kit/keys';
import type { GamePorts, KeysPort, NavigationPort, ProgressPort } from '../kit/ports';
import { createSound, type Sound } from '../kit/sound/sound';
import { gameProgress } from '../progress/game-progress';
import { openShelf } from '../progress/shelf';
import { openStore, type Store } from '../progress/store';
import type { SchoolPorts } from '../teacher/ports';
import { holdingFailedWrites } from './held-progress';
import { Homework } from './homework';
import { Player } from './player';
import { createRouter, type Router } from './router';

export interface Overlay {
  page: Parameters<NavigationPort['overlay']>[0] | 'users';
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
  // Another tab may have added or handed in an assignment.
  merge(router.path$, fromEvent(window, 'focus')).subscribe(() => void homework.refresh());
  fromEvent(window, 'beforeunload').subscribe((event) => homework.atRisk && event.preventDefault());
  return { store, player, router, homework, sound, overlay$, keys: createKeys(() => player.settings$.value.keys) };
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

function progressPort({ store, homework }: Services, profile: string, game: string): ProgressPort {
  return holdingFailedWrites(homework.runsOf(profile).guarded(gameProgress(store, profile, game)));
}

export function gamePorts(services: Services, profile: string, game: string): GamePorts {
  const { homework, keys, sound } = services;
  return {
    progress: progressPort(services, profile, game),
    homework: homework.portFor(profile),
    navigation: navigationPort(services),
    keys,
    sound: { play: (effect) => sound.play(effect) },
  };
}

export function schoolPorts(services: Services, profile: string): SchoolPorts {
  return {
    navigation: navigationPort(services),
    shelf: (name) => openShelf(services.store, profile, name),
    factory: progressPort(services, profile, 'factory'),
  };
}
