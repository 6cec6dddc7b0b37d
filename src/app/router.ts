import { BehaviorSubject } from 'rxjs';

type Guard = () => Promise<boolean>;

export interface Router {
  /** The route on screen, split at slashes and decoded. The main menu's is empty. */
  readonly path$: BehaviorSubject<string[]>;
  readonly go: (route: string) => void;
  readonly guard: (mayLeave: Guard) => () => void;
}

function decode(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

/** An LMS may add a query to a link. It is no part of the route. */
export function parseRoute(route: string): string[] {
  return route
    .replace(/^#|\?.*/g, '')
    .split('/')
    .filter(Boolean)
    .map(decode);
}

function hashOf(path: string[]): string {
  return `#/${path.map(encodeURIComponent).join('/')}`;
}

export function createRouter(): Router {
  const path$ = new BehaviorSubject(parseRoute(location.hash));
  const guards = new Set<Guard>();
  let latestRequest = 0;

  function show(path: string[]): void {
    if (hashOf(parseRoute(location.hash)) !== hashOf(path)) location.hash = hashOf(path);
    if (hashOf(path$.value) !== hashOf(path)) path$.next(path);
  }

  async function request(path: string[]): Promise<void> {
    if (hashOf(path) === hashOf(path$.value)) return show(path);
    const thisRequest = ++latestRequest;
    for (const mayLeave of Array.from(guards)) {
      const allowed = await mayLeave();
      if (thisRequest !== latestRequest) return;
      // Back has already changed the address, so a refusal must put it right.
      if (!allowed) return show(path$.value);
    }
    show(path);
  }

  window.addEventListener('hashchange', () => void request(parseRoute(location.hash)));
  return {
    path$,
    go: (route) => void request(parseRoute(route)),
    guard(mayLeave) {
      guards.add(mayLeave);
      return () => guards.delete(mayLeave);
    },
  };
}
