import type { Services } from './services';

export interface Lms {
  /** Whether the package has the room with this first word of a route, such as `break` or `teacher`. */
  offers(room: string): boolean;
}

/** `undefined` outside a SCORM package. */
export function joinLms(_services: Services): Promise<Lms | undefined> {
  return Promise.resolve(undefined);
}
