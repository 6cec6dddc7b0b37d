import { BehaviorSubject } from 'rxjs';

type Guard = () => Promise<boolean>;

export interface Router {
  /** The route on screen, split at slashes and decoded. The main menu's is empty. */
  readonly path$: BehaviorSubject<string[]>;
  /** The route that the page was opened at. */
  readonly opening: string[];
  readonly go: (route: string) => void;
  /** As `go`, and resolves to whether it went. */
  readonly leave: (route: string) => Promise<boolean>;
  /** Asks every guard, and goes nowhere. */
  readonly mayLeave: () => Promise<boolean>;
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

export function hashOf(path: string[]): string {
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

  /** `undefined` if a later request has overtaken this one. */
  async function askGuards(): Promise<boolean | undefined> {
    const thisRequest = ++latestRequest;
    for (const mayLeave of Array.from(guards)) {
      const allowed = await mayLeave();
      if (thisRequest !== latestRequest) return undefined;
      if (!allowed) return false;
    }
    return true;
  }

  async function request(path: string[]): Promise<boolean> {
    const staying = hashOf(path) === hashOf(path$.value);
    if (!staying && guards.size === 0) latestRequest++;
    const allowed = staying || guards.size === 0 || (await askGuards());
    // Back has already changed the address, so a refusal must put it right.
    if (allowed !== undefined) show(allowed ? path : path$.value);
    return allowed === true;
  }

  window.addEventListener('hashchange', () => void request(parseRoute(location.hash)));
  return {
    path$,
    opening: path$.value,
    go: (route) => void request(parseRoute(route)),
    leave: (route) => request(parseRoute(route)),
    mayLeave: async () => (await askGuards()) === true,
    guard(mayLeave) {
      guards.add(mayLeave);
      return () => guards.delete(mayLeave);
    },
  };
}
