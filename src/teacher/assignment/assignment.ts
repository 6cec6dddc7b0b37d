/** What a teacher sets. It is plain data, so that a link, a file, a class or an LMS package can carry it. */
export const ASSIGNMENT_FORMAT = 1;

export interface AssignedLevel {
  /** The level's own `id`. No two in one assignment share it. */
  id: string;
  title: string;
  /** The level file, for a level that is not built in. */
  text?: string;
}

/** Points for each level of the assignment. */
export interface Grading {
  /** `run` grades the played run, on one seed for all. `plan` grades the opening plan, averaged over common seeds. */
  basis: 'run' | 'plan';
  /** For one, two and three stars. */
  stars: [number, number, number];
  /** For each number worked out before the run. At 0 they are not asked. */
  estimate: number;
  /** The most for each written answer. At 0 they are optional. */
  answer: number;
}

/** What the attempts made before a revision were rightly played on. */
export interface EarlierTerms {
  basis: Grading['basis'];
  seed: number;
  /** `hashes` has one for each variant, and none for a built-in level. `text` is that of a level since replaced. */
  levels: { id: string; hashes: string[]; text?: string }[];
}

export interface Assignment {
  format: typeof ASSIGNMENT_FORMAT;
  kind: 'shopfloor-assignment';
  /** Twelve random hexadecimal digits. */
  id: string;
  /** Milliseconds since 1970. Of two copies with one id, the later replaces the earlier. */
  revisedAt: number;
  title: string;
  instructions: string;
  levels: AssignedLevel[];
  /** Milliseconds since 1970. */
  due: number;
  /** Whether an attempt finished after `due` is graded. */
  countLate: boolean;
  /** For each level. `null` is no limit. */
  attemptLimit: number | null;
  labOpen: boolean;
  breakRoomOpen: boolean;
  /** The class's luck, and with a student's id the source of their variants. */
  seed: number;
  grading: Grading;
  /** Kept by `reviseAssignment`, through which every edit must go, so that honest earlier work is no mismatch. */
  earlier?: EarlierTerms[];
}
