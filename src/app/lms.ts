import type { ProgressPort } from '../kit/ports';
import type { Services } from './services';

export interface Lms {
  /** Whether the package has the room with this first word of a route, such as `break` or `teacher`. */
  offers(room: string): boolean;
  /** Where the main menu's Play leads. */
  playRoute: string;
  /** For the homework page, in a package of an assignment whose student the LMS names. */
  homeworkNote: string | undefined;
  /** The same records, with what the LMS knows of other PCs. */
  watch(progress: ProgressPort, game: string): ProgressPort;
}

/** `undefined` outside a SCORM package. */
export function joinLms(_services: Services): Promise<Lms | undefined> {
  return Promise.resolve(undefined);
}
