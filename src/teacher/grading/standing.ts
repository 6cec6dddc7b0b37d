/** A class's results, as the dashboard and the command show them. */
import type { AttemptCheck, EstimateCheck, Outcome } from '../../games/factory/headless';
import type { Arrival, Attendance, HandedAttempt, Student } from '../hand-in/hand-in';
import type { Sender } from '../hand-in/senders';

/**
 * What two students' attempts share, strongest first. The first three hardly happen by chance. `plan` often does, between
 * honest students with one variant and little to choose. `LIKENESS_WORDS` has the wording.
 */
export type Likeness = 'record' | 'commands' | 'answers' | 'plan';

export interface MarkedAttempt extends HandedAttempt {
  check: AttemptCheck;
  /** From 1. The limit goes by it. */
  number: number;
  late: boolean;
  /** Past the assignment's limit. */
  overLimit: boolean;
  /** What it is graded on: what we simulated, or its own report once the teacher accepts it. */
  outcome: Outcome | undefined;
  /** The first few other students with an identical attempt. */
  twins: Student[];
  /** How many there are in all. */
  twinCount: number;
  /** `undefined` with no twins. */
  likeness: Likeness | undefined;
}

export interface WrittenAnswer {
  question: string;
  /** The latest that the student wrote. Empty if none. */
  text: string;
  /** `undefined` until the teacher gives one. */
  mark: number | undefined;
  /** When a class received that text, in milliseconds since 1970. */
  receivedAt?: number;
  /** Another text that reached the class after the due time, and does not count. */
  late?: { text: string; receivedAt: number };
}

export interface LevelStanding {
  level: string;
  /** From 1. `undefined` for a level with no variants. */
  variant: number | undefined;
  /** Oldest first. */
  attempts: MarkedAttempt[];
  /** Attempts that a class counted, and that have since been deleted. */
  deleted: number;
  /** The best of those that may be graded. */
  counted: MarkedAttempt | undefined;
  /** Has tried, and is not getting there. */
  stuck: boolean;
  /** Those that count. Empty if none were asked for, or their attempt earns nothing. */
  estimates: EstimateCheck[];
  answers: WrittenAnswer[];
  points: { stars: number; estimates: number; answers: number };
}

export interface Standing {
  /** `workKey` of their work. */
  key: string;
  student: Student;
  handedInAt: number;
  /** In the assignment's order. */
  levels: LevelStanding[];
  /** Their grade: what they `earned`, unless the teacher has set it by hand. */
  points: number;
  earned: number;
  ruling: Ruling;
  /** Set when other people gave this id too. `holder` is this one's number among them. */
  sharedId: { holder: number; others: Student[] } | undefined;
  arrivals: Arrival[];
  /** Empty unless several students submitted this work to the LMS. */
  senders: Sender[];
  inClass?: Attendance;
}

/** The teacher's exceptions for one student. */
export interface Ruling {
  /** Their late work counts, whatever the assignment says. */
  extension?: boolean;
  /** In place of all that they earned. */
  points?: number;
}

/** What the teacher has entered for one student. */
export interface Marks {
  /** By level id, then in the order of its questions. */
  answers: Record<string, (number | null)[]>;
  /** Ids of attempts, played under other rules, whose own report the teacher accepts. */
  accepted: string[];
  ruling?: Ruling;
}
