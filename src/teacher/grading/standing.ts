/** A class's results, as the dashboard and the command show them. */
import type { AttemptCheck } from '../../games/factory/headless';
import type { HandedAttempt, Student } from '../hand-in/hand-in';

export interface MarkedAttempt extends HandedAttempt {
  check: AttemptCheck;
  late: boolean;
  /** Past the assignment's limit. */
  overLimit: boolean;
  /** Other students with an identical attempt. */
  twins: Student[];
}

export interface WrittenAnswer {
  question: string;
  /** The latest that the student wrote. Empty if none. */
  text: string;
  /** `undefined` until the teacher gives one. */
  mark: number | undefined;
}

export interface LevelStanding {
  level: string;
  /** From 1. `undefined` for a level with no variants. */
  variant: number | undefined;
  /** Oldest first. */
  attempts: MarkedAttempt[];
  /** The best of those that may be graded. */
  counted: MarkedAttempt | undefined;
  /** Has tried, and is not getting there. */
  stuck: boolean;
  answers: WrittenAnswer[];
  points: { stars: number; estimates: number; answers: number };
}

export interface Standing {
  /** `studentKey` of their id. */
  key: string;
  student: Student;
  handedInAt: number;
  /** In the assignment's order. */
  levels: LevelStanding[];
  points: number;
}

/** What the teacher has entered for one student. */
export interface Marks {
  /** By level id, then in the order of its questions. */
  answers: Record<string, (number | null)[]>;
  /** Ids of attempts, played under other rules, whose own report the teacher accepts. */
  accepted: string[];
}
