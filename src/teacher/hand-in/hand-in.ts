/** What a student gives back. None of it is trusted until it has been checked. */
import type { Assignment } from '../assignment/assignment';

export const HAND_IN_FORMAT = 1;

export interface Student {
  name: string;
  /** As the LMS knows them: a student number, a username or an email. It picks their variants. */
  id: string;
  /** Empty if not given. */
  email: string;
}

export interface HandedAttempt {
  /** An `AssignedLevel`'s id. */
  level: string;
  /** Milliseconds since 1970, by the student's clock. */
  finishedAt: number;
  /** The factory's own versioned record: seed, opening plan, commands, report and answers. */
  data: unknown;
  /** The edition of the built-in levels in the release that handed it in. `handInText` fills it in. */
  edition?: number;
}

/** One hand-in's coming, in one file. */
export interface Arrival {
  /** A file in a zip is named `zip/path`. */
  file: string;
  /** The student's, as that hand-in gave it. */
  name: string;
  handedInAt: number;
}

/** One student's work on one assignment, wherever it came from. */
export interface Work {
  student: Student;
  attempts: HandedAttempt[];
  /** Milliseconds since 1970. */
  handedInAt: number;
  /** Tells apart people who gave one id, from 1. Left out, it is 1. */
  holder?: number;
  /** Left out where work does not come in files. */
  arrivals?: Arrival[];
}

export interface HandIn extends Omit<Work, 'holder' | 'arrivals'> {
  format: typeof HAND_IN_FORMAT;
  kind: 'shopfloor-hand-in';
  /** The assignment as the student had it. Marking goes by the teacher's own copy wherever there is one. */
  assignment: Assignment;
}
