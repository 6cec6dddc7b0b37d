import { BehaviorSubject } from 'rxjs';
import { createKeys } from '../kit/keys';
import type { GamePorts, KeysPort, NavigationPort } from '../kit/ports';
import { createSound, type Sound } from '../kit/sound/sound';
import { gameProgress } from '../progress/game-progress';
import { openStore, type Store } from '../progress/store';
import { holdingFailedWrites } from './held-progress';
import { Player } from './player';
import { createRouter, type Router } from './router';

export interface Overlay {
  page: Parameters<NavigationPort['overlay']>[0];
  close: () => void;
}

/** The parts that last as long as the page. */
export interface Services {
  store: Store;
  player: Player;
  router: Router;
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
  return { store, player, router, sound, overlay$, keys: createKeys(() => player.settings$.value.keys) };
}

function showOverlay(overlay$: Services['overlay$'], page: Overlay['page']): Promise<void> {
  overlay$.value?.close();
  return new Promise((resolve) => {
    const close = (): void => {
      overlay$.next(undefined);
      resolve();
    };
    overlay$.next({ page, close });
  });
}

export function gamePorts(services: Services, profile: string, game: string): GamePorts {
  const { store, router, keys, sound, overlay$ } = services;
  const guard: NavigationPort['guard'] = (mayLeave) =>
    router.guard(() => {
      // The game's question would otherwise open underneath.
      overlay$.value?.close();
      return mayLeave();
    });
  return {
    progress: holdingFailedWrites(gameProgress(store, profile, game)),
    navigation: { go: router.go, guard, overlay: (page) => showOverlay(overlay$, page) },
    keys,
    sound: { play: (effect) => sound.play(effect) },
  };
}
