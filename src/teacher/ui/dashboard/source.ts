import type { Observable } from 'rxjs';
import type { Student, Work } from '../../hand-in/hand-in';

export interface Absentee {
  student: Student;
  /** Their email is known, and is not verified. */
  unverified: boolean;
}

/** Where a class's work comes from. The dashboard knows no more of it than this. */
export interface WorkSource {
  /** The whole class, one entry for each student, again at each change. An entry that has not changed is the same object. */
  works$: Observable<Work[]>;
  /** Members with no work yet. Only a live class knows of them. */
  absent$?: Observable<Absentee[]>;
  /** By `workKey`. Left out, work cannot be removed. */
  remove?: (key: string) => Promise<void>;
}
