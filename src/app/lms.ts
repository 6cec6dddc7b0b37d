import type { ProgressPort } from '../kit/ports';
import type { Assignment } from '../teacher/assignment/assignment';
import type { Launch } from './lms/launch';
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
  /** The launch, or why no LMS is listening. */
  launch: Launch | string;
  assignment: Assignment | undefined;
  /** The page of the class to join, where the package names one. */
  joinRoute: string | undefined;
}

/** `undefined` outside a SCORM package. */
export async function joinLms(services: Services): Promise<Lms | undefined> {
  // By the tag, so that a package whose settings did not load says so, and does not play on with no score.
  const packaged = document.querySelector('script[src*="shopfloor-package.js"]');
  return packaged ? (await import('./lms/open-package')).openPackage(services) : undefined;
}
