import type { NavigationPort, ProgressPort } from '../kit/ports';
import type { Shelf } from '../progress/shelf';

/** What the teacher's page and the student's homework page get from the app, for the current profile. */
export interface SchoolPorts {
  navigation: NavigationPort;
  shelf: (name: string) => Shelf;
  factory: ProgressPort;
}

export interface SchoolProps {
  /** The route after its first word. */
  path: string[];
  ports: SchoolPorts;
}
