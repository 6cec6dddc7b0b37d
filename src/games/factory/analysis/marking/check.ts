/** What playing a handed-in attempt again shows. */
import type { Answer } from '../../model/records';
import type { FindingKind } from '../debrief/finding';

export type Verdict = 'verified' | 'mismatch' | 'other-rules';

export interface Outcome {
  won: boolean;
  /** Dollars. */
  score: number;
  stars: number;
}

export interface EstimateCheck {
  question: string;
  /** `null` if the student gave none. */
  given: number | null;
  expected: number;
  right: boolean;
}

export interface AttemptCheck {
  id: string;
  verdict: Verdict;
  /** A sentence for the teacher. Empty when verified. */
  reason: string;
  /** What the attempt's own report says. */
  claimed: Outcome;
  /** What we simulated on the assignment's basis. `undefined` when nothing can be vouched for. */
  graded: Outcome | undefined;
  /** The debrief's findings. */
  findings: FindingKind[];
  /** Empty if the attempt was not asked for any. */
  estimates: EstimateCheck[];
  answers: Answer[];
  /** The same for two attempts with the same level, seed, plan and commands. */
  fingerprint: string;
  /** The same for the same commands at the same milliseconds. `undefined` when too few to tell a copy from chance. */
  timing: string | undefined;
  /** The seed, if it was drawn for this attempt alone. */
  ownSeed: number | undefined;
}
