import type { Observable } from 'rxjs';
import type { SchoolLink } from '../cloud/session';
import type { NavigationPort, ProgressPort } from '../kit/ports';
import type { Shelf } from '../progress/shelf';

/** What the teacher's page and the student's homework page get from the app, for the current profile. */
export interface SchoolPorts {
  navigation: NavigationPort;
  shelf: (name: string) => Shelf;
  factory: ProgressPort;
  /** `undefined` on a site with no Firebase project. */
  school: SchoolLink | undefined;
  /** Records have come from elsewhere, so a list of them should be read again. */
  arrivals$: Observable<void>;
}

export interface SchoolProps {
  /** The route after its first word. */
  path: string[];
  ports: SchoolPorts;
}
