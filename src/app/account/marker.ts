/** The note of who is signed in, which a reload can read at once. Firebase keeps its tokens beside it. */
import type { SchoolSettings } from '../../cloud/school-settings';
import type { Account } from '../../cloud/session';

export const MARKER_FORMAT = 1;
/** A browser can reopen a closed tab with its storage, for whoever sits down next. */
export const LONGEST_ABSENCE_MS = 600_000;

export interface Marker {
  format: typeof MARKER_FORMAT;
  /** Of this one sign-in. */
  id: string;
  /** "This PC is mine": it outlasts the tab. */
  kept: boolean;
  account: Account;
  /** The profile of the LMS's learner, where it was made in a SCORM package. */
  learner?: string;
  /** Milliseconds since 1970 at which its tab last left the page. */
  leftAt?: number;
}

function isMarker(value: unknown): value is Marker {
  const { format, id, account } = (value ?? {}) as Partial<Marker>;
  const texts = [id, account?.uid, account?.email, account?.name];
  return format === MARKER_FORMAT && texts.every((text) => typeof text === 'string' && text !== '');
}

/** `undefined` where the browser refuses, as it does in a sandboxed frame. */
function inStorage<T>(kept: boolean, use: (storage: Storage) => T): T | undefined {
  try {
    return use(kept ? localStorage : sessionStorage);
  } catch {
    return undefined;
  }
}

export function canKeep(): boolean {
  return inStorage(true, Boolean) ?? false;
}

/** A tab has at most one, and so has the PC. */
export class Markers {
  readonly key: string;

  constructor({ projectId }: SchoolSettings) {
    this.key = `shopfloor-sign-in/${projectId}`;
  }

  /** Each sign-in has a Firebase app of its own, so that nothing begun as one user can finish as another. */
  appName({ id }: Pick<Marker, 'id'>): string {
    return `${this.key}/${id}`;
  }

  read(kept: boolean): Marker | undefined {
    const value = inStorage(kept, (storage): unknown => JSON.parse(storage.getItem(this.key) ?? 'null'));
    return isMarker(value) ? { ...value, kept } : undefined;
  }

  /** The sign-in that this page takes up. It clears away any that has lapsed. */
  resume(learner: string | undefined): Marker | undefined {
    const own = this.read(false);
    if (own && (own.learner !== learner || Date.now() - (own.leftAt ?? Infinity) > LONGEST_ABSENCE_MS)) {
      this.remove(own);
    }
    for (const kept of [false, true]) this.removeStrayTokens(kept);
    const marker = this.read(false) ?? (learner === undefined ? this.read(true) : undefined);
    return marker && { ...marker, leftAt: undefined };
  }

  /** False if the browser would not take it. */
  write(marker: Marker): boolean {
    inStorage(marker.kept, (storage) => storage.setItem(this.key, JSON.stringify(marker)));
    this.removeStrayTokens(marker.kept);
    return this.holds(marker);
  }

  /** It never brings back one that another tab has removed or replaced. */
  update(marker: Marker): void {
    if (this.holds(marker)) this.write(marker);
  }

  holds({ id, kept }: Marker): boolean {
    return this.read(kept)?.id === id;
  }

  remove(marker: Marker): void {
    if (this.holds(marker)) inStorage(marker.kept, (storage) => storage.removeItem(this.key));
    this.removeStrayTokens(marker.kept);
  }

  /** Firebase would remove its own, but only once its code has loaded and the network has answered. */
  private removeStrayTokens(kept: boolean): void {
    const marker = this.read(kept);
    const isStray = (key: string): boolean =>
      key.includes(`:${this.key}/`) && !(marker && key.endsWith(this.appName(marker)));
    inStorage(kept, (storage) => {
      for (const key of Object.keys(storage).filter(isStray)) storage.removeItem(key);
    });
  }
}
