/** Finds the LMS's API. Both editions then look the same, and no call throws. */
import type { Edition } from './settings';

export interface Api {
  initialize(): boolean;
  /** Empty if the LMS has no value, or refuses. */
  get(element: string): string;
  set(element: string, value: string): boolean;
  commit(): boolean;
  finish(): boolean;
  /** The LMS's own code and words for its last refusal. */
  lastError(): { code: string; text: string };
}

/** As much of a window as the search needs. */
export interface Frame {
  readonly parent: Frame | null;
  readonly opener?: unknown;
}

type Calls = Partial<Record<string, (...args: string[]) => unknown>>;

const NAMES = {
  '1.2': { object: 'API', prefix: 'LMS', finish: 'Finish' },
  '2004': { object: 'API_1484_11', prefix: '', finish: 'Terminate' },
} as const;

/** A window of another origin throws when it is asked for anything but its parent and its opener. */
function quietly<T>(ask: () => T): T | undefined {
  try {
    return ask();
  } catch {
    return undefined;
  }
}

/** The window and its parents, then their openers and theirs. */
function windowsAround(start: Frame): Set<Frame> {
  const found = new Set<Frame>();
  const climb = (from: Frame | null | undefined): void => {
    for (let at = from; at && !found.has(at); at = quietly(() => at?.parent)) found.add(at);
  };
  climb(start);
  // The loop also reaches the windows that it adds.
  for (const frame of found) climb(quietly(() => frame.opener) as Frame | undefined);
  return found;
}

function wrapped(calls: Calls, edition: Edition): Api {
  const { prefix, finish } = NAMES[edition];
  const call = (name: string, ...args: string[]): string =>
    // Some give a boolean or a number where the standard has a string.
    quietly(() => `${(calls[prefix + name]?.(...args) as string | undefined) ?? ''}`) ?? '';
  return {
    initialize: () => call('Initialize', '') === 'true',
    get: (element) => call('GetValue', element),
    set: (element, value) => call('SetValue', element, value) === 'true',
    commit: () => call('Commit', '') === 'true',
    finish: () => call(finish, '') === 'true',
    lastError() {
      const code = call('GetLastError');
      return { code, text: call('GetErrorString', code) };
    },
  };
}

export function findApi(start: Frame, edition: Edition): Api | undefined {
  const { object, prefix } = NAMES[edition];
  for (const frame of windowsAround(start)) {
    const calls = quietly(() => Reflect.get(frame, object) as Calls | undefined);
    // A frame or an element may have the same name.
    if (calls && quietly(() => typeof calls[`${prefix}Initialize`]) === 'function') return wrapped(calls, edition);
  }
  return undefined;
}
