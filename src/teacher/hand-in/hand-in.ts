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

/** An attempt's written answers, as they stood at one time. */
export interface Wording {
  /** Milliseconds since 1970: when the class received them, or when the file was made. */
  at: number;
  answers: { question: string; text: string }[];
  inFile?: boolean;
}

/** What a class's server recorded of an attempt. It is not the student's word, so it is never read from a hand-in. */
export interface Reception {
  /** From 1, among the student's attempts at the level. Deleting an attempt frees no number. */
  number: number;
  /** Milliseconds since 1970. */
  at: number;
  /** Oldest first. */
  wordings: Wording[];
  /** It also came in a hand-in file, which the teacher has taken in. */
  inFile?: boolean;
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
  received?: Reception;
}

/** One hand-in's coming, in one file. */
export interface Arrival {
  /** A file in a zip is named `zip/path`. */
  file: string;
  /** The student's, as that hand-in gave it. */
  name: string;
  handedInAt: number;
}

/** A student's place in a class. */
export interface Attendance {
  uid: string;
  /** False once they have left or been removed. Left out while that is not known, as is `emailVerified`. */
  member?: boolean;
  emailVerified?: boolean;
  /** Attempts that the class has counted, whether or not they are still there. */
  counts: [level: string, count: number][];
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
  /** Left out where work comes only in files. */
  inClass?: Attendance;
}

export interface HandIn extends Omit<Work, 'holder' | 'arrivals' | 'inClass'> {
  format: typeof HAND_IN_FORMAT;
  kind: 'shopfloor-hand-in';
  /** The assignment as the student had it. Marking goes by the teacher's own copy wherever there is one. */
  assignment: Assignment;
}
