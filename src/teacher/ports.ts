import type { Observable } from 'rxjs';
import type { SchoolLink } from '../cloud/session';
import type { DraftsPort, LibraryPort, NavigationPort, ProgressPort } from '../kit/ports';
import type { Shelf } from '../progress/shelf';

/** What the teacher's page and the student's homework page get from the app, for the current profile. */
export interface SchoolPorts {
  navigation: NavigationPort;
  shelf: (name: string) => Shelf;
  factory: ProgressPort;
  /** Those of the factory's editor. */
  drafts: DraftsPort;
  /** `undefined` on a site with no Firebase project. */
  school: SchoolLink | undefined;
  /** The factory's. */
  library: LibraryPort;
  /** Each game, and each further room of one. `route` is such as `/frenzy`. */
  games: { route: string; title: string }[];
  /** Inside a SCORM package of an assignment, where the LMS names the student: what the LMS's score covers. */
  lmsNote?: string;
  /** Records have come from elsewhere, so a list of them should be read again. */
  arrivals$: Observable<void>;
}

export interface SchoolProps {
  /** The route after its first word. */
  path: string[];
  ports: SchoolPorts;
}
