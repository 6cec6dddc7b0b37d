import type { Observable } from 'rxjs';
import type { Work } from '../../hand-in/hand-in';

/** Where a class's work comes from. The dashboard knows no more of it than this. */
export interface WorkSource {
  /** The whole class, one entry for each student, again at each change. An entry that has not changed is the same object. */
  works$: Observable<Work[]>;
  /** By `workKey`. Left out, work cannot be removed. */
  remove?: (key: string) => Promise<void>;
}
